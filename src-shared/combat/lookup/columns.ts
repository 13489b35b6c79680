import { memoize } from '../../util/memoize';
import { folded } from '../../util/words';
import { STEPS, readHeadings } from './headings';
import type { LookupTable } from './table';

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
  const value = (by === 'ratio' ? ratio : attack - defence) + ROUNDING;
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
