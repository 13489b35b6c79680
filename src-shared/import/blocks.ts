// The first thing made of a sheet: where its blocks of cells lie. What a block holds is for its
// readings to propose.
import { inRuns } from '../util/lists';
import { cellAt, filledCells, trimmed, type SheetRow } from './sheets/sheet';

/** A run of rows under one header. `Start` is whatever its rules noticed as it began. */
export interface Block<Start = BlockStart> {
  /** The loose lines since the last block: titles, notes and prose. */
  before: SheetRow[];
  header: SheetRow | null;
  rows: SheetRow[];
  start: Start;
}

export interface BlockStart {
  /** Whether the first line is a header, or is already a row. */
  hasHeader: boolean;
}

/** A row of a sheet, among its neighbours. */
export interface Line {
  row: SheetRow;
  /** The filled row that is so many further down. */
  below: (steps: number) => SheetRow | undefined;
  /** The line above belongs to no block. */
  afterLoose: boolean;
}

/** How one kind of import tells its blocks. `open` is the last block to have begun. */
export interface BlockRules<Start extends BlockStart> {
  startAt(line: Line, open: Block<Start> | undefined): Start | null;
  /** Whether a line that starts no block is a row of the open one. Otherwise it is loose. */
  holds(line: Line, open: Block<Start>): boolean;
}

export interface Blocks<Start = BlockStart> {
  blocks: Block<Start>[];
  /** The loose lines below the last block. */
  after: SheetRow[];
}

/** It has more than one filled cell. */
export function isWide(row: SheetRow | undefined): boolean {
  return row !== undefined && filledCells(row).length > 1;
}

export function findBlocks<Start extends BlockStart>(
  rows: readonly SheetRow[],
  rules: BlockRules<Start>,
): Blocks<Start> {
  const blocks: Block<Start>[] = [];
  let loose: SheetRow[] = [];
  rows.forEach((row, at) => {
    const afterLoose = at > 0 && loose.at(-1) === rows[at - 1];
    const line: Line = { row, below: (steps) => rows[at + steps], afterLoose };
    const open = blocks.at(-1);
    const start = rules.startAt(line, open);
    if (start) {
      const { hasHeader } = start;
      blocks.push({
        before: loose,
        header: hasHeader ? row : null,
        rows: hasHeader ? [] : [row],
        start,
      });
      loose = [];
    } else if (open && rules.holds(line, open)) open.rows.push(row);
    else loose.push(row);
  });
  return { blocks, after: loose };
}

/** The rows with only the cells from `start` up to `end`, which keep their columns. */
export function band(rows: readonly SheetRow[], start: number, end = Infinity): SheetRow[] {
  let skipped = false;
  return rows.flatMap((row) => {
    const cells = trimmed(row.cells.slice(0, end).fill('', 0, start));
    const afterGap = row.afterGap || skipped;
    skipped = cells.length === 0;
    return skipped ? [] : [{ ...row, cells, afterGap }];
  });
}

/** The columns that hold anything, from the left. */
export function filledColumns(rows: readonly SheetRow[]): number[] {
  const used = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, column) => cell !== '' && used.add(column));
  return [...used].sort((a, b) => a - b);
}

/** The runs of filled columns, with empty ones between them. */
export function columnRuns(rows: readonly SheetRow[]): number[][] {
  return inRuns(filledColumns(rows), (column, last) => column === last + 1);
}

/** Rows for columns. Each has its column's number from 1, and a cell for each of `rows` in turn. */
export function turn(rows: readonly SheetRow[]): SheetRow[] {
  return filledColumns(rows).map((column) => {
    const cells = trimmed(rows.map((row) => cellAt(row, column)));
    return { number: column + 1, cells, afterGap: false };
  });
}

/** A label that is written once stands for the rows below it, down to the next label. */
export function labelsDown(rows: readonly SheetRow[], column: number): string[] {
  let label = '';
  return rows.map((row) => (label = cellAt(row, column) || label));
}
