import { parseSpan } from '../../dice/span';
import { memoize } from '../../util/memoize';
import { folded } from '../../util/words';
import type { LookupTable } from './table';

/** The values that a column's heading covers. An open end is infinite. */
interface ValueRange {
  low: number;
  high: number;
}

interface Headings {
  by: 'ratio' | 'difference';
  /** `null` for a heading that says nothing of the sides' strengths. */
  bands: (ValueRange | null)[];
}

/** The least by which one value can exceed another. */
const STEPS = { ratio: 2e-9, difference: 1 };

/** From a heading's first number to its last. */
const FIGURES = /(?:[+-] ?)?\d(?:.*\d)?/;
const DECIMAL = '(\\d+(?:[.,]\\d+)?)';
const PERCENTAGES = new RegExp(`^${DECIMAL}(?: ?(?:-|to) ?${DECIMAL})?$`);
const ODDS = new RegExp(`^${DECIMAL}(?: ?(?::|/|-|to) ?${DECIMAL})?$`);

const decimal = (text: string): number => Number(text.replace(',', '.'));

/** `150` or `150-199`, with the percent signs taken out. */
function readPercentages(figures: string): number[] {
  const [, low, high = low] = PERCENTAGES.exec(figures) ?? [];
  return low && high ? [decimal(low) / 100, decimal(high) / 100] : [];
}

/** `3:2`, `3-2`, `1.5` or `1:1 to 3:2`. */
function readOdds(figures: string): number[] {
  const ends = /:.*:/.test(figures) ? figures.split(/ ?(?:-|to) ?/) : [figures];
  return ends.map((end) => {
    const [, attack = 'none', defence = '1'] = ODDS.exec(end) ?? [];
    return decimal(attack) / decimal(defence);
  });
}

/** `+1`, `-2 to -1`, or a pair such as `-1/-2`. */
function readDifferences(figures: string): number[] {
  const span = parseSpan(figures);
  if (span) return [span.from ?? NaN, span.to ?? NaN];
  return figures.split(/[/,]/).map((one) => parseSpan(one)?.from ?? NaN);
}

function bandOf(
  heading: string,
  read: (figures: string) => number[],
  step: number,
): ValueRange | null {
  if (heading === 'any') return { low: -Infinity, high: -Infinity };
  const values = read(FIGURES.exec(heading)?.[0] ?? '');
  // With 1 in place of its figures, the rest of a heading reads like a row's label: `under 1`.
  const rest = heading.replace(FIGURES, '1');
  const span = parseSpan(rest) ?? parseSpan(rest.replace(/ ?or [a-z]+$/, ''));
  if (!span || values.length === 0 || !values.every(Number.isFinite)) return null;
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return {
    low: span.from === null ? -Infinity : low + (span.from - 1) * step,
    high: span.to === null ? Infinity : high + (span.to - 1) * step,
  };
}

/** `1-2` and `1/2` may be two differences, but `2-1`, `1/1` and `1:2` can only be odds. */
function mustBeRatio(heading: string): boolean {
  const [, attack = '0', defence = '0'] = ODDS.exec(FIGURES.exec(heading)?.[0] ?? '') ?? [];
  const isEvenOrBetter = decimal(defence) > 0 && decimal(attack) >= decimal(defence);
  return isEvenOrBetter || /\d ?(?:: ?\d|\+?%)/.test(heading);
}

/** Odds have no sign, and are never against nothing. */
function mustBeDifference(heading: string): boolean {
  return /^[+-]|\/ ?(?:[+-]|0$)/.test(FIGURES.exec(heading)?.[0] ?? '');
}

function overlap(bands: readonly (ValueRange | null)[]): boolean {
  const rising = bands.filter((band) => band !== null).sort((a, b) => a.low - b.low);
  return rising.some(({ low }, at) => at > 0 && low <= (rising[at - 1]?.high ?? low));
}

/** A heading such as `1/2` means nothing alone, so all of a table's headings are read together. */
function readHeadings(columns: readonly string[]): Headings {
  // A spreadsheet takes 3:1 for a time of day and writes it back as 03:01:00.
  const headings = columns.map((one) => folded(one).replace(/^(\d+:\d\d):00(?: am)?$/, '$1'));
  const differences = headings.map((one) => bandOf(one, readDifferences, STEPS.difference));
  const ratios = headings.filter(mustBeRatio).length;
  const signed = headings.filter(mustBeDifference).length;
  const areFractions = headings.some((one) => /\d ?\/ ?\d/.test(one)) && overlap(differences);
  if (signed > ratios || (ratios === 0 && !areFractions)) {
    return { by: 'difference', bands: differences };
  }
  const hasPercentages = headings.some((one) => one.includes('%'));
  const bands = headings.map((one) =>
    one.includes('%') || (hasPercentages && !mustBeRatio(one) && !one.includes('/'))
      ? bandOf(one.replace(/ ?%/g, ''), readPercentages, STEPS.ratio)
      : bandOf(one, readOdds, STEPS.ratio),
  );
  return { by: 'ratio', bands };
}

/** How a fight picks a table's column. */
export interface ColumnScale {
  by: 'ratio' | 'difference' | 'hand';
  /** For each column, the least value that earns it, or `null` if it is only picked by hand. */
  least: (number | null)[];
}

/** Lets a ratio earn a column that it misses only by an error of floating point. */
const ROUNDING = STEPS.ratio / 2;

export const columnScale = memoize(({ columns }: LookupTable): ColumnScale => {
  const { by, bands } = readHeadings(columns);
  const highs = bands.flatMap((band) => band?.high ?? []);
  const least = bands.map((band) => {
    if (!band) return null;
    if (band.low > -Infinity) return band.low;
    // Among `≤50%` and `≤100%`, the second begins where the first ends.
    return Math.max(...highs.filter((high) => high < band.high)) + STEPS[by];
  });
  return { by: highs.length > 0 ? by : 'hand', least };
});

/** Rounds in the defender's favour and holds within the table. With no scale, the first column. */
export function columnFor(table: LookupTable, attack: number, defence: number): number {
  const { by, least } = columnScale(table);
  const ratio = attack <= 0 ? 0 : attack / Math.max(defence, 0);
  return columnEarned(least, by === 'ratio' ? ratio : attack - defence);
}

/** The number that each column is headed with, as in `4`, `5–8` or `12 guns`; `null` for none. */
export const columnNumbers = memoize((table: LookupTable): (number | null)[] => {
  const { by, least } = columnScale(table);
  if (by !== 'hand') return least;
  return table.columns.map((heading) => {
    const figures = /\d+(?:[.,]\d+)?/.exec(heading);
    return figures && decimal(figures[0]);
  });
});

/** The last numbered column that a value reaches, held within the table. */
export function columnReached(table: LookupTable, value: number): number {
  return columnEarned(columnNumbers(table), value);
}

function columnEarned(least: readonly (number | null)[], exactly: number): number {
  const value = exactly + ROUNDING;
  let earned = -1;
  let lowest = -1;
  least.forEach((needs, column) => {
    if (needs === null) return;
    if (needs <= value && (earned < 0 || needs > (least[earned] ?? 0))) earned = column;
    if (lowest < 0 || needs < (least[lowest] ?? 0)) lowest = column;
  });
  return earned >= 0 ? earned : Math.max(lowest, 0);
}

/** The column with this label, whatever its case, spacing or trailing `+`; -1 if there is none. */
export function columnLabelled({ columns }: LookupTable, label: string): number {
  const loose = (text: string): string => folded(text).replace(/ |\+$/g, '');
  const exact = columns.indexOf(label);
  return exact >= 0 ? exact : columns.findIndex((column) => loose(column) === loose(label));
}

/** -1 if no column has the heading. */
export function columnHeaded({ columns }: LookupTable, heading: string): number {
  return columns.findIndex((one) => folded(one) === folded(heading));
}
