import type { LookupTable } from '../../model/table';
import { folded } from '../../text/words';
import { perTable } from '../recent';
import { lowEnd, parseSpan } from './span';

/** How a fight picks a table's column. */
export interface ColumnScale {
  by: 'ratio' | 'difference' | 'hand';
  /** For each column, the least value that earns it, or `null` if it is only picked by hand. */
  least: (number | null)[];
}

const RATIO =
  /^(<=?|≤|>=?|≥)? ?(\d+(?:[.,]\d+)?) ?(?:(:|\/|-|to) ?(\d+(?:[.,]\d+)?)|%) ?(?:[+-]|or [a-z]+)?$/;
const ROUNDING = 1e-9;

function readRatio(label: string): { least: number; certain: boolean } | null {
  // A spreadsheet takes 3:1 for a time of day and writes it back as 03:01:00.
  const match = RATIO.exec(folded(label).replace(/^(\d+:\d\d):00(?: am)?$/, '$1'));
  if (!match) return null;
  const [, sign, first = '', joint, second = '100'] = match;
  const ratio = Number(first.replace(',', '.')) / Number(second.replace(',', '.'));
  if (!Number.isFinite(ratio)) return null;
  const least = sign === '<' ? -Infinity : sign === '>' ? ratio + 2 * ROUNDING : ratio;
  // `1-2` may be a range of differences, but `2-1` and `1-1` can only be odds.
  return { least, certain: (joint !== '-' && joint !== 'to') || ratio >= 1 };
}

export const columnScale = perTable(({ columns }: LookupTable): ColumnScale => {
  const ratios = columns.map(readRatio);
  if (ratios.some((ratio) => ratio?.certain)) {
    return { by: 'ratio', least: ratios.map((ratio) => ratio?.least ?? null) };
  }
  const least = columns.map(parseSpan).map((span) => span && lowEnd(span));
  return { by: least.some((value) => value !== null) ? 'difference' : 'hand', least };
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
