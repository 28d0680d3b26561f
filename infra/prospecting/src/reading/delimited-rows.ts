import { HEADER_SEARCH_ROWS, headerScore, locateHeader } from './find-table';
import { splitDelimited } from './split-delimited';
import { firstRows, isFilled, type FileRow, type RowSource } from './table';

const SEPARATORS = [';', '\t', ',', '|'];
const PROBE_CHARACTERS = 256 * 1024;
const DECLARED_SEPARATOR = /^"?sep=([^\w\s"]|\t)"?[;,\t ]*(?=[\r\n])/i;

/** Greater is better: first the fields that the header names, then how evenly rows split. */
function fitOf(probe: string, separator: string): number {
  const rows = firstRows(splitDelimited(probe, separator), 2 * HEADER_SEARCH_ROWS);
  const { header, firstLine } = locateHeader(rows);
  const data = rows.filter(({ line }) => line >= firstLine);
  const width = (header ?? data[0])?.cells.length ?? 1;
  const evenness = data.filter(({ cells }) => cells.length === width).length / (data.length || 1);
  const splits = width > 1 && (evenness >= 0.5 || data.length === 0);
  const namedFields = header === null ? 0 : Math.max(headerScore(header), splits ? 1 : 0);
  return 10 * Math.max(namedFields, splits ? 1 : 0) + (splits ? 2 : 0) + evenness + width / 1e4;
}

function detectSeparator(text: string): string {
  const probe = text.slice(0, PROBE_CHARACTERS);
  const fits = SEPARATORS.map((separator) => fitOf(probe, separator));
  return SEPARATORS[fits.indexOf(Math.max(...fits))] ?? ',';
}

export function delimitedRows(text: string): RowSource {
  const [declaration = '', declared] = DECLARED_SEPARATOR.exec(text) ?? [];
  // The line break stays, so that lines keep the numbers that an editor shows.
  const body = text.slice(declaration.length);
  const separator = declared ?? detectSeparator(body);
  return unpackSingleColumn(() => splitDelimited(body, separator));
}

function isSingleColumn({ cells }: FileRow): boolean {
  return !cells.slice(1).some(isFilled);
}

/** Excel opens a CSV with the wrong separator as one column, and people save it like that. */
export function unpackSingleColumn(source: RowSource): RowSource {
  const top = firstRows(source(), HEADER_SEARCH_ROWS);
  if (!top.every(isSingleColumn)) return source;
  const probe = top.map(({ cells }) => cells[0]).join('\n');
  const separator = detectSeparator(probe);
  const { header } = locateHeader([...splitDelimited(probe, separator)]);
  if (header === null || headerScore(header) < 2) return source;

  return function* () {
    for (const { line, cells } of source()) {
      for (const row of splitDelimited(cells.join(separator), separator)) {
        yield { line, cells: row.cells };
      }
    }
  };
}
