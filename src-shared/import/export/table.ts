import { strToU8 } from 'fflate';
import Papa from 'papaparse';
import type { EffectNames } from '../../rules/schema/effect';
import { idFromName } from '../../rules/schema/fields';
import { guardFormula } from '../sheets/sheet';
import type { TableCells } from '../tables/cells';
import { SHEET_KINDS, type SheetTable } from '../tables/kinds';
import { makeXlsx, type WrittenRow } from './xlsx';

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
function sheetRows({ name, grids, lines }: ExportLayout): WrittenRow[] {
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

/** Each is also the file's extension. */
export const EXPORT_FORMATS = ['csv', 'xlsx', 'md'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export function makeExport(layout: ExportLayout, format: ExportFormat): Uint8Array {
  if (format === 'xlsx') return makeXlsx(layout.name, sheetRows(layout), layout.grids[0] ?? []);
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
