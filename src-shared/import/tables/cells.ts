import type { EffectNames } from '../../rules/schema/effect';
import { id, idFromName } from '../../rules/schema/fields';
import type { Loose } from '../../rules/schema/loose';
import type { Problem } from '../../util/result';
import { filledColumns } from '../blocks';
import type { Proposal } from '../readings';
import { cellAt, filledCells, trimmed, type SheetRow } from '../sheets/sheet';
import type { LayoutId } from './layoutIds';

/** What a lone number in a row's label means. */
export type LoneNumber = 'exactly' | 'atLeast' | 'upTo';

/** Labelled lines around a table, such as `Dice: 2d6`. */
export type TableSetting = 'name' | 'id' | 'dice' | 'cumulative' | 'lone numbers';

/** A table's cells with its rolls down one column, however they lay. Columns count from 0. */
export interface Upright {
  header: SheetRow | null;
  rows: SheetRow[];
  /** The column that seems to hold the targets or rolls. */
  keyColumn: number;
  /** If its rolls ran across the page, the row of the sheet that each column was. */
  turnedFrom?: number[];
  /** What tells it from the other tables in its block. */
  label?: string;
}

/** One way to read a block of cells, as one table or as several. */
export type Layout = Proposal<Upright[]> & { id: LayoutId };

/** The cells that look like one table, with the lines around them. */
export interface FoundTable extends Upright {
  name: string;
  /** Empty where the format names no sheets. */
  sheet: string;
  /** Which of the workbook's blocks it was found in, from 0. */
  block: number;
  /** The ways to read that block, best first, and the one that gave this table. */
  layouts: Layout[];
  layout: LayoutId;
  /** Why it is not to be read until the user has chosen a layout. */
  doubt: Problem | null;
  settings: Partial<Record<TableSetting, string>>;
  /** A legend laid out as a table: its header first. */
  legend: SheetRow[];
  /** The other lines around the table. */
  notes: SheetRow[];
  warnings: Problem[];
}

/** How found cells become a table. It starts as a guess, and the user may correct any part. */
export interface CellReading {
  keyColumn: number;
  /** For a groups table, the effects of all these columns are added together. */
  resultColumns: number[];
  loneNumber: LoneNumber;
  /** For a look-up table. Empty if none are named: ask before the table is rolled on. */
  dice: string;
  cumulative: boolean;
}

/** A table laid out in cells. A grid's first row is its header, and a second grid is a legend. */
export interface TableCells {
  grids: string[][][];
  /** Labelled lines, for whatever the grids alone would not bring back. */
  lines: [label: string, value: string][];
}

/** A table as far as it could be read, with every mistake in its cells. */
export interface TableRead<T> {
  table: T;
  problems: Problem[];
  warnings: Problem[];
}

/** How one mechanic's tables are read from a sheet's cells, and written back to them. */
export interface SheetKind<T, Draft = Loose<T>> {
  /** What the column of keys holds: `Targets`. */
  keys: string;
  /** The parts of a reading that it heeds, besides the columns. */
  settings: ('loneNumber' | 'dice' | 'cumulative')[];
  hasLegend: boolean;
  read(found: FoundTable, reading: CellReading, names: EffectNames): TableRead<T>;
  /** The cells that have to read as effects. */
  effectCells(found: FoundTable, reading: CellReading): string[];
  /** What an imported table keeps of the one that it replaces, since its cells do not say. */
  inherit(table: T, old: Draft, stated: { cumulative: boolean }): Draft;
  write(table: T, names: EffectNames): TableCells;
}

/** The columns that have a heading or a value, with their headings, for the user to choose among. */
export function columnsOf({ header, rows }: Upright): { column: number; heading: string }[] {
  const columns = filledColumns(header ? [header, ...rows] : rows);
  return columns.map((column) => ({ column, heading: cellAt(header, column) }));
}

/** The table with these columns emptied, so that the others keep their places. */
export function withoutColumns(table: Upright, columns: readonly number[]): Upright {
  const blank = (row: SheetRow): SheetRow => {
    const cells = row.cells.map((cell, column) => (columns.includes(column) ? '' : cell));
    return { ...row, cells: trimmed(cells) };
  };
  if (columns.length === 0) return table;
  return { ...table, header: table.header && blank(table.header), rows: table.rows.map(blank) };
}

/** What the sheet calls a table's row, which is a column if the table was turned. */
export function rowWord({ turnedFrom }: Upright): string {
  return turnedFrom ? 'column' : 'row';
}

export function problemAt(
  found: FoundTable,
  row: SheetRow,
  column: number,
  { code, message }: Problem,
): Problem {
  const [down, across] = found.turnedFrom
    ? [found.turnedFrom[column], row.number]
    : [row.number, column + 1 + (row.shift ?? 0)];
  return onSheet(found.sheet, { code, message, place: `row ${down}, column ${across}` });
}

export function onSheet(sheet: string, problem: Problem): Problem {
  if (sheet === '' || problem.place === undefined) return problem;
  return { ...problem, place: `sheet "${sheet}", ${problem.place}` };
}

/** From the top of the sheet down. */
export function inSheetOrder(problems: readonly Problem[]): Problem[] {
  return problems.toSorted((a, b) =>
    (a.place ?? '').localeCompare(b.place ?? '', 'en', { numeric: true }),
  );
}

/** What a table of any kind has. `notes` are the lines around it that nothing else has claimed. */
export function identityOf(
  found: FoundTable,
  notes: readonly SheetRow[],
): { id: string; name: string; notes: string } {
  return {
    id: id.safeParse(found.settings.id).data ?? idFromName(found.name),
    name: found.name,
    notes: notes
      .map((row) => filledCells(row).join(', '))
      .join('\n')
      .trim(),
  };
}
