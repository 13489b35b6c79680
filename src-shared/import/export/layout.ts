import type { MarkerNames } from '../../rules/effectWords';
import { idFromName } from '../../rules/schema/fields';
import { SHEET_KINDS, type SheetTable } from '../tables/kinds';
import type { TableCells } from '../tables/types';

/** A table as every format lays it out, from the top down. */
export interface ExportLayout extends TableCells {
  name: string;
}

export function layOut(table: SheetTable, markers: MarkerNames): ExportLayout {
  const { grids, lines } = SHEET_KINDS[table.mechanic].write(table, markers);
  if (table.id !== idFromName(table.name)) lines.push(['Id:', table.id]);
  if (table.notes.trim() !== '') lines.push(['Notes:', table.notes]);
  return { name: table.name, grids, lines };
}

/** For a spreadsheet. A name that could be taken for anything but a title is labelled. */
export function sheetRows({
  name,
  grids,
  lines,
}: ExportLayout): { cells: string[]; bold: boolean }[] {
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
