import { inMegabytes } from '../../util/limits';
import { fail, type Failure, type Problem, type Result } from '../../util/result';

/** A row with something in it. Its cells keep their columns, so some may be empty. */
export interface SheetRow {
  /** As the user's spreadsheet or editor numbers it, from 1. */
  number: number;
  cells: string[];
  /** An empty row comes before it. */
  afterGap: boolean;
  /** Marked as a heading, as Markdown can. */
  heading?: boolean;
  /** Marked as a note, so nothing else is to be made of it. */
  verbatim?: boolean;
  /** For a header, the words that stood over all of its columns, such as `Odds`. */
  banner?: string;
  /** How far to the right its cells lay, if it was moved to line up with other rows. */
  shift?: number;
}

/** One cell that covers several: rows by their numbers, and columns from 0. Both ends count. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export interface Sheet {
  /** Empty where the format names no sheets. */
  name: string;
  rows: SheetRow[];
  /** Where the format has them. `SheetBuilder` has already repeated their text. */
  merges?: Merge[];
}

/** A file of any format as cells of text, before anything is made of them. */
export interface Workbook {
  format: 'delimited' | 'markdown' | 'xlsx' | 'html' | 'foundry' | 'builder';
  /** Without its folder or extension; empty for pasted text. */
  name: string;
  /** What the bytes were read as, if they were text. */
  encoding?: string;
  separator?: string;
  sheets: Sheet[];
  warnings: Problem[];
}

export const IMPORT_LIMITS = {
  bytes: 20 * 1024 * 1024,
  unpackedBytes: 100 * 1024 * 1024,
  archiveFiles: 10_000,
  /** Of XML or HTML. */
  nesting: 256,
  /** Of XML or HTML that is held as a tree. */
  elements: 250_000,
  /** Up to the furthest filled one in each filled row, and under merges. */
  cells: 10_000_000,
  filledRows: 50_000,
  /** Above the height of a spreadsheet, which may save all its empty rows. */
  lines: 2_000_000,
} as const;

export function tooBig(what: string, bytes: number, limit: number): Failure {
  const sizes = `${inMegabytes(bytes)}. The limit for an import is ${inMegabytes(limit)}`;
  return fail('limit', `${what} ${sizes}.`);
}

const TOO_MANY = {
  archiveFiles: 'It holds more than 10,000 files',
  nesting: 'Its tags nest more than 256 deep',
  elements: 'It has more than 250,000 tags',
  filledRows: 'It has more than 50,000 filled rows',
  lines: 'It has more than 2,000,000 lines',
};

export function pastLimit(limit: keyof typeof TOO_MANY): string {
  return `${TOO_MANY[limit]}, which is the limit for an import.`;
}

export function keepWithin(limit: keyof typeof TOO_MANY, count: number): void {
  if (count > IMPORT_LIMITS[limit]) throw new ImportRefusal('limit', pastLimit(limit));
}

/** Stops a parser from inside one of its callbacks, where no `Result` can be returned. */
export class ImportRefusal extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function unlessRefused<T>(read: () => Result<T>): Result<T> {
  try {
    return read();
  } catch (error) {
    if (error instanceof ImportRefusal) return fail(error.code, error.message);
    throw error;
  }
}

// eslint-disable-next-line no-control-regex -- terminals and fixed-width exports leave these behind
const DEBRIS = /\u001b\[[\d;]*m|[\u0000-\u0008\u000b\u000c\u000e-\u001f\u200b\ufeff]/g;

export function tidyCell(text: string): string {
  return text
    .replace(DEBRIS, '')
    .replace(/\r\n?/g, '\n')
    .replace(/\u00a0/g, ' ')
    .normalize()
    .trim();
}

/** Run into its line, a footnote's mark would turn a roll of 2 into 21. */
export function raised(text: string): string {
  return /^\d+$/.test(text) ? text.replace(/\d/g, (n) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(n))) : text;
}

/** A row ends at its last filled cell. */
export function trimmed(cells: readonly string[]): string[] {
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** Keeps the rows that hold something. `lines` has one entry for each row of the source. */
export function filledRows(lines: readonly (readonly string[])[]): SheetRow[] {
  const rows: SheetRow[] = [];
  lines.forEach((line, index) => {
    const cells = trimmed(line.map((cell) => cell && tidyCell(cell)));
    if (cells.length === 0) return;
    rows.push({ number: index + 1, cells, afterGap: (rows.at(-1)?.number ?? 0) < index });
  });
  return rows;
}

export function cellAt(row: SheetRow | null | undefined, column: number): string {
  return row?.cells[column] ?? '';
}

export function filledCells({ cells }: SheetRow): string[] {
  return cells.filter((cell) => cell !== '');
}

/**
 * Where a spreadsheet could start a formula: at the start of a cell, or after a semicolon or tab,
 * at which some locales split the line whatever the file's own separator.
 */
const START = '(^|[;\\t])';
const FORMULA = "(?='*[=+\\-@＝＋－＠])";
const UNGUARDED = new RegExp(START + FORMULA, 'g');
const GUARDED = new RegExp(`${START}'${FORMULA}`, 'g');

/** An apostrophe makes a spreadsheet take the rest as text. */
export function guardFormula(text: string): string {
  return text.replace(UNGUARDED, "$1'");
}

/** Also undoes `="2-5"` and `'2-5`, with which authors keep a range from becoming a date. */
export function unguardFormula(text: string): string {
  const wrapped = /^="([^"]*)"$/.exec(text) ?? /^'(\d+[-/:]\d+)$/.exec(text);
  return wrapped?.[1] ?? text.replace(GUARDED, '$1');
}
