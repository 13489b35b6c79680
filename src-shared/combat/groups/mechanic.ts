import { IN_SP } from '../../rules/schema/effect';
import { memoizePair } from '../../util/memoize';
import { counted } from '../../util/words';
import type { CombatRules, Strike, TableMechanic } from '../mechanic';
import { attackDice, defenceDice } from '../pool';
import { compile } from '../procedure/compile';
import type { Program } from '../procedure/program';
import { runStrike, strikeOdds } from '../procedure/strikes';
import { cancelAndGroupSteps } from '../procedure/usual';
import { groupsPicks, groupsResolution } from './resolve';
import { groupsRulebook } from './rulebook';
import { groupsFormat, type GroupsTable } from './table';
import { groupsWorking, type GroupsBreakdown } from './working';

const programs = memoizePair<GroupsTable, CombatRules, Map<number, Program>>(() => new Map());

/** The table's usual procedure, for pools of these sizes. */
function programFor(
  table: GroupsTable,
  rules: CombatRules,
  attack: number,
  defence: number,
): Program {
  // The key is a number because making a string would cost more than the rest of the call.
  const key = (attack << 8) | defence;
  const known = programs(table, rules);
  let program = known.get(key);
  if (!program) {
    program = compile(cancelAndGroupSteps(table.id, attack, defence), rules, table);
    known.set(key, program);
  }
  return program;
}

function programOfStrike(
  table: GroupsTable,
  { striker, target }: Strike,
  rules: CombatRules,
): Program {
  return programFor(
    table,
    rules,
    attackDice(striker.pool, rules.die),
    defenceDice(target.pool, rules.die),
  );
}

export const cancelAndGroup: TableMechanic<GroupsTable, GroupsBreakdown> = {
  kind: 'groups',
  name: 'Cancel and group',
  table: groupsFormat,
  working: groupsWorking,
  rulebook: groupsRulebook,
  picks: groupsPicks,
  columns: null,
  parties: null,
  reply: () => 'simultaneous',
  reads: (table, rules) => programFor(table, rules, 0, 0).inputs,
  valuesAreDice: true,
  strength: () => IN_SP,

  totals: (_table, { striker, target }, { die }) => ({
    striker: counted(attackDice(striker.pool, die), 'die', 'dice'),
    target: counted(defenceDice(target.pool, die), 'die', 'dice'),
  }),

  *resolve(table, strike, rules) {
    return groupsResolution(
      table,
      rules,
      yield* runStrike(programOfStrike(table, strike, rules), strike),
    );
  },

  forecast: (table, strike, rules, effort, simulation) =>
    strikeOdds(programOfStrike(table, strike, rules), strike, effort, simulation),
};
