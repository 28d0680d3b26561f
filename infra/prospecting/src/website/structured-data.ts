import { getDomainWithoutSuffix } from 'tldts';
import type { Page } from './page';
import type { Found, FoundPerson } from './site-facts';

const DECLARED_KEYS = ['email', 'telephone', 'legalName', 'name', 'taxID', 'vatID'] as const;

/** What a site's JSON-LD says of its owner, unchecked. */
export interface StructuredData {
  declared: Record<(typeof DECLARED_KEYS)[number], Found[]>;
  declaredPeople: FoundPerson[];
}

/** Only these lead to the owner. An `author`, a `brand` or a `review` is somebody else. */
const OWN_PARTS = `@graph publisher provider mainEntity about contactPoint address department
  location founder founders employee employees`.split(/\s+/);
const NOT_A_BUSINESS = /Page|WebSite|Article|Posting|Product|Event|Review|List|Person|Application/;
const MAX_DEPTH = 6;

type Thing = Record<string, unknown>;

function texts(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function* ownThings(value: unknown, labels: readonly string[], depth = 0): Generator<Thing> {
  for (const item of [value].flat()) {
    if (typeof item !== 'object' || item === null || depth > MAX_DEPTH) continue;
    const thing = item as Thing;
    const label = getDomainWithoutSuffix(texts(thing.url)[0] ?? '')?.replaceAll('-', '');
    if (label && labels.length > 0 && !labels.includes(label)) continue;
    yield thing;
    for (const part of OWN_PARTS) yield* ownThings(thing[part], labels, depth + 1);
  }
}

export function readStructuredData(pages: readonly Page[], labels: string[]): StructuredData {
  const data: StructuredData = {
    declared: { email: [], telephone: [], legalName: [], name: [], taxID: [], vatID: [] },
    declaredPeople: [],
  };
  for (const { url: page, structured } of pages) {
    for (const thing of structured.flatMap((text) => [...ownThings(parseJson(text), labels)])) {
      const type = texts(thing['@type']).join();
      const [full_name] = texts(thing.name);
      const [title] = texts(thing.jobTitle);
      if (type === 'Person' && full_name && title) {
        const email = texts(thing.email)[0]?.replace('mailto:', '').toLowerCase() ?? null;
        data.declaredPeople.push({ full_name, title, email, page });
        if (email !== null) data.declared.email.push({ value: email, page });
      }
      if (NOT_A_BUSINESS.test(type)) continue;
      for (const key of DECLARED_KEYS) {
        for (const value of texts(thing[key])) data.declared[key].push({ value, page });
      }
    }
  }
  return data;
}
