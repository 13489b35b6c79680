import { FACINGS, type Facing } from '../../grid/facing';
import type { NamedList } from '../../rules/schema/fields';
import { FIGURES, type Figure } from '../../rules/schema/looks';
import type { UnitType } from '../../rules/schema/unitType';
import { folded, plainForm } from '../../util/words';
import { rolesOf, type ColumnRole } from './columns';
import type { FoundRoster } from './find';

/** Empty, or one of the ways in which lists say that there is nothing. */
export function isBlank(cell: string): boolean {
  return /^(?:-*|n\/?a|none|nil|no)$/.test(folded(cell));
}

/** Also as a spreadsheet writes it: `4.0`, `4,00`, `+4`, `4E+00` or `'4`. */
export function wholeIn(cell: string): number | null {
  const text = plainForm(cell).replace(/^'|,00?$/g, '');
  // Three places after a point may be thousands, so `1.000` is not read.
  if (!/^\+?\d+(?:\.\d+)?(?:e\+\d+)?$/i.test(text) || /\.\d{3}$/.test(text)) return null;
  return Number.isInteger(Number(text)) ? Number(text) : null;
}

/** `4+`, however it is spaced. */
function saveIn(cell: string): string | null {
  const needs = /^(\d{1,2}) ?(?:\+|or (?:more|better))$/.exec(folded(cell))?.[1];
  return needs === undefined ? null : `${Number(needs)}+`;
}

const INCHES = /^(?:"|”|''|′′|in|inch|inches)$/;

/** A length on the table, such as `12"` or `30 cm`. `heading` may name the unit instead. */
export function inchesIn(cell: string, heading: string): number | null {
  const [, length, own] = /^(\d+(?:\.\d+)?) ?(\D*)$/.exec(folded(cell)) ?? [];
  const unit = own === '' ? /\((.*)\)/.exec(folded(heading))?.[1] : own;
  if (unit === 'cm') return Number(length) / 2.54;
  return unit !== undefined && INCHES.test(unit) ? Number(length) : null;
}

/** `4 x Spearmen` and `Spearmen (x4)`, in a list with no column of counts. */
export function countedName(cell: string): { name: string; count: string } {
  const [, before, rest] = /^(\d+) ?[x×] +(.+)$/i.exec(cell) ?? [];
  if (before && rest) return { name: rest, count: before };
  const [, name, after] = /^(.*\S) \(?[x×] ?(\d+)\)?$/i.exec(cell) ?? [];
  return name && after ? { name, count: after } : { name: cell, count: '' };
}

export function facingIn(cell: string): Facing | undefined {
  const typed = folded(cell).replace(/[\s-]/g, '');
  const initials = (facing: Facing): string => facing.replace(/\B[a-z]/g, '');
  return FACINGS.find((facing) =>
    [facing, initials(facing)].some((one) => one.toLowerCase() === typed),
  );
}

export function figureIn(cell: string): Figure | undefined {
  return FIGURES.find((figure) => folded(figure) === folded(cell).replaceAll(' ', ''));
}

/** The first that matches is taken, so the more particular words come first. */
const LOOKS: [RegExp, Figure][] = [
  [/headquarters|\bhq\b/, 'headquarters'],
  [/general|commander|leader|officer|\bking$/, 'general'],
  [/machine.?gun|\b[hlm]?mgs?\b/, 'machineGuns'],
  [/anti.?tank/, 'antiTankGuns'],
  [/gatling/, 'gatlingGuns'],
  [/ballista|scorpion/, 'boltThrowers'],
  [/catapult|onager/, 'trebuchet'],
  [/\bguns?\b|cannon|artillery|battery/, 'fieldGuns'],
  [/cataphract/, 'knights'],
  [/uhlan|cossack/, 'lancers'],
  [/caval|horse|hussar|dragoon|cuirass/, 'cavalry'],
  [/crossbow/, 'crossbowmen'],
  [/bow(?:s|men)?\b/, 'archers'],
  [/rifle|j[aä]ger/, 'riflemen'],
  [/pike|phalanx/, 'pikemen'],
  [/legion/, 'legionaries'],
  [/spear|hoplite/, 'spearmen'],
];

/** `horse archer` for `horseArchers`, longest first, so that it is tried before `archer`. */
const OWN_NAMES = FIGURES.toSorted((a, b) => b.length - a.length).map(
  (figure): [RegExp, Figure] => [
    new RegExp(`\\b${figure.replace(/s$/, '').replace(/(?=[A-Z])/g, '.?')}s?\\b`, 'i'),
    figure,
  ],
);

/** A drawing for a type that names none, from its name or else from how it fights. */
export function likelyFigure({ name, shooting, bombard, move }: UnitType): Figure {
  const named = [...OWN_NAMES, ...LOOKS].find(([words]) => words.test(folded(name)))?.[1];
  if (named) return named;
  if (bombard > 0) return 'fieldGuns';
  if (shooting > 0) return 'lineInfantry';
  return move > 2 ? 'cavalry' : 'spearmen';
}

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

export function guessRosterReading(found: FoundRoster, stats: NamedList = []): RosterReading {
  const columns = found.headings.map((_, column) => columnOf(found, column));
  const roles = rolesOf(found.headings, columns.map(isNumeric), stats);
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
