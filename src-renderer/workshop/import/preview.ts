import { cellAt, type SheetRow } from '#shared/import/sheets/sheet';
import { columnsOf, type FoundTable, type Layout, type Upright } from '#shared/import/tables/cells';
import { entriesInNotes } from '#shared/import/tables/entries';
import type { Choice } from '../../ui/form/slot';

export function columnChoices(found: Upright): Choice<number>[] {
  return columnsOf(found).map(({ column, heading }) => ({
    value: column,
    label:
      heading || (found.turnedFrom ? `Row ${found.turnedFrom[column]}` : `Column ${column + 1}`),
  }));
}

/** One cell typed over in the preview. It lapses if the source no longer has what it `was`. */
export interface Mend {
  part: 'rows' | 'legend' | 'notes';
  /** The row's number in the source. */
  row: number;
  /** In a wrapped table, tells apart the rows that share a number. */
  shift: number | undefined;
  column: number;
  was: string;
  text: string;
}

export function mended(
  found: FoundTable,
  { part, row, shift, column, was, text }: Mend,
): FoundTable {
  const lines = found[part].map((line) => {
    if (line.number !== row || line.shift !== shift || (line.cells[column] ?? '') !== was)
      return line;
    const length = Math.max(line.cells.length, column + 1);
    return {
      ...line,
      cells: Array.from({ length }, (_, at) => line.cells[at] ?? '').with(column, text),
    };
  });
  return { ...found, [part]: lines };
}

/** Part of a source as it was written, with the row numbers that its problems give. */
export interface Written {
  /** The first holds the headings. */
  rows: string[][];
  mendAt: (row: number, column: number, text: string) => Mend;
}

function written(
  part: Mend['part'],
  corner: string,
  columns: readonly Choice<number>[],
  lines: readonly SheetRow[],
): Written {
  const rows = [
    [corner, ...columns.map(({ label }) => label)],
    ...lines.map(({ number, cells }) => [
      String(number),
      ...columns.map(({ value }) => cells[value] ?? ''),
    ]),
  ];
  const mendAt: Written['mendAt'] = (row, column, text) => ({
    part,
    row: lines[row - 1]?.number ?? 0,
    shift: lines[row - 1]?.shift,
    column: columns[column - 1]?.value ?? 0,
    was: rows[row]?.[column] ?? '',
    text,
  });
  return { rows, mendAt };
}

export function cellsFound(found: FoundTable): Written {
  return written('rows', found.turnedFrom ? 'Column' : 'Row', columnChoices(found), found.rows);
}

const GLIMPSE = 4;

/** The top left corner of what a layout would give, for choosing among them. */
export function glimpseOf({ value: [table] }: Layout): string[][] {
  if (!table) return [];
  const others = columnChoices(table).filter(({ value }) => value !== table.keyColumn);
  const columns = [table.keyColumn, ...others.map(({ value }) => value)].slice(0, GLIMPSE + 1);
  const rows = [table.header, ...table.rows.slice(0, GLIMPSE)];
  return rows
    .map((row) => columns.map((column) => cellAt(row, column)))
    .map((cells, at) => (at === 0 ? cells.with(0, 'Roll') : cells));
}

/** The legend's table, and its loose lines. Those are picked from `source`, so a mend cannot hide one. */
export function legendsFound(found: FoundTable, source: FoundTable): Written[] {
  const [header, ...entries] = found.legend;
  const headings = (header?.cells ?? []).flatMap((label, value) => (label ? { value, label } : []));
  const isLine = entriesInNotes(source).map((entries) => entries.some(({ code }) => code !== ''));
  const used = new Set(
    source.notes.flatMap(({ cells }, at) =>
      isLine[at] ? [...cells.keys()].filter((one) => cells[one]) : [],
    ),
  );
  const columns = [...used]
    .sort((a, b) => a - b)
    .map((value, at) => ({ value, label: at === 0 ? 'Legend' : 'Meaning' }));
  const lines = found.notes.filter((_, at) => isLine[at]);
  const parts = [
    written('legend', 'Row', headings, entries),
    written('notes', 'Row', columns, lines),
  ];
  return parts.filter(({ rows }) => rows.length > 1);
}
