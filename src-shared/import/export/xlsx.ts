// A workbook is written out here because write-excel-file packs a large sheet in a blob worker,
// which the page's content security policy forbids.
import { strToU8, zipSync } from 'fflate';
import { OVERFLOW_SHEET, overflowMark } from '../sheets/overflow';

export interface WrittenRow {
  cells: string[];
  bold: boolean;
}

const SCHEMAS = 'http://schemas.openxmlformats.org';
const SHEET_XMLNS = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const CONTENT = 'application/vnd.openxmlformats';

/** Style 1 is text and style 2 bold text. Format 49 keeps a range typed later from becoming a date. */
const STYLES = `<styleSheet ${SHEET_XMLNS}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" xfId="0"/><xf numFmtId="49" fontId="0" xfId="0" applyNumberFormat="1"/><xf numFmtId="49" fontId="1" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/** Excel holds 32,767 characters in a cell, and 253 line breaks. */
const [LONGEST_CELL, MOST_LINES] = [32_767, 254];
/** Short enough for a cell, even once it is escaped. */
const PIECE = /[^]{1,16000}/gu;
const LINES = /(?:[^\n]*\n?){1,250}/g;

function contentTypes(sheets: readonly string[]): string {
  const parts = [
    ['workbook.xml', 'sheet.main'],
    ['styles.xml', 'styles'],
    ...sheets.map((path) => [path, 'worksheet']),
  ];
  const each = parts.map(
    ([path, type]) =>
      `<Override PartName="/xl/${path}" ContentType="${CONTENT}-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  return `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="${CONTENT}-package.relationships+xml"/>${each.join('')}</Types>`;
}

function relationships(targets: [type: string, target: string][]): string {
  const each = targets.map(
    ([type, target], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

/** XML cannot hold control characters, and Excel reads `_x0041_` as an escape. */
function escapeXml(text: string): string {
  return text
    .replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, '')
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

/** The columns are as wide as `grid` needs. */
function worksheet(rows: readonly WrittenRow[], grid: readonly string[][]): string {
  const columns = (grid[0] ?? ['']).map((_, at) => {
    const width = Math.min(60, Math.max(14, ...grid.map((cells) => (cells[at]?.length ?? 0) + 2)));
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" style="1" customWidth="1"/>`;
  });
  const lines = rows.map(({ cells, bold }, row) => {
    const each = cells.map(
      (text, column) =>
        `<c r="${columnLetters(column)}${row + 1}" s="${bold ? 2 : 1}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(text)}</t></is></c>`,
    );
    return `<row r="${row + 1}">${each.join('')}</row>`;
  });
  return `<worksheet ${SHEET_XMLNS}><cols>${columns.join('')}</cols><sheetData>${lines.join('')}</sheetData></worksheet>`;
}

/** Excel forbids some signs in a sheet's name, more than 31 letters, and its own `History`. */
function sheetName(name: string): string {
  const allowed = name.replace(/[^\p{L}\p{M}\d -]/gu, '').trim();
  const short = allowed
    .slice(0, 31)
    .replace(/\p{Cs}$/u, '')
    .trim();
  const isTaken = ['history', OVERFLOW_SHEET.toLowerCase()].includes(short.toLowerCase());
  return isTaken ? `${short} table` : short || 'Table';
}

/** Moves what a cell cannot hold to the rows of another sheet, from which an import restores it. */
function withinCells(rows: readonly WrittenRow[]): {
  fitted: WrittenRow[];
  overflow: WrittenRow[];
} {
  const overflow: WrittenRow[] = [];
  let count = 0;
  function fit(text: string): string {
    if (escapeXml(text).length <= LONGEST_CELL && text.split('\n').length <= MOST_LINES)
      return text;
    const [first = '', ...rest] =
      text.match(LINES)?.flatMap((part) => part.match(PIECE) ?? []) ?? [];
    if (rest.length === 0) return text;
    count++;
    for (const piece of rest) overflow.push({ cells: [String(count), piece], bold: false });
    return first + overflowMark(count);
  }
  return { fitted: rows.map((row) => ({ ...row, cells: row.cells.map(fit) })), overflow };
}

/** Every cell is text, so none can run as a formula. */
export function makeXlsx(
  name: string,
  rows: readonly WrittenRow[],
  grid: readonly string[][],
): Uint8Array {
  const { fitted, overflow } = withinCells(rows);
  const sheets = [{ name: sheetName(name), xml: worksheet(fitted, grid) }];
  if (overflow.length > 0) sheets.push({ name: OVERFLOW_SHEET, xml: worksheet(overflow, []) });
  const paths = sheets.map((_, at) => `worksheets/sheet${at + 1}.xml`);
  const listing = sheets.map(
    ({ name }, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const parts: Record<string, string> = {
    '[Content_Types].xml': contentTypes(paths),
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${SHEET_XMLNS} xmlns:r="${RELATIONS}"><sheets>${listing.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...paths.map((path): [string, string] => ['worksheet', path]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': STYLES,
  };
  sheets.forEach(({ xml }, at) => (parts[`xl/${paths[at]}`] = xml));
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([path, xml]) => [path, strToU8(declaration + xml)]),
    ),
  );
}
