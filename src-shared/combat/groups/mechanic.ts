import { IN_SP, NO_HARM } from '../../rules/schema/effect';
import { getOrCompute, memoize } from '../../util/memoize';
import { counted } from '../../util/words';
import { mergeOutcomes } from '../forecasts';
import type { Forecast, Mechanic } from '../mechanic';
import { attackDice, defenceDice, rollPool } from '../pool';
import { groupsOdds } from './odds';
import { groupsPicks, resolveDice } from './resolve';
import { groupsRulebook } from './rulebook';
import { type GroupsTable, groupsFormat, harmOf, targetsOf } from './table';
import { type GroupsBreakdown, groupsWorking } from './working';

const forecasts = memoize<GroupsTable, Map<number, Forecast>>(() => new Map());

export const cancelAndGroup: Mechanic<GroupsTable, GroupsBreakdown> = {
  kind: 'groups',
  name: 'Cancel and group',
  table: groupsFormat,
  working: groupsWorking,
  rulebook: groupsRulebook,
  picks: groupsPicks,
  columns: null,
  parties: null,
  settlesBothSides: false,
  valuesAreDice: true,
  strength: () => IN_SP,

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

  forecast(table, { striker, target }, { die: faces }, effort, simulation = effort) {
    const attack = attackDice(striker.pool, faces);
    const defence = defenceDice(target.pool, faces);
    // The key is a number because making a string would cost more than the rest of the call.
    const efforts = (effort === 'full' ? 2 : 0) | (simulation === 'full' ? 1 : 0);
    const key = (faces << 18) | (attack << 10) | (defence << 2) | efforts;
    return getOrCompute(forecasts(table), key, () => {
      const odds = groupsOdds(targetsOf(table), { faces, attack, defence }, effort, simulation);
      const outcomes = odds.outcomes.map(({ targets, probability }) => ({
        target: harmOf(table, targets),
        striker: NO_HARM,
        probability,
      }));
      return { outcomes: mergeOutcomes(outcomes), margin: odds.margin };
    });
  },
};
