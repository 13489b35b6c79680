// Where the lists of a sheet lie. Which of them are armies is for `lists.ts` to say.
import type { NamedList } from '../../rules/schema/fields';
import { folded, unaccented } from '../../util/words';
import {
  band,
  columnRuns,
  filledColumns,
  findBlocks,
  isWide,
  turn,
  type Block,
  type Line,
} from '../blocks';
import { cellAt, filledCells, type Sheet, type SheetRow } from '../sheets/sheet';
import { isFigure, isValue } from './cells';
import { knownHeadings, roleOfHeading } from './columns';
import { DITTO, NAMES_A_COMMAND, NAMES_A_ROLL, NOT_UNITS } from './words';

export interface ListRow extends SheetRow {
  /** The columns whose text belongs to a merged cell that began in a row above. */
  merged?: number[];
}

/** A list as cells, before anything is made of its columns. */
export interface FoundList {
  /** Its own, or else its sheet's name. It may have neither. */
  title: string;
  sheet: string;
  /** One for each column. All are empty in a list that has no header. */
  headings: string[];
  rows: ListRow[];
  /** It had a unit in each column, so its rows are numbered as those columns. */
  turned: boolean;
}

export interface FoundLists {
  lists: FoundList[];
  /** What stands above them, but for a title. */
  loose: SheetRow[];
}

export const MOST_COLUMNS = 100;

/** It heads the first column of a table of something other than units. */
export function headsOtherThings(cell: string): boolean {
  const text = unaccented(cell);
  return NOT_UNITS.test(text) || NAMES_A_ROLL.test(text);
}

/** It has numbers in most of the columns in which `model` has them. */
function isShapedLike(row: SheetRow | undefined, model: SheetRow | undefined): boolean {
  const columns = model?.cells.flatMap((cell, at) => (isFigure(cell) ? [at] : [])) ?? [];
  return columns.filter((at) => isValue(cellAt(row, at))).length * 3 > columns.length * 2;
}

/** The row that shows best where a list has its numbers. */
function modelOf(rows: readonly SheetRow[]): SheetRow | undefined {
  const figures = ({ cells }: SheetRow): number => cells.filter(isFigure).length;
  return rows.slice(0, 4).toSorted((a, b) => figures(b) - figures(a))[0];
}

/** A table of results may have numbers for headings, but it has words where a list has numbers. */
function headsResults(line: Line, open: Block | undefined, stats: NamedList): boolean {
  const [{ row }, next] = [line, line.below(1)];
  if (!row.afterGap || next?.afterGap !== false || next.cells.length !== row.cells.length) {
    return false;
  }
  const model = modelOf(open?.rows ?? []);
  const isUnlike = model?.cells.some(isFigure) && !next.cells.slice(1).some(isFigure);
  return !!isUnlike && !isShapedLike(next, model) && knownHeadings(next.cells, stats) < 2;
}

/** A header is known by its words or, in any language, by being words over cells that differ. */
function isHeader(line: Line, open: Block | undefined, stats: NamedList): boolean {
  const { row } = line;
  const cells = filledCells(row).slice(0, MOST_COLUMNS);
  const [first = ''] = cells;
  const figures = cells.filter((cell) => isValue(cell) && !NAMES_A_ROLL.test(folded(cell))).length;
  // A label and its value, such as `Name:` and `Guard`.
  if (cells.length < 2 || (cells.length === 2 && first.endsWith(':'))) return false;
  // A unit may be called D20.
  if (NAMES_A_ROLL.test(folded(first))) {
    return row.afterGap || !isShapedLike(row, modelOf(open?.rows ?? []));
  }
  if (headsResults(line, open, stats)) return true;
  if (figures * 3 > cells.length) return false;
  const known = knownHeadings(cells, stats);
  if (known >= 2 + 2 * figures && known * 3 >= cells.length) return true;
  if (figures > 0) return false;

  const below = [1, 2, 3].map((steps) => line.below(steps)).find(isWide);
  const under = below?.cells.filter((cell, at) => cell !== '' && cellAt(row, at) !== '') ?? [];
  if (!below || under.length * 3 < filledCells(below).length * 2) return false;
  if (headsOtherThings(first)) return true;
  const model = modelOf(open?.rows ?? []);
  if (!open || !model?.cells.some(isFigure)) return under.some(isFigure);
  const isApart = row.afterGap || !isWide(open.rows.at(-1));
  return isApart || !isShapedLike(below, model);
}

function titleOf(row: SheetRow | undefined): string {
  const cells = row ? filledCells(row).filter((cell) => !/^name:$/i.test(cell)) : [];
  const [title = ''] = cells;
  return cells.length === 1 && title.length <= 200 ? title : '';
}

/** A heading that is missing may stand a row higher, as in a header of two rows. */
function headingsOf({ header, rows }: Block, above: Block | undefined): string[] {
  const upper = above?.rows.length === 0 && !header?.afterGap ? above.header : null;
  const width = Math.max(header?.cells.length ?? 0, upper?.cells.length ?? 0);
  const widest = header ? width : (filledColumns(rows).at(-1) ?? 0) + 1;
  return Array.from(
    { length: Math.min(MOST_COLUMNS, widest) },
    (_, at) => cellAt(header, at) || cellAt(upper, at),
  );
}

/** A row under another table's header, such as one of weapons, that goes on with the list above. */
function resumes(row: SheetRow, header: SheetRow | null, list: FoundList | undefined): boolean {
  const isOutside = row.cells.some((cell, at) => cell !== '' && cellAt(header, at) === '');
  const isWithin = row.cells.length <= (list?.headings.length ?? 0);
  return isOutside && isWithin && isShapedLike(row, modelOf(list?.rows ?? []));
}

/** A rulebook gives each unit a stat line of its own, with its name above or in the corner. */
function nameLoneLine({ header, rows }: Block, title: string): void {
  const [row, other] = rows.filter(isWide);
  if (!header || !row || other || !filledCells(row).every(isValue)) return;
  const corner = cellAt(row, 0) === '' ? 1 : 0;
  const name = (corner === 1 && cellAt(header, 0)) || title;
  const hasNames = header.cells.some((cell) => roleOfHeading(cell) === 'name');
  if (name === '' || hasNames || knownHeadings(header.cells, []) < 4) return;
  header.cells.splice(0, corner, 'Unit');
  row.cells.splice(0, corner, name);
}

/** A header that is repeated, as at the top of a page or a brigade, goes on with the same list. */
function listsIn(rows: readonly ListRow[], sheet: string, stats: NamedList): FoundLists {
  const { blocks, after } = findBlocks(rows, {
    startAt: (line, open) => (isHeader(line, open, stats) ? { hasHeader: true } : null),
    holds: () => true,
  });
  const loose = blocks[0]?.before ?? after;
  if (blocks.length === 0 || loose.some(({ cells }) => cells.filter(isFigure).length > 1)) {
    blocks.unshift({
      before: [],
      header: null,
      rows: loose.splice(0),
      start: { hasHeader: false },
    });
  }
  // A block's title is the last heading or line before it, whichever block that fell into.
  const titles = blocks.map((_, at) => {
    const above = blocks[at - 1]?.rows ?? loose;
    const first = above.findLastIndex((row) => !titleOf(row) && isWide(row)) + 1;
    const marked = above.findLastIndex((row, index) => index >= first && row.heading);
    return titleOf(above.at(marked)) ? above.splice(marked, 1)[0] : undefined;
  });
  const lists = new Map<string, FoundList & { titleRow?: SheetRow | undefined }>();
  let units: FoundList | undefined;
  blocks.forEach((block, at) => {
    if (block.rows.length === 0) return void (titles[at + 1] ??= titles[at]);
    nameLoneLine(block, titleOf(titles[at]));
    const headings = headingsOf(block, blocks[at - 1]);
    const key = headings.map(folded).join('|');
    const titleRow = titles[at];
    const title = titleOf(titleRow) || sheet;
    const list = lists.get(key) ?? { title, sheet, headings, rows: [], turned: false, titleRow };
    const isCommand = (row?: SheetRow): boolean => NAMES_A_COMMAND.test(unaccented(titleOf(row)));
    // If other parts have titles of their own, the first one was not the whole army's.
    const hasParts = lists.has(key)
      ? titleRow
      : isCommand(titleRow) && block.rows.findIndex(isCommand) > 0;
    if (hasParts && list.titleRow) list.rows.unshift(list.titleRow);
    if (hasParts || lists.has(key)) list.titleRow = undefined;
    if (titleRow && lists.has(key)) list.rows.push(titleRow);
    lists.set(key, list);
    const isOther = headsOtherThings(headings.find(Boolean) ?? '');
    block.rows.forEach((row, index) => {
      const probe = isWide(row) ? row : (block.rows[index + 1] ?? row);
      (units && isOther && resumes(probe, block.header, units) ? units : list).rows.push(row);
    });
    if (!isOther) units = list;
  });
  return { lists: [...lists.values()].filter((list) => list.rows.length > 0), loose };
}

/** Each merged cell once in a row, however many columns it spans, and ditto marks written out. */
function unmerged({ rows, merges = [] }: Sheet): ListRow[] {
  const byNumber = new Map<number, ListRow>();
  let above: string[] = [];
  for (const row of rows) {
    above = row.cells.map((cell, at) => (DITTO.test(cell) && above[at]) || cell);
    byNumber.set(row.number, { ...row, cells: above });
  }
  for (const { top, bottom, left, right } of merges) {
    for (let number = top; number <= bottom && byNumber.has(number); number++) {
      const row = byNumber.get(number);
      row?.cells.fill('', left + 1, right + 1);
      if (row && number > top) (row.merged ??= []).push(left);
    }
  }
  return [...byNumber.values()];
}

/** Tables side by side have an empty column between them, and each has its own column of names. */
function bandsOf(rows: readonly ListRow[]): ListRow[][] {
  const runs = columnRuns(rows).slice(0, MOST_COLUMNS / 2);
  const isKey = (cell: string): boolean =>
    roleOfHeading(cell) ? roleOfHeading(cell) === 'name' : headsOtherThings(cell);
  const starts = runs
    .filter((run) => runs.length > 1 && run.length > 1)
    .filter((run) => rows.some((row) => run.slice(0, 3).some((at) => isKey(cellAt(row, at)))))
    .map(([start = 0], at) => (at === 0 ? 0 : start));
  if (starts.length < 2) return [[...rows]];
  return starts.map((start, at) =>
    band(rows, start, starts[at + 1]).map((row: ListRow) => ({
      ...row,
      cells: row.cells.slice(start),
      merged: row.merged?.map((column) => column - start) ?? [],
    })),
  );
}

/** The sheet's lists as they would be with a unit in each row. */
export function uprightLists(sheet: Sheet, stats: NamedList): FoundLists {
  const found = bandsOf(unmerged(sheet)).map((rows) => listsIn(rows, sheet.name, stats));
  return { lists: found.flatMap(({ lists }) => lists), loose: found.flatMap(({ loose }) => loose) };
}

/** A list builder's sheet is one header and its units. */
export function builtLists({ name, rows: [header, ...rows] }: Sheet): FoundLists {
  const list = { title: name, sheet: name, headings: header?.cells ?? [], rows, turned: false };
  return { lists: [list], loose: [] };
}

/** The sheet's lists as they would be with a unit in each column. */
export function turnedLists({ name, rows }: Sheet, stats: NamedList): FoundLists {
  const { lists } = listsIn(turn(rows.filter(isWide).slice(0, MOST_COLUMNS)), name, stats);
  return { lists: lists.map((list) => ({ ...list, turned: true })), loose: [] };
}
