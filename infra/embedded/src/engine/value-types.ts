type Parser = (text: string) => unknown;

const keepText: Parser = (text) => text;

/** `2026-01-02 03:04:05.678901+00` as PostgREST writes it. A Date would lose the microseconds. */
const toIsoTimestamp: Parser = (text) => text.replace(' ', 'T').replace(/([+-]\d\d)$/, '$1:00');

export const JSON_TYPE_IDS = [114, 3802];

/** By type id, the parsers that make both engines give the values that hosted Supabase gives. */
export const VALUE_PARSERS: Record<number, Parser> = {
  20: Number, // bigint
  1700: Number, // numeric
  1082: keepText, // date
  1186: keepText, // interval
  1114: toIsoTimestamp, // timestamp
  1184: toIsoTimestamp, // timestamptz
};

/** The element type of each array type whose elements have a parser above. */
export const ARRAY_ELEMENT_TYPES: Record<number, number> = {
  1016: 20,
  1231: 1700,
  1182: 1082,
  1187: 1186,
  1115: 1114,
  1185: 1184,
};
