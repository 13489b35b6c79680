import type { NamedList } from '../../rules/schema/fields';
import { fail, ok, type Result } from '../../util/result';
import { folded } from '../../util/words';
import { filledCells, type Sheet, type SheetRow, type Workbook } from '../sheets/sheet';
import { isHeading } from './columns';

/** An army list as cells, before anything is made of its columns. */
export interface FoundRoster {
  /** Its title, or failing that its sheet's or its file's name. */
  name: string;
  /** One for each column. All are empty in a list that has no header. */
  headings: string[];
  rows: SheetRow[];
  /** It had a unit in each column, so its rows are numbered as those columns. */
  turned: boolean;
}

const MOST_COLUMNS = 100;

function isHeader(row: SheetRow, stats: NamedList): boolean {
  const cells = filledCells(row);
  if (cells.some((cell) => /^[\d\s.,+/-]+$/.test(cell))) return false;
  const known = cells.filter((cell) => isHeading(cell, stats)).length;
  return known >= 2 && known * 3 >= cells.length && !/^name:$/i.test(cells[0] ?? '');
}

function titleOf(row: SheetRow | undefined): string | undefined {
  const cells = row ? filledCells(row).filter((cell) => !/^name:$/i.test(cell)) : [];
  return cells.length === 1 ? cells[0] : undefined;
}

function widthOf(rows: readonly SheetRow[]): number {
  return Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
}

/** A header that is repeated, as at the top of a page or a brigade, goes on with the same list. */
function listsIn({ rows }: Sheet, name: string, stats: NamedList): FoundRoster[] {
  const lists: FoundRoster[] = [];
  const key = (cells: string[]): string => cells.map(folded).join('|');
  let lastTitle: SheetRow | undefined;
  rows.forEach((row, index) => {
    const list = lists.at(-1);
    if (!isHeader(row, stats)) return void list?.rows.push(row);
    const above = rows[index - 1];
    const title = titleOf(above);
    if (list && key(list.headings) === key(row.cells)) {
      // If each part has a title, the first one was not the whole army's.
      if (title && lastTitle) list.rows.unshift(lastTitle);
      lastTitle = undefined;
      return;
    }
    if (title) list?.rows.pop();
    lastTitle = title ? above : undefined;
    const headings = row.cells.slice(0, MOST_COLUMNS);
    lists.push({ name: title ?? name, headings, rows: [], turned: false });
  });
  return lists.filter((list) => list.rows.length > 0);
}

function turned({ name, rows }: Sheet): Sheet {
  const lines = rows.filter((row) => filledCells(row).length > 1).slice(0, MOST_COLUMNS);
  const columns = Array.from({ length: widthOf(lines) }, (_, column) => ({
    number: column + 1,
    cells: lines.map(({ cells }) => cells[column] ?? ''),
    afterGap: false,
  }));
  return { name, rows: columns.filter((column) => filledCells(column).length > 0) };
}

/** Every army list in a workbook. Cells with no header are one list, for the user to label. */
export function findRosters(workbook: Workbook, stats: NamedList = []): Result<FoundRoster[]> {
  const lists = workbook.sheets.flatMap((sheet) => {
    const name = sheet.name || workbook.name;
    const upright = listsIn(sheet, name, stats);
    if (upright.length > 0) return upright;
    return listsIn(turned(sheet), name, stats).map((list) => ({ ...list, turned: true }));
  });
  if (lists.length > 0) return ok(lists);
  const rows = workbook.sheets.find((sheet) => sheet.rows.length > 0)?.rows ?? [];
  if (
    rows.length === 0 ||
    rows.some((row) => isHeader(row, stats)) ||
    workbook.format === 'foundry'
  ) {
    return fail('no-units', 'It lists no units. An army list has a row for each kind of unit.');
  }
  const headings = Array.from({ length: widthOf(rows) }, () => '');
  return ok([{ name: workbook.name, headings, rows, turned: false }]);
}
