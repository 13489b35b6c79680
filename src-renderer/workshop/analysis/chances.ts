import { parseSidedEffects, readCell } from '#shared/combat/cells';
import { plainStrike } from '#shared/combat/heatMap';
import { columnFor } from '#shared/combat/lookup/columns';
import { cellChances } from '#shared/combat/lookup/odds';
import { mechanicOf } from '#shared/combat/mechanics';
import { type MarkerNames, meansNothing } from '#shared/rules/effectWords';
import { describeEffects, describeHarm } from '#shared/rules/schema/effect';
import type { LookupTable } from '#shared/rules/schema/table';
import { unwrap } from '#shared/util/result';
import type { Study, StudySubject } from './study';

export interface RollValues {
  attack: number;
  defence: number;
  /** For a look-up table. A `null` column is the one that the two values pick. */
  modifier: number;
  column: number | null;
}

export interface Chances {
  rows: { text: string; now: number; before?: number }[];
  /** The heading of the column that was read, where there are several. */
  column: string | null;
  margin: number;
}

interface Side extends Omit<Chances, 'rows'> {
  byText: Map<string, number>;
}

/** A code with what it does: `D1 (defender 1 SP + Disordered)`. Words need no gloss. */
function explained(table: LookupTable, text: string, markers: MarkerNames): string {
  if (meansNothing(text)) return 'No effect';
  const cell = parseSidedEffects(text, markers) ? null : readCell(table.legend, text, markers);
  const parts = (['attacker', 'defender'] as const).flatMap((side) =>
    cell?.[side].length ? `${side} ${describeEffects(cell[side], markers)}` : [],
  );
  return parts.length > 0 ? `${text.trim()} (${parts.join('; ')})` : text.trim();
}

function sideOf({ table, rules }: StudySubject, roll: RollValues): Side {
  const byText = new Map<string, number>();
  const add = (text: string, probability: number): void => {
    byText.set(text, (byText.get(text) ?? 0) + probability);
  };
  if (table.mechanic === 'lookup') {
    const column = roll.column ?? columnFor(table, roll.attack, roll.defence);
    for (const { text, probability } of unwrap(cellChances(table, column, roll.modifier))) {
      add(explained(table, text, rules.markers), probability);
    }
    const heading = table.columns.length > 1 ? table.columns[column] : null;
    return { byText, column: heading ?? null, margin: 0 };
  }
  const strike = plainStrike(roll.attack, roll.defence);
  const { outcomes, margin } = mechanicOf(table).forecast(table, strike, rules, 'full');
  for (const { target, probability } of outcomes) {
    add(
      describeHarm({ ...target, markers: target.markers.toSorted() }, rules.markers),
      probability,
    );
  }
  return { byText, column: null, margin };
}

/** The chance of each result, and beside it the chance that it had before the edit. */
export function chances(study: Study, roll: RollValues): Chances {
  const { byText, ...rest } = sideOf(study.now, roll);
  const before = study.before && sideOf(study.before, roll);
  const texts = new Set([...byText.keys(), ...(before?.byText.keys() ?? [])]);
  const rows = [...texts].map((text) => ({
    text,
    now: byText.get(text) ?? 0,
    ...(before && { before: before.byText.get(text) ?? 0 }),
  }));
  return { ...rest, rows, margin: Math.max(rest.margin, before?.margin ?? 0) };
}
