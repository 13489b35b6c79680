import type { EffectNames } from '../../rules/schema/effect';
import { id, idFromName } from '../../rules/schema/fields';
import type { Loose } from '../../rules/schema/loose';
import type { Problem } from '../../util/result';
import { cellAt, filledCells, type SheetRow } from '../sheets/sheet';

/** What a lone number in a row's label means. */
export type LoneNumber = 'exactly' | 'atLeast' | 'upTo';

/** Labelled lines around a table, such as `Dice: 2d6`. */
export type TableSetting = 'name' | 'id' | 'dice' | 'cumulative' | 'lone numbers';

/** A run of rows under one header, with the loose lines that came before it. */
export interface RowBlock {
  before: SheetRow[];
  header: SheetRow | null;
  keyColumn: number;
  rows: SheetRow[];
  /** The labels of `rows`. */
  keys: Set<string>;
  legend: SheetRow[];
}

/** The cells that look like one table. Columns are counted from 0, as they lie in the sheet. */
export interface FoundTable {
  name: string;
  /** Empty where the format names no sheets. */
  sheet: string;
  /** Its rolls ran across the page, so it has been turned: rows here are the sheet's columns. */
  turned: boolean;
  header: SheetRow | null;
  rows: SheetRow[];
  /** The column that seems to hold the targets or rolls. */
  keyColumn: number;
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
export function columnsOf({ header, rows }: FoundTable): { column: number; heading: string }[] {
  const used = new Set<number>();
  for (const { cells } of header ? [header, ...rows] : rows) {
    cells.forEach((cell, column) => cell !== '' && used.add(column));
  }
  return [...used]
    .sort((a, b) => a - b)
    .map((column) => ({ column, heading: cellAt(header, column) }));
}

/** What the sheet calls a table's row, which is a column if the table was turned. */
export function rowWord({ turned }: FoundTable): string {
  return turned ? 'column' : 'row';
}

export function problemAt(
  found: FoundTable,
  row: SheetRow,
  column: number,
  { code, message }: Problem,
): Problem {
  const [down, across] = found.turned ? [column + 1, row.number] : [row.number, column + 1];
  const sheet = found.sheet === '' ? '' : `sheet "${found.sheet}", `;
  return { code, message, place: `${sheet}row ${down}, column ${across}` };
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
