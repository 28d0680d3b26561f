import { isFilled, type FileRow } from './table';

const QUOTE = '"';
const LINE_BREAK = /\r\n|\r|\n/g;
/** Excel's own limit for a cell. A quote that is still open by then never opened a field. */
const MAX_QUOTED_LENGTH = 32_767;

interface Field {
  text: string;
  /** The position of the separator or line break after the field. */
  end: number;
}

function createFieldReader(text: string, separator: string): (start: number) => Field {
  const escaped = separator === '\t' ? '\\t' : `\\${separator}`;
  const plainEnd = new RegExp(`[${escaped}\\r\\n]|$`, 'g');
  const padding = separator === '\t' ? ' *' : '[ \\t]*';
  const closing = new RegExp(`${padding}(?=[${escaped}\\r\\n]|$)`, 'y');
  const opening = / *=?"/y;

  const endAfterQuote = (quote: number): number | null => {
    closing.lastIndex = quote + 1;
    return closing.test(text) ? closing.lastIndex : null;
  };

  /** Inner quotes should be doubled. Bare ones are text too, as long as they pair up on a line. */
  const readQuoted = (start: number): Field | null => {
    let bareQuotes = 0;
    for (let quote = text.indexOf(QUOTE, start); quote >= 0 && quote - start < MAX_QUOTED_LENGTH;) {
      const isDoubled = bareQuotes % 2 === 0 && text[quote + 1] === QUOTE;
      const end = isDoubled || bareQuotes % 2 === 1 ? null : endAfterQuote(quote);
      if (end !== null) {
        const inner = text.slice(start, quote);
        if (bareQuotes === 0) return { text: inner.replaceAll('""', QUOTE), end };
        const spansFields = /[\r\n]/.test(inner) || inner.includes(separator + QUOTE);
        return spansFields ? null : { text: inner.replaceAll('\\"', QUOTE), end };
      }
      if (!isDoubled) bareQuotes += 1;
      if (bareQuotes > 8) return null;
      quote = text.indexOf(QUOTE, quote + (isDoubled ? 2 : 1));
    }
    return null;
  };

  return (start) => {
    opening.lastIndex = start;
    const quoted = opening.test(text) ? readQuoted(opening.lastIndex) : null;
    if (quoted !== null) return quoted;
    plainEnd.lastIndex = start;
    plainEnd.test(text);
    const isAtBreak =
      plainEnd.lastIndex > start && isBreak(text[plainEnd.lastIndex - 1], separator);
    const end = isAtBreak ? plainEnd.lastIndex - 1 : text.length;
    const plain = text.slice(start, end);
    const hasLoneQuote = plain.startsWith(QUOTE) && !plain.includes(QUOTE, 1);
    return { text: hasLoneQuote ? plain.slice(1) : plain, end };
  };
}

function isBreak(character: string | undefined, separator: string): boolean {
  return character === separator || character === '\n' || character === '\r';
}

/**
 * Splits delimited text as RFC 4180 does, and recovers where a strict parser throws or swallows
 * the rows that follow: a quote opens a field only if another closes it at a field's end.
 */
export function* splitDelimited(text: string, separator: string): Generator<FileRow> {
  const readField = createFieldReader(text, separator);
  let line = 1;
  let position = 0;
  while (position < text.length) {
    const row: FileRow = { line, cells: [] };
    let field: Field;
    do {
      field = readField(position);
      row.cells.push(field.text);
      const wasQuoted = field.end - position > field.text.length;
      if (wasQuoted) line += field.text.match(LINE_BREAK)?.length ?? 0;
      position = field.end + 1;
    } while (text[field.end] === separator);

    if (text[field.end] === '\r' && text[position] === '\n') position += 1;
    line += 1;
    if (row.cells.some(isFilled)) yield row;
  }
}
