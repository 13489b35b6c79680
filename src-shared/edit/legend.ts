import { type Legend, readCell } from '../combat/cells';
import type { MarkerNames } from '../rules/effectWords';
import type { LookupTable } from '../rules/schema/table';
import { plainForm } from '../util/words';
import { legendOf } from './markerWords';
import type { TableDraftOf } from './rulesetDraft';

/** Anything longer is a sentence for the players. */
const LONGEST_CODE = 16;

/** What a legend would need to explain a cell. In a pair such as `D/2R`, numbers are SP lost. */
function codesIn(cell: string, legend: Legend, markers: MarkerNames): string[] {
  if (readCell(legend, cell, markers)) return [];
  const halves = cell.split('/');
  if (halves.length !== 2) return [cell];
  return halves
    .filter((half) => !readCell(legend, half, markers))
    .flatMap((half) => half.split(/[\d+,]+/).map(plainForm))
    .filter((code) => !readCell(legend, code, markers));
}

/** The codes that a table uses and its legend lacks, in the order of their first use. */
export function missingCodes(table: TableDraftOf<'lookup'>, markers: MarkerNames): string[] {
  const legend = legendOf(table);
  const cells = new Set(table.rows.flatMap((row) => row.cells).map(plainForm));
  const codes = new Set([...cells].flatMap((cell) => codesIn(cell, legend, markers)));
  return [...codes].filter(({ length }) => length <= LONGEST_CODE);
}

/** The old legend, with the imported entries over it. A fall of shot stays unless it is restated. */
export function mergedLegend(
  old: TableDraftOf<'lookup'>['legend'],
  imported: LookupTable['legend'],
): TableDraftOf<'lookup'>['legend'] {
  const entries = new Map(old.map((entry) => [plainForm(entry.code), entry]));
  for (const entry of imported) {
    entries.set(plainForm(entry.code), { ...entries.get(plainForm(entry.code)), ...entry });
  }
  return [...entries.values()];
}
