import {
  isWorthAsking,
  valuesNeeded,
  type Needs,
  type Role,
} from '#shared/battle/battlefield/table/needs';
import { withValue } from '#shared/battle/battlefield/table/offers';
import { baseValue, type FightFacts } from '#shared/battle/fighting/values';
import type { Situation } from '#shared/battle/state/state';
import { inputOf, isYesOrNo, readablesOf, type Readable } from '#shared/rules/formulas/inputs';
import type { StatedFacts } from '#shared/rules/schema/order';
import { NEIGHBOUR_COUNTS } from '#shared/rules/schema/values';

/** A number that the umpire can change for one roll. */
export interface StatedFigure {
  label: string;
  amount: number;
  /** A stat may be a fraction, or below 0. */
  isStat?: boolean;
  /** The combatant's facts with this figure changed. */
  changed: (amount: number) => StatedFacts;
}

/** Whether it is typed. What is ticked is not, nor what the score already says of a unit. */
function isTyped({ ruleset }: Situation, value: Readable, role: Role, isBare: boolean): boolean {
  const { kind, id } = value;
  if (kind === 'pool' || isYesOrNo(value) || (kind === 'builtIn' && id === 'morale')) return false;
  if (kind === 'counter') {
    return isBare && ruleset.counters.some((one) => one.id === id && one.of === 'unit');
  }
  if (kind !== 'fact' || id in NEIGHBOUR_COUNTS) return true;
  return id === 'moved' ? role === 'own' : isBare && (id === 'sp' || id === 'startSp');
}

/** All that formulas read of one combatant, besides its attack and its Morale. */
export function figuresRead(
  view: Situation,
  fight: FightFacts,
  needs: Needs,
  role: Role,
  stated: StatedFacts,
): StatedFigure[] {
  const part = role === 'own' ? 'attacker' : 'defender';
  const needed = valuesNeeded(needs, role);
  // In the ruleset's order, so that both combatants list theirs alike.
  return readablesOf(view.ruleset)
    .filter(({ kind, id }) => needed.some((one) => one.kind === kind && one.id === id))
    .filter(({ kind, id }) => kind !== 'fact' || isWorthAsking(view.ruleset, id))
    .filter((value) => isTyped(view, value, role, fight[part].unit === null))
    .map((value) => ({
      label: value.name,
      amount: baseValue(view, fight, inputOf(part, value)),
      isStat: value.kind === 'stat',
      changed: (amount) => withValue(stated, value.id, amount),
    }));
}
