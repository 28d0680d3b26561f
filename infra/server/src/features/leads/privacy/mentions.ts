const ADDRESS = /[\p{L}\p{N}_][\p{L}\p{N}._%+'-]{0,63}@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const GAP = String.raw`[ .()\u00a0-]{0,3}`;
const NUMBER = new RegExp(String.raw`\+?\d(?:${GAP}\d){6,}`, 'g');
/** An opening bracket that closes within the number, a calling code and a trunk zero. */
const LEAD_IN = String.raw`(?<!\d)(?:\((?=\+?\d{1,4}\)))?(?:(?:\+|00)\d{0,3}${GAP})?0?`;
/** Their digits can spell a number by chance. */
const ID_OR_DATE = /^(?:[0-9a-f-]{32,}$|\d{4}-\d\d-\d\d(?:T|$))/;
const [FEWEST_DIGITS, MOST_DIGITS] = [7, 15];
/** `00`, a calling code and a trunk zero. */
const LONGEST_PREFIX = 6;

const [MARK, SHORT_MARK] = ['[borrado]', '[…]'];

/** Each stretch of whole groups of digits, with and without what may be dialled before it. */
function spellingsIn(number: string): string[] {
  const groups = number.match(/\+?\d+/g) ?? [];
  const spellings: string[] = [];
  groups.forEach((first, start) => {
    const prefix = /^(?:\+|00)/.test(first) ? LONGEST_PREFIX : Number(first.startsWith('0'));
    let digits = '';
    for (const group of groups.slice(start, start + MOST_DIGITS)) {
      digits += group.replace('+', '');
      for (let skipped = 0; skipped <= prefix; skipped += 1) spellings.push(digits.slice(skipped));
    }
  });
  return spellings.filter(({ length }) => length >= FEWEST_DIGITS && length <= MOST_DIGITS);
}

/** The addresses in a text, in lower case, and the digits of all that may be a phone. */
export function contactsIn(text: string): string[] {
  if (text.length < FEWEST_DIGITS || ID_OR_DATE.test(text)) return [];
  const addresses = text.includes('@') ? (text.toLowerCase().match(ADDRESS) ?? []) : [];
  return [...addresses, ...(text.match(NUMBER) ?? []).flatMap(spellingsIn)];
}

/** A text never grows, since it may be at its limit. */
function markFor(contact: string): string {
  return contact.length < MARK.length ? SHORT_MARK : MARK;
}

export function isMark(value: unknown): boolean {
  return value === MARK || value === SHORT_MARK;
}

/** Replaces these contacts as `private.without_mentions` does in what is already stored. */
export function withoutContacts(text: string, erased: ReadonlySet<string>): string {
  const found = contactsIn(text).filter((contact) => erased.has(contact));
  if (found.length === 0) return text;

  const numbers = found.filter((contact) => !contact.includes('@'));
  return numbers
    .sort((a, b) => b.length - a.length)
    .reduce(
      (left, digits) =>
        left.replace(
          new RegExp(`${LEAD_IN}${digits.split('').join(GAP)}(?!\\d)`, 'g'),
          markFor(digits),
        ),
      text.replace(ADDRESS, (match) => (erased.has(match.toLowerCase()) ? markFor(match) : match)),
    );
}
