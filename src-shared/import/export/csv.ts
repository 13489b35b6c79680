import Papa from 'papaparse';
import { guardFormula } from '../sheets/formulas';
import { type ExportLayout, sheetRows } from './layout';

/** With a byte-order mark, without which Excel does not read it as Unicode. */
export function makeCsv(layout: ExportLayout): string {
  const rows = sheetRows(layout).map(({ cells }) => cells.map((cell) => guardFormula(cell.trim())));
  const quotes = (cell: string): boolean => /[;|\t]|^[`~{[]/.test(cell);
  return `\ufeff${Papa.unparse(rows, { quotes })}\r\n`;
}
