import { type ColumnRole, rolesOf } from './columns';
import type { FoundRoster } from './find';
import { isBlank, saveIn } from './line';

/** How a list is to be read: a guess, which the user may correct. */
export interface RosterReading {
  /** One for each column; `null` leaves it out. */
  roles: (ColumnRole | null)[];
  /** Morale for a save such as `4+`, or for `none`, where it is not the usual. */
  saves: Record<string, number>;
}

export const NO_SAVE = 'none';

/** A save of n+ is Morale 8 − n, so that high is good, and no save is Morale 1. */
export function moraleFor(save: string, { saves }: RosterReading): number {
  return saves[save] ?? (save === NO_SAVE ? 1 : Math.max(1, 8 - parseInt(save)));
}

function columnOf({ rows }: FoundRoster, column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? '').filter((cell) => cell !== '');
}

function isNumeric(cells: string[]): boolean {
  return cells.filter((cell) => /^\P{L}+$/u.test(cell)).length * 2 > cells.length;
}

export function guessRosterReading(found: FoundRoster): RosterReading {
  const columns = found.headings.map((_, column) => columnOf(found, column));
  const roles = rolesOf(found.headings, columns.map(isNumeric));
  const counts = roles.indexOf('count');
  const numbers = columns[counts] ?? [];
  // `No.` over 1, 2, 3 numbers the lines. It does not count their units.
  if (/^(?:no\.?|n|#)$/i.test(found.headings[counts] ?? '') && numbers.length > 1) {
    if (numbers.every((cell, index) => parseInt(cell) === index + 1)) roles[counts] = null;
  }
  if (roles.includes('morale') && roles.includes('save')) roles[roles.indexOf('save')] = null;
  if (!roles.includes('name') && !roles.includes('type')) {
    const words = columns.findIndex((cells, at) => !roles[at] && cells[0] && !isNumeric(cells));
    if (words >= 0) roles[words] = 'name';
  }
  return { roles, saves: {} };
}

/** The column of Morale, and whether it is written as saves. */
export function moraleColumn(
  found: FoundRoster,
  { roles }: RosterReading,
): { column: number; asSaves: boolean } {
  const column = roles.indexOf('morale');
  if (column < 0) return { column: roles.indexOf('save'), asSaves: roles.includes('save') };
  return { column, asSaves: columnOf(found, column).some((cell) => saveIn(cell) !== null) };
}

/** The save that a cell of such a column holds. Under `Save`, a plain 4 is 4+. */
export function saveOf(cell: string, { roles }: RosterReading): string | null {
  if (isBlank(cell) || /^(?:0\+?|no save)$/i.test(cell)) return NO_SAVE;
  return saveIn(cell) ?? (roles.includes('morale') ? null : saveIn(`${cell}+`));
}
