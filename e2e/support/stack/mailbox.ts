import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

import PostalMime from 'postal-mime';

export interface TestMail {
  to: string;
  subject: string;
  text: string;
  html: string;
  /** The addresses in the text part, in order. */
  links: string[];
  /** By lower-case name. */
  headers: Record<string, string>;
}

const parsed = new Map<string, Promise<TestMail>>();

async function parseMail(path: string): Promise<TestMail> {
  const {
    to,
    subject = '',
    text = '',
    html = '',
    headers,
  } = await PostalMime.parse(await readFile(path));
  return {
    to: to?.[0]?.address ?? '',
    subject,
    text,
    html,
    links: text.match(/https?:\/\/[^\s<>"]+/g) ?? [],
    headers: Object.fromEntries(headers.map(({ key, value }) => [key, value])),
  };
}

/** Oldest first. */
export async function readMailTo(dataDirectory: string, address: string): Promise<TestMail[]> {
  const directory = join(dataDirectory, 'mail');
  const files = (await readdir(directory).catch(() => [])).filter((file) => file.endsWith('.eml'));
  const mails: TestMail[] = [];
  for (const path of files.sort().map((file) => join(directory, file))) {
    const mail = parsed.get(path) ?? parseMail(path);
    parsed.set(path, mail);
    mails.push(await mail);
  }
  return mails.filter(({ to }) => to.toLowerCase() === address.toLowerCase());
}
