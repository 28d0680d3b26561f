import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { Hono } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import PostalMime from 'postal-mime';

import { renderMailbox, renderRefusal, type StoredMail } from './mailbox-page';

const MAILS_SHOWN = 50;

// A mail's HTML is anyone's text: it runs no script and loads nothing from the network.
const PAGE_POLICY = `default-src 'none'; style-src 'unsafe-inline'; img-src data:`;

/** Newest first: a file's name starts with its time. */
async function listFiles(directory: string): Promise<string[]> {
  const files = await readdir(directory).catch(() => []);
  return files
    .filter((file) => file.endsWith('.eml'))
    .sort()
    .reverse();
}

async function readMail(directory: string, file: string): Promise<StoredMail> {
  return { file, mail: await PostalMime.parse(await readFile(join(directory, file))) };
}

/** The page that shows the mail which had no server to go to. Mount it at `/mailbox`. */
export function createMailboxRoutes(directory: string, token: string): Hono {
  return new Hono()
    .use(async (request, next) => {
      request.header('content-security-policy', PAGE_POLICY);
      request.header('referrer-policy', 'no-referrer');
      request.header('cache-control', 'no-store');
      const isAllowed = await timingSafeEqual(request.req.query('token') ?? '', token);
      return isAllowed ? next() : request.html(renderRefusal(), 403);
    })
    .get('/', async (request) => {
      const files = (await listFiles(directory)).slice(0, MAILS_SHOWN);
      const mails = await Promise.all(files.map((file) => readMail(directory, file)));
      return request.html(renderMailbox(mails, token));
    })
    .get('/:file', async (request) => {
      const file = request.req.param('file');
      if (!(await listFiles(directory)).includes(file)) {
        return request.text('Este correo ya no está en el buzón.', 404);
      }
      return request.html((await readMail(directory, file)).mail.html ?? '');
    });
}
