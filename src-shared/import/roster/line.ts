import { columnName } from '../../grid/square';
import { statValue } from '../../rules/schema/values';
import { lengthOf } from '../../util/lengths';
import type { Problem } from '../../util/result';
import { plainForm, quoted } from '../../util/words';
import type { SheetRow } from '../sheets/sheet';
import { columnHeading, isPair, type ColumnRole } from './columns';
import type { FoundRoster } from './find';
import { inchesIn, isBlank, wholeIn, type RosterReading } from './reading';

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

  /** One of the ruleset's own stats, which may be `4+`, `−1` or `0.5`. `undefined` if none is given. */
  stat(role: ColumnRole): number | undefined {
    const text = this.text(role);
    if (isBlank(text)) return undefined;
    const figures = /^'?([+-]?\d*[.,]?\d+) ?\+?$/.exec(plainForm(text))?.[1];
    const value = statValue.safeParse(Number(figures?.replace(',', '.'))).data;
    if (value === undefined) {
      this.refuse(
        role,
        `${quoted(text)} should be a number of up to four figures, such as 4 or 4+.`,
      );
    }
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
