import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Cell, Sheet } from './sheet';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const STYLE = { text: 1, header: 2 };
const MAX_CELL_LENGTH = 32_767;
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** All of a one-sheet workbook but the sheet. Format 49 is "text": editing keeps a cell as text. */
const FIXED_PARTS: Record<string, string> = {
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Override PartName="/xl/workbook.xml" ContentType="${CONTENT_TYPE}.sheet.main+xml"/>
    <Override PartName="/xl/styles.xml" ContentType="${CONTENT_TYPE}.styles+xml"/>
    <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${CONTENT_TYPE}.worksheet+xml"/>
  </Types>`,
  '_rels/.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
    <Relationship Id="rId1" Type="${RELATIONSHIPS}/officeDocument" Target="xl/workbook.xml"/>
  </Relationships>`,
  'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}">
    <sheets><sheet name="Leads" sheetId="1" r:id="rId1"/></sheets>
  </workbook>`,
  'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
    <Relationship Id="rId1" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet1.xml"/>
    <Relationship Id="rId2" Type="${RELATIONSHIPS}/styles" Target="styles.xml"/>
  </Relationships>`,
  'xl/styles.xml': `<styleSheet xmlns="${MAIN}">
    <fonts count="2">
      <font><sz val="11"/><name val="Calibri"/></font>
      <font><b/><sz val="11"/><name val="Calibri"/></font>
    </fonts>
    <fills count="2">
      <fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill>
    </fills>
    <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
    <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
    <cellXfs count="3">
      <xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
      <xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
      <xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>
    </cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
};

function escapeText(text: string): string {
  return text
    .slice(0, MAX_CELL_LENGTH)
    .replace(/[^\P{Cc}\t\n]|[\p{Surrogate}\ufffe\uffff]/gu, '')
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
    .replace(/[&<>]/g, (character) => ESCAPES[character] ?? '');
}

function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnName(Math.floor(index / 26) - 1) + letter;
}

function rowXml(cells: readonly Cell[], line: number, style: number): string {
  const content = cells.map((cell, column) => {
    const reference = `${columnName(column)}${line}`;
    if (cell === null) return '';
    if (typeof cell === 'number') return `<c r="${reference}"><v>${cell}</v></c>`;
    return `<c r="${reference}" s="${style}" t="inlineStr"><is><t>${escapeText(cell)}</t></is></c>`;
  });
  return `<row r="${line}">${content.join('')}</row>`;
}

async function* sheetXml({ headers, batches }: Sheet): AsyncGenerator<string> {
  yield `${DECLARATION}<worksheet xmlns="${MAIN}">
    <sheetViews><sheetView workbookViewId="0">
      <pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
    </sheetView></sheetViews>
    <cols><col min="1" max="${headers.length}" width="24" customWidth="1"/></cols>
    <sheetData>${rowXml(headers, 1, STYLE.header)}`;
  let line = 1;
  for await (const rows of batches) {
    yield rows.map((cells) => rowXml(cells, (line += 1), STYLE.text)).join('');
  }
  yield '</sheetData></worksheet>';
}

/** The spreadsheet library would build the whole workbook in memory, so it is not used here. */
export function writeXlsx(sheet: Sheet): Readable {
  const archive = new ZipFile();
  const output = archive.outputStream as Readable;
  const content = Readable.from(sheetXml(sheet), { objectMode: false });
  content.on('error', (error) => output.destroy(error));
  output.on('close', () => content.destroy());

  for (const [path, xml] of Object.entries(FIXED_PARTS)) {
    archive.addBuffer(Buffer.from(DECLARATION + xml), path);
  }
  archive.addReadStream(content, 'xl/worksheets/sheet1.xml');
  archive.end();
  return output;
}
