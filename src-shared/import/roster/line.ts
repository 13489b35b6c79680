import { columnName } from '../../grid/square';
import { lengthOf } from '../../util/lengths';
import type { Problem } from '../../util/result';
import { quoted } from '../../util/words';
import { cellAt } from '../sheets/sheet';
import {
  firstOfTwo,
  inchesIn,
  isBlank,
  rollIn,
  statIn,
  unitOfHeading,
  varies,
  wholeIn,
} from './cells';
import { columnHeading, isPair, isValueRole, type ColumnRole } from './columns';
import type { FoundList, ListRow } from './find';
import { valueOfRoll, type RosterReading } from './reading';

const RANGES: Partial<Record<ColumnRole, ColumnRole>> = {
  shooting: 'shootingRange',
  bombard: 'bombardRange',
};

/** Only our own exports have all of these columns. */
const EXPORTED = ['name', 'type', 'figure', 'squares'] as const;

/** Of warnings with one `topic`, only the first is shown, with a count of the rest. */
export interface LineWarning extends Problem {
  topic?: string;
}

/** One row of a list, read cell by cell. It gathers all that is wrong with them. */
export class RosterLine {
  readonly problems: Problem[] = [];
  readonly warnings: LineWarning[] = [];
  readonly row: ListRow;
  /** A program wrote it, so it is a unit, and an empty cell is meant to be empty. */
  readonly isExact: boolean;
  readonly #cells = new Map<ColumnRole, { text: string; heading: string }>();
  readonly #list: FoundList & { isBuilt: boolean };
  readonly #lengths: RosterReading['lengths'];

  constructor(list: FoundList & { isBuilt: boolean }, reading: RosterReading, row: ListRow) {
    const { roles } = reading;
    [this.row, this.#list, this.#lengths] = [row, list, reading.lengths];
    this.isExact = list.isBuilt || EXPORTED.every((role) => roles.includes(role));
    roles.forEach((role, column) => {
      if (!role) return;
      const [text, heading] = [cellAt(row, column), list.headings[column] ?? ''];
      const range = isPair(heading) ? RANGES[role] : undefined;
      const [value = '', reach = ''] = range ? text.split(/ ?\/ ?/) : [text];
      this.#cells.set(role, { text: value, heading });
      if (range && !roles.includes(range)) this.#cells.set(range, { text: reach, heading });
    });
  }

  /** The unit's name, or else its type's. */
  get label(): string {
    return (this.text('name') || this.text('type')).replace(/\s+/g, ' ');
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

  warn(role: ColumnRole | null, code: string, message: string, topic?: string): void {
    this.warnings.push({ code, message, place: this.#placeOf(role), ...(topic && { topic }) });
  }

  /** The cell's text or, if it holds two values, the first. */
  single(role: ColumnRole): string {
    const text = this.text(role);
    const first = firstOfTwo(text);
    if (first) this.warn(role, 'two-values', `${quoted(text)} is read as ${first}.`, `two ${role}`);
    return first ?? text;
  }

  /** `undefined` for an empty cell or a bad one. A dash is 0. */
  whole(
    role: ColumnRole,
    least: number,
    most: number,
    text = this.single(role),
  ): number | undefined {
    if (text === '' || (least > 0 && isBlank(text) && isValueRole(role))) return undefined;
    const value = isBlank(text) ? 0 : wholeIn(text);
    if (value !== null && value >= least && value <= most) return value;
    this.#reject(role, text, `should be a whole number from ${least} to ${most}`);
    return undefined;
  }

  /** A value that is better for being higher, which some games give as the roll that is needed. */
  strength(role: ColumnRole): number | undefined {
    const text = this.single(role);
    const needs = rollIn(text);
    if (needs === null) return this.whole(role, 0, 999, text);
    const message = `A roll of n+ is read as 8 − n, so ${text} is ${valueOfRoll(needs)}.`;
    this.warn(role, 'assumed', message, 'rolls');
    return valueOfRoll(needs);
  }

  /** One of the ruleset's own stats. `undefined` if none is given. */
  stat(role: ColumnRole): number | undefined {
    const text = this.single(role);
    const value = statIn(text);
    if (value === undefined && !isBlank(text)) {
      this.#reject(role, text, 'should be a number of up to four figures, such as 4 or 4+');
    }
    return value;
  }

  /** A distance, in squares unless the cell, its heading or the user says otherwise. */
  squares(role: ColumnRole, squareInches: number): number | undefined {
    const text = this.single(role);
    const counted = /^(\d+) ?(?:squares?|sq\.?|hex(?:es)?)$/i.exec(text)?.[1];
    const unit = unitOfHeading(this.#cells.get(role)?.heading ?? '') ?? this.#lengths;
    const length = inchesIn(text) === null ? `${text} ${unit}` : text;
    const inches = inchesIn(length);
    if (inches === null && /^\d+[.,]\d+$/.test(text) && wholeIn(text) === null) {
      this.#reject(role, text, 'is no whole number of squares. Say if it is inches or centimetres');
      return undefined;
    }
    if (inches === null) return this.whole(role, 0, 99, counted ?? text);
    const squares = Math.min(99, Math.max(Math.sign(inches), Math.round(inches / squareInches)));
    const message = `Lengths are read as squares of ${lengthOf(squareInches)}, so ${length} is ${squares}.`;
    this.warn(role, 'inches', message, 'inches');
    return squares;
  }

  /** A slip can be mended, so it stops the import. What was meant as it stands is only left out. */
  #reject(role: ColumnRole, text: string, cause: string): void {
    if (isValueRole(role) && (this.#list.isBuilt || varies(text))) {
      this.warn(
        role,
        'left-out',
        `${quoted(text)} is no value that can be used, and was left out.`,
      );
    } else this.refuse(role, `${quoted(text)} ${cause}.`);
  }

  #placeOf(role: ColumnRole | null): string {
    const { number } = this.row;
    const line = this.#list.turned ? `column ${columnName(number - 1)}` : `row ${number}`;
    const place = this.#list.isBuilt ? this.label.slice(0, 60) : line;
    const heading = role && this.#cells.get(role)?.heading;
    return role ? `${place}, ${heading || columnHeading(role)}` : place;
  }
}
