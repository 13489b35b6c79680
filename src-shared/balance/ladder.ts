import type { Variation } from '../playtest/playtest';
import type { Scenario } from '../rules/schema/scenario';
import { count } from '../util/lists';

export type ChangeKind = 'more' | 'fewer' | 'weaker' | 'arrival' | 'turnLimit' | 'objective';

export interface Change {
  kind: ChangeKind;
  /** How far up its ladder it is, in SP, turns or points. The scenario as it stands is at 0. */
  size: number;
  /** An instruction that a host could follow by hand. */
  text: string;
  variation: Variation;
}

/** Changes that differ only in size, smallest first. */
export type Ladder = Change[];

/** A lesson is left out, since any change could make its steps illegal. */
export function changedScenario(scenario: Scenario, { variation }: Change): Scenario {
  return { ...scenario, ...variation, lesson: null };
}

const MOST_RUNGS = 24;

/** 1 to `largest`, at wider steps if there would be too many. */
export function sizesUpTo(largest: number): number[] {
  const rungs = Math.max(0, Math.min(MOST_RUNGS, largest));
  return count(rungs).map((at) => Math.round(((at + 1) * largest) / rungs));
}
