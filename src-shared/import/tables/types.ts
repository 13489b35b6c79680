import type { GroupsTable, LookupTable } from '../../rules/schema/table';
import type { Problem } from '../../util/result';
import type { SheetRow } from '../sheets/sheet';

/** The kinds of table that a sheet of cells can hold in full. */
export type SheetTable = GroupsTable | LookupTable;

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
export interface Reading {
  mechanic: SheetTable['mechanic'];
  keyColumn: number;
  /** For a groups table, the effects of all these columns are added together. */
  resultColumns: number[];
  loneNumber: LoneNumber;
  /** For a look-up table. Empty if none are named: ask before the table is rolled on. */
  dice: string;
  /** For a groups table. */
  cumulative: boolean;
}

export interface ImportedTable {
  table: SheetTable;
  warnings: Problem[];
}
