import { plainStrike } from '#shared/combat/mechanic';
import { mechanicOf } from '#shared/combat/mechanics';
import { describeHarm } from '#shared/rules/schema/effect';
import type { Study, StudySubject } from './study';

export interface RollValues {
  attack: number;
  defence: number;
  /** For a table with columns. A `null` column is the one that the two values pick. */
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

function sideOf({ table, rules }: StudySubject, roll: RollValues): Side {
  const byText = new Map<string, number>();
  const add = (text: string, probability: number): void => {
    byText.set(text, (byText.get(text) ?? 0) + probability);
  };
  const mechanic = mechanicOf(table);
  if (mechanic.columns) {
    const strike = plainStrike(roll.attack, roll.defence, roll.modifier);
    const picked = { ...strike, column: roll.column ?? undefined };
    const { column, results } = mechanic.columns.chances(table, picked, rules.markers);
    for (const { text, probability } of results) add(text, probability);
    const labels = mechanic.columns.labels(table);
    return { byText, column: labels.length > 1 ? (labels[column] ?? null) : null, margin: 0 };
  }
  const strike = plainStrike(roll.attack, roll.defence);
  const { outcomes, margin } = mechanic.forecast(table, strike, rules, 'full');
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
