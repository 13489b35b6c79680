import type { NamedList } from '../../rules/schema/fields';
import { bestOf, sum } from '../../util/lists';
import type { Problem } from '../../util/result';
import { listed, quoted } from '../../util/words';
import { isWide } from '../blocks';
import { assumed } from '../readings';
import { cellAt } from '../sheets/sheet';
import { isBlank, isFigure, isValue, rollIn, statIn } from './cells';
import type { EMPTY_COMMANDS, HEADING_FATES, LENGTHS } from './choices';
import {
  GUESSED,
  NEW_STAT,
  claimsOf,
  columnHeading,
  isValueRole,
  settled,
  type Claim,
  type ColumnRole,
} from './columns';
import type { FoundList } from './find';

/** How a list is to be read. The user may correct any of it. */
export interface RosterReading {
  /** One for each column; `null` leaves it out. */
  roles: (ColumnRole | null)[];
  /** Morale for a save such as `4+`, or for `none`, where it is not the usual. */
  saves: Record<string, number>;
  /** What a move or a range is measured in, where neither its cell nor its heading says. */
  lengths?: (typeof LENGTHS)[number];
  /** What becomes of a name that stands between the rows with no values. Commands, if not given. */
  headings?: (typeof HEADING_FATES)[number];
  /** Whose a unit is, if its Command cell is empty. */
  emptyCommands?: (typeof EMPTY_COMMANDS)[number];
  /** Of technology, for the list's own types. */
  level?: number;
}

export const NO_SAVE = 'none';

/** A roll of n+ is a value of 8 − n, so that high is good. */
export function valueOfRoll(needs: number): number {
  return Math.max(1, 8 - needs);
}

export function moraleFor(save: string, { saves }: Pick<RosterReading, 'saves'>): number {
  return saves[save] ?? (save === NO_SAVE ? 1 : valueOfRoll(parseInt(save)));
}

export function namesColumn({ roles }: Pick<RosterReading, 'roles'>): number {
  return roles.indexOf(roles.includes('name') ? 'name' : 'type');
}

const SAMPLED_ROWS = 600;

/** A column's cells, but for those that say nothing and for headings between the rows. */
export function columnOf({ rows }: FoundList, column: number): string[] {
  const sample = rows.slice(0, SAMPLED_ROWS);
  return (sample.some(isWide) ? sample.filter(isWide) : sample)
    .map((row) => cellAt(row, column))
    .filter((cell) => !isBlank(cell));
}

export function holdsValues(cells: readonly string[]): boolean {
  return cells.filter(isValue).length * 2 > cells.length;
}

/** A plain heading is believed against a bad cell or two, which are then reported. A guess is not. */
function bearsOut(cells: readonly string[], { role, rank }: Claim, isOnlyClaim: boolean): boolean {
  if (cells.length === 0 || role.startsWith('stat ')) return true;
  // Under Position there may be a rank, and under Command a general's rating.
  if (role === 'squares') return cells.some((cell) => /\d/.test(cell));
  if (role === 'command' && rank === 0) return !cells.every((cell) => Number(statIn(cell)) > 3);
  const isDoubtful = rank >= GUESSED || !isOnlyClaim;
  if (role !== 'count' && !isValueRole(role)) {
    return !isDoubtful || role === 'points' || !holdsValues(cells);
  }
  if (!isDoubtful) return cells.length < 2 || cells.some((cell) => /\d/.test(cell));
  // Another game's Will may be a bonus of −1, and its Armour a rating of 12.
  const isOdd = (value = 0): boolean => value < 0 || (role === 'save' && value > 7);
  return holdsValues(cells) && !(rank >= GUESSED && cells.map(statIn).some(isOdd));
}

/** `No.` over 1, 2, 3 numbers the lines. It does not count their units. */
function numbersLines(heading: string, cells: readonly string[]): boolean {
  const isInTurn = cells.every((cell, index) => parseInt(cell) === index + 1);
  return /^(?:no\.?|n|#|n[uú]mero)$/i.test(heading) && cells.length > 1 && isInTurn;
}

/** From 0 to 1. Names differ from row to row, and are shorter than a description. */
function likenessToNames(cells: readonly string[]): number {
  if (cells.length === 0 || holdsValues(cells)) return 0;
  const words = sum(cells.map((cell) => cell.split(' ').length)) / cells.length;
  return new Set(cells).size / cells.length / Math.max(1, words - 2);
}

/** The column of names, where no heading plainly says which it is. */
function likelyNames(roles: RosterReading['roles'], columns: readonly string[][]): number {
  const likeness = (at: number): number => likenessToNames(columns[at] ?? []);
  const typed = roles.indexOf('type');
  // A type names its units well enough, unless it is a class such as Infantry, which many share.
  if (typed >= 0 && likeness(typed) > 0.7) return -1;
  const free = [...roles.keys()].filter((at) => !roles[at] || roles[at] === 'notes');
  const score = (at: number): number => likeness(at) * (roles[at] ? 0.8 : 1);
  const best = bestOf(free, score) ?? -1;
  return score(best) > (typed < 0 ? 0 : 0.75) ? best : -1;
}

/** What each column seems to hold, by its heading and its cells, and which of that is guesswork. */
export function guessColumns(
  list: FoundList,
  stats: NamedList,
): { roles: RosterReading['roles']; caveats: Problem[] } {
  const { headings } = list;
  const columns = headings.map((_, at) => columnOf(list, at));
  const claims = claimsOf(headings, stats).map((all, at) => {
    const cells = columns[at] ?? [];
    if (numbersLines(headings[at] ?? '', cells)) return [];
    // A regiment is a command only if it has several units.
    const isShared = new Set(cells).size < Math.max(...columns.map(({ length }) => length));
    return all
      .filter(({ role, rank }) => isShared || role !== 'command' || rank < GUESSED)
      .filter((claim, _, rivals) => bearsOut(cells, claim, rivals.length === 1));
  });
  const taken = settled(claims);
  const morale = taken.findIndex((claim) => claim?.role === 'morale');
  const save = taken.findIndex((claim) => claim?.role === 'save');
  // A save stands in for Morale, so only the surer of the two is read.
  if (morale >= 0 && save >= 0) {
    const isSure = (at: number): boolean => (taken[at]?.rank ?? 0) < GUESSED;
    taken[isSure(save) && !isSure(morale) ? morale : save] = null;
  }
  const rolesTaken = (): RosterReading['roles'] => taken.map((claim) => claim?.role ?? null);
  const names = rolesTaken().includes('name') ? -1 : likelyNames(rolesTaken(), columns);
  if (names >= 0) taken[names] = { role: 'name', rank: GUESSED };
  const guesses = taken.flatMap((claim, at) =>
    claim && claim.rank >= GUESSED && headings[at]
      ? `${quoted(headings[at])} as ${columnHeading(claim.role)}`
      : [],
  );
  const caveat = { ...assumed(`It reads ${listed(guesses)}.`), code: 'guessed-column' };
  return { roles: rolesTaken(), caveats: guesses.length > 0 ? [caveat] : [] };
}

/** The columns of numbers that have no role, and so could be stats of the author's own. */
export function spareValues(list: FoundList, roles: RosterReading['roles']): number[] {
  return [...list.headings.keys()].filter((at) => {
    const [heading = '', cells] = [list.headings[at], columnOf(list, at)];
    const stats = cells.filter((cell) => isFigure(cell) && statIn(cell) !== undefined);
    const isSpare = !roles[at] && heading !== '' && !numbersLines(heading, cells);
    return isSpare && stats.length * 2 > cells.length;
  });
}

export function withOwnStats(list: FoundList, roles: RosterReading['roles']): typeof roles {
  const spare = spareValues(list, roles);
  return list.headings.map((_, at) => (spare.includes(at) ? NEW_STAT : (roles[at] ?? null)));
}

/** Whether Morale is written as saves. */
export function hasSaves(list: FoundList, { roles }: RosterReading): boolean {
  if (!roles.includes('morale')) return roles.includes('save');
  return columnOf(list, roles.indexOf('morale')).some((cell) => rollIn(cell) !== null);
}

/** The save that a cell of such a column holds. Under `Save`, a plain 4 is 4+. */
export function saveOf(cell: string, { roles }: RosterReading): string | null {
  if (isBlank(cell) || /^(?:0\+?|no save)$/i.test(cell)) return NO_SAVE;
  const needs = rollIn(cell) ?? (roles.includes('morale') ? null : rollIn(`${cell}+`));
  return needs === null ? null : `${needs}+`;
}
