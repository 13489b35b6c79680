import type { Rolling } from '../../dice/roll';
import type { MarkerNames } from '../../rules/effectWords';
import { NO_HARM, describeEffects } from '../../rules/schema/effect';
import type { GroupsTable } from '../../rules/schema/table';
import { memoize } from '../../util/memoize';
import { counted } from '../../util/words';
import type { GroupsBreakdown } from '../breakdown';
import type { Effort, Forecast, Mechanic, Resolution } from '../mechanic';
import { mergeOutcomes } from '../outcomes';
import { groupsOdds } from './odds';
import { type Pools, attackDice, defenceDice } from './pools';
import { cancelDice, groupDice } from './resolve';
import { effectsByTarget, harmOf, targetsOf } from './rows';

/** Cancels and groups dice that are already rolled. */
export function resolveDice(
  table: GroupsTable,
  attack: number[],
  defence: number[],
  rules: { die: number; markers: MarkerNames },
): Resolution & { working: GroupsBreakdown } {
  const { cancelled, surviving } = cancelDice(attack, defence);
  const { groups, unused } = groupDice(surviving, targetsOf(table));
  const earned = groups.map(({ target }) => target);
  const rows = [...effectsByTarget(table)].map(([target, effects]) => ({
    target,
    text: describeEffects(effects, rules.markers),
  }));
  const dice = { faces: rules.die, attack, defence, cancelled, groups, unused };
  return {
    target: harmOf(table, earned),
    striker: NO_HARM,
    score: earned[0] ?? 0,
    working: { mechanic: 'groups', table: table.name, ...dice, rows },
  };
}

/** The chance of each harm, best first. The two efforts are those of `groupsOdds`. */
export function forecastPools(
  table: GroupsTable,
  pools: Pools,
  effort: Effort,
  simulation = effort,
): Forecast {
  const { outcomes, margin } = groupsOdds(targetsOf(table), pools, effort, simulation);
  const harms = outcomes.map(({ targets, probability }) => ({
    target: harmOf(table, targets),
    striker: NO_HARM,
    probability,
  }));
  return { outcomes: mergeOutcomes(harms), margin };
}

function* rollPool(who: string, purpose: string, count: number, faces: number): Rolling<number[]> {
  return count === 0
    ? []
    : yield { kind: 'dice', id: purpose, who, purpose, count, faces, pool: true };
}

const forecasts = memoize<GroupsTable, Map<number, Forecast>>(() => new Map());

export const cancelAndGroup: Mechanic<GroupsTable> = {
  settlesBothSides: false,

  totals: (_table, { striker, target }, { die }) => ({
    striker: counted(attackDice(striker.pool, die), 'die', 'dice'),
    target: counted(defenceDice(target.pool, die), 'die', 'dice'),
  }),

  *resolve(table, { striker, target }, rules) {
    const { die } = rules;
    const attack = yield* rollPool(striker.name, 'attack', attackDice(striker.pool, die), die);
    const defence = yield* rollPool(target.name, 'defence', defenceDice(target.pool, die), die);
    return resolveDice(table, attack, defence, rules);
  },

  forecast(table, { striker, target }, { die: faces }, effort) {
    const attack = attackDice(striker.pool, faces);
    const defence = defenceDice(target.pool, faces);
    // A number for a key, since the computer opponent asks millions of times.
    const key = (faces << 17) | (attack << 9) | (defence << 1) | (effort === 'full' ? 1 : 0);
    const held = forecasts(table);
    let forecast = held.get(key);
    if (!forecast)
      held.set(key, (forecast = forecastPools(table, { faces, attack, defence }, effort)));
    return forecast;
  },
};
