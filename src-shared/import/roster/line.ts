import { FACINGS, type Facing } from '../../grid/facing';
import { columnName } from '../../grid/square';
import { FIGURES, type Figure } from '../../rules/schema/looks';
import type { UnitType } from '../../rules/schema/unitType';
import { lengthOf } from '../../util/lengths';
import type { Problem } from '../../util/result';
import { folded, plainForm, quoted } from '../../util/words';
import type { SheetRow } from '../sheets/sheet';
import { type ColumnRole, columnHeading, isPair } from './columns';
import type { FoundRoster } from './find';
import type { RosterReading } from './reading';

/** Empty, or one of the ways in which lists say that there is nothing. */
export function isBlank(cell: string): boolean {
  return /^(?:-*|n\/?a|none|nil|no)$/.test(folded(cell));
}

/** Also as a spreadsheet writes it: `4.0`, `4,00`, `+4`, `4E+00` or `'4`. */
function wholeIn(cell: string): number | null {
  const text = plainForm(cell).replace(/^'|,00?$/g, '');
  // Three places after a point may be thousands, so `1.000` is not read.
  if (!/^\+?\d+(?:\.\d+)?(?:e\+\d+)?$/i.test(text) || /\.\d{3}$/.test(text)) return null;
  return Number.isInteger(Number(text)) ? Number(text) : null;
}

/** `4+`, however it is spaced. */
export function saveIn(cell: string): string | null {
  const needs = /^(\d{1,2}) ?(?:\+|or (?:more|better))$/.exec(folded(cell))?.[1];
  return needs === undefined ? null : `${Number(needs)}+`;
}

const INCHES = /^(?:"|”|''|′′|in|inch|inches)$/;

/** A length on the table, such as `12"` or `30 cm`. `heading` may name the unit instead. */
function inchesIn(cell: string, heading: string): number | null {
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
  return FACINGS.find((facing) => [facing, facing[0]].includes(folded(cell)));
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

const RANGES: Partial<Record<ColumnRole, ColumnRole>> = {
  shooting: 'shootingRange',
  bombard: 'bombardRange',
};

/** One row of a list, read cell by cell. It gathers all that is wrong with them. */
export class RosterLine {
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  readonly #cells = new Map<ColumnRole, { text: string; heading: string }>();
  readonly #place: string;

  constructor(found: FoundRoster, { roles }: RosterReading, row: SheetRow) {
    this.#place = found.turned ? `column ${columnName(row.number - 1)}` : `row ${row.number}`;
    roles.forEach((role, column) => {
      if (!role) return;
      const [text, heading] = [row.cells[column] ?? '', found.headings[column] ?? ''];
      const range = isPair(heading) ? RANGES[role] : undefined;
      const [value = '', reach = ''] = range ? text.split(/ ?\/ ?/) : [text];
      this.#cells.set(role, { text: value, heading });
      if (range && !roles.includes(range)) this.#cells.set(range, { text: reach, heading });
    });
  }

  has(role: ColumnRole): boolean {
    return this.#cells.has(role);
  }

  text(role: ColumnRole): string {
    return this.#cells.get(role)?.text ?? '';
  }

  refuse(role: ColumnRole | null, message: string): void {
    this.problems.push({ code: 'bad-value', message, place: this.#placeOf(role) });
  }

  warn(role: ColumnRole | null, code: string, message: string): void {
    this.warnings.push({ code, message, place: this.#placeOf(role) });
  }

  /** `undefined` for an empty cell or a bad one. A dash is 0. */
  whole(role: ColumnRole, least: number, most: number, text = this.text(role)): number | undefined {
    if (text === '') return undefined;
    const [, first] = /^(\d+) ?(?:\/ ?(?:\d+|-)|\(\d+\))$/.exec(plainForm(text)) ?? [];
    const value = isBlank(text) ? 0 : wholeIn(first ?? text);
    if (value === null || value < least || value > most) {
      this.refuse(role, `${quoted(text)} should be a whole number from ${least} to ${most}.`);
      return undefined;
    }
    if (first) this.warn(role, 'two-values', `${quoted(text)} has two values. The first is taken.`);
    return value;
  }

  /** A distance, in squares unless it says otherwise. */
  squares(role: ColumnRole, squareInches: number): number | undefined {
    const text = this.text(role);
    const inches = inchesIn(text, this.#cells.get(role)?.heading ?? '');
    if (inches === null) return this.whole(role, 0, 99);
    const squares = Math.min(99, Math.max(Math.sign(inches), Math.round(inches / squareInches)));
    this.warn(
      role,
      'inches',
      `Lengths such as ${text} are read as squares of ${lengthOf(squareInches)}.`,
    );
    return squares;
  }

  #placeOf(role: ColumnRole | null): string {
    if (!role) return this.#place;
    const heading = this.#cells.get(role)?.heading ?? '';
    return `${this.#place}, ${heading === '' ? columnHeading(role) : heading}`;
  }
}
