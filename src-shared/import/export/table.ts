import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import type { EffectNames } from '../../rules/schema/effect';
import { idFromName } from '../../rules/schema/fields';
import { guardFormula } from '../sheets/sheet';
import type { TableCells } from '../tables/cells';
import { SHEET_KINDS, type SheetTable } from '../tables/kinds';

/** A table as every format lays it out, from the top down. */
export interface ExportLayout extends TableCells {
  name: string;
}

function layOut(table: SheetTable, names: EffectNames): ExportLayout {
  const { grids, lines } = SHEET_KINDS[table.mechanic].write(table, names);
  if (table.id !== idFromName(table.name)) lines.push(['Id:', table.id]);
  if (table.notes.trim() !== '') lines.push(['Notes:', table.notes]);
  return { name: table.name, grids, lines };
}

/** For a spreadsheet. A name that could be taken for anything but a title is labelled. */
function sheetRows({ name, grids, lines }: ExportLayout): { cells: string[]; bold: boolean }[] {
  const title =
    /^\p{L}[\p{L} '-]{0,79}$/u.test(name) && !/target|roll|die|dice|throw/i.test(name)
      ? [name]
      : ['Name:', name];
  const blocks = grids.map((grid) => grid.map((cells, at) => ({ cells, bold: at === 0 })));
  if (lines.length > 0) blocks.push(lines.map((cells) => ({ cells, bold: false })));
  return [
    { cells: title, bold: true },
    ...blocks.flatMap((rows) => [{ cells: [], bold: false }, ...rows]),
  ];
}

/** With a byte-order mark, without which Excel does not read it as Unicode. */
function makeCsv(layout: ExportLayout): string {
  const rows = sheetRows(layout).map(({ cells }) => cells.map((cell) => guardFormula(cell.trim())));
  const quotes = (cell: string): boolean => /[;|\t]|^[`~{[]/.test(cell);
  return `\ufeff${Papa.unparse(rows, { quotes })}\r\n`;
}

function escapeMarkdown(text: string): string {
  return text
    .trim()
    .replace(/[\\`*_[\]<|~&#]|^[=+@>]/g, '\\$&')
    .replace(/\r?\n/g, '<br>');
}

function pipeTable(grid: string[][]): string {
  const [header = [], ...rows] = grid.map((cells) => cells.map(escapeMarkdown));
  const widths = header.map((heading, at) =>
    Math.min(40, Math.max(3, heading.length, ...rows.map((cells) => cells[at]?.length ?? 0))),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

function makeMarkdown({ name, grids, lines }: ExportLayout): string {
  const labelled = lines.map(([label, value]) => `**${label}** ${escapeMarkdown(value)}`);
  return `${[`# ${escapeMarkdown(name)}`, ...grids.map(pipeTable), ...labelled].join('\n\n')}\n`;
}

// A workbook is written out here because write-excel-file packs a large sheet in a blob worker,
// which the page's content security policy forbids.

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

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="${CONTENT}-package.relationships+xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${CONTENT}-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${CONTENT}-officedocument.spreadsheetml.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${CONTENT}-officedocument.spreadsheetml.styles+xml"/>
</Types>`;

function relationships(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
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

function worksheet(layout: ExportLayout): string {
  const [grid = []] = layout.grids;
  const columns = (grid[0] ?? []).map((_, at) => {
    const width = Math.min(60, Math.max(14, ...grid.map((cells) => (cells[at]?.length ?? 0) + 2)));
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" style="1" customWidth="1"/>`;
  });
  const rows = sheetRows(layout).map(({ cells, bold }, row) => {
    const each = cells.map(
      (text, column) =>
        `<c r="${columnLetters(column)}${row + 1}" s="${bold ? 2 : 1}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(text)}</t></is></c>`,
    );
    return `<row r="${row + 1}">${each.join('')}</row>`;
  });
  return `<worksheet ${SHEET_XMLNS}><cols>${columns.join('')}</cols><sheetData>${rows.join('')}</sheetData></worksheet>`;
}

/** Every cell is text, so none can run as a formula. */
function makeXlsx(layout: ExportLayout): Uint8Array {
  // Excel forbids some signs in a sheet's name, and more than 31 letters.
  const name =
    layout.name
      .slice(0, 31)
      .replace(/[^\p{L}\d -]/gu, '')
      .trim() || 'Table';
  const parts = {
    '[Content_Types].xml': CONTENT_TYPES,
    '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
    'xl/workbook.xml': `<workbook ${SHEET_XMLNS} xmlns:r="${RELATIONS}"><sheets><sheet name="${name}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships({
      worksheet: 'worksheets/sheet1.xml',
      styles: 'styles.xml',
    }),
    'xl/styles.xml': STYLES,
    'xl/worksheets/sheet1.xml': worksheet(layout),
  };
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  return zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([path, xml]) => [path, strToU8(declaration + xml)]),
    ),
  );
}

/** Each is also the file's extension. */
export const EXPORT_FORMATS = ['csv', 'xlsx', 'md'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export function makeExport(layout: ExportLayout, format: ExportFormat): Uint8Array {
  if (format === 'xlsx') return makeXlsx(layout);
  return strToU8(format === 'csv' ? makeCsv(layout) : makeMarkdown(layout));
}

/** The bytes of a file that imports back as the same table. */
export function exportTable(
  table: SheetTable,
  format: ExportFormat,
  names: EffectNames,
): Uint8Array {
  return makeExport(layOut(table, names), format);
}
