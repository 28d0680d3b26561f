const HIDDEN = '[oculto]';
const MAX_TEXT_LENGTH = 2000;
const MAX_ITEMS = 20;
const MAX_DEPTH = 4;

const SECRET_NAME = /password|contrase|token|secret|authorization|api[-_]?key|cookie/i;
const URL_TAIL = /((?:https?:\/\/|wss?:\/\/|\/)[^\s?#"']*)[?#][^\s"')]*/g;
const JSON_WEB_TOKEN = /eyJ[\w-]+\.[\w-]+(?:\.[\w-]*)?/g;
const BEARER_TOKEN = /bearer\s+\S+/gi;
const NAMED_SECRET =
  /((?:password|contraseña|token|token_hash|secret|api[-_]?key)["']?\s*[:=]\s*)("[^"]*"|'[^']*'|[^\s&,}]+)/gi;

/** Removes tokens, passwords, and the query and fragment of every address. */
export function scrubText(text: string): string {
  return text
    .slice(0, MAX_TEXT_LENGTH)
    .replace(URL_TAIL, '$1')
    .replace(BEARER_TOKEN, HIDDEN)
    .replace(JSON_WEB_TOKEN, HIDDEN)
    .replace(NAMED_SECRET, `$1${HIDDEN}`)
    .replace(/\0|\p{Surrogate}/gu, '');
}

/** A bounded copy of any value that is safe to store as JSON. */
export function scrubValue(value: unknown, depth: number = 0): unknown {
  if (typeof value === 'string') return scrubText(value);
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (typeof value !== 'object' || value === null || depth >= MAX_DEPTH) return null;
  if (Array.isArray(value)) {
    return value.slice(0, MAX_ITEMS).map((item) => scrubValue(item, depth + 1));
  }
  return Object.fromEntries(
    Object.entries(value)
      .slice(0, MAX_ITEMS)
      .map(([name, item]) => [
        scrubText(name),
        SECRET_NAME.test(name) ? HIDDEN : scrubValue(item, depth + 1),
      ]),
  );
}
