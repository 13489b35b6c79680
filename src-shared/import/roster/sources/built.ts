import type { Problem } from '../../../util/result';
import { filledRows, type Sheet } from '../../sheets/sheet';

/** An army from a list builder. Each unit is its cells, by their headings. */
export interface BuiltArmy {
  name: string;
  units: Map<string, string>[];
  /** What was left out or worked out on the way to the cells. */
  warnings: Problem[];
}

const MOST_COLUMNS = 100;

/** As the sheet that its owner might have typed, so that it is read and corrected like any other. */
export function sheetOf({ name, units }: BuiltArmy): Sheet {
  const all = new Set(units.flatMap((unit) => [...unit.keys()]));
  const headings = [...all]
    .slice(0, MOST_COLUMNS)
    .filter((heading) => units.some((unit) => unit.get(heading)));
  const lines = units.map((unit) => headings.map((heading) => unit.get(heading) ?? ''));
  return { name, rows: filledRows([headings, ...lines]) };
}
