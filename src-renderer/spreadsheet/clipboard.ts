import { guardFormula, tidyCell, unguardFormula } from '#shared/import/sheets/sheet';
import Papa from 'papaparse';

/** Cells as spreadsheets put them on the clipboard. */
export function parseBlock(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, '\n').replace(/\n+$/, '');
  const parsed = Papa.parse<string[]>(lines, { delimiter: '\t', newline: '\n' });
  // A quotation mark that opens a cell and is never closed is only text.
  const rows =
    parsed.errors.length > 0 ? lines.split('\n').map((line) => line.split('\t')) : parsed.data;
  return rows.map((cells) => cells.map((cell) => unguardFormula(tidyCell(cell))));
}

/** A page's plain text loses track of merged cells and of those with several lines. Its HTML does not. */
export async function parseTable(html: string, text: string): Promise<string[][]> {
  const cells = (await import('#shared/import/sheets/html')).cellsOfHtml(html);
  return (cells.ok && cells.value) || parseBlock(text);
}

export function makeBlock(block: string[][]): string {
  const guarded = block.map((cells) => cells.map(guardFormula));
  return Papa.unparse(guarded, { delimiter: '\t', newline: '\n' });
}
