import { ATTACKER_ATTACK, DEFENDER_DEFENCE, type Input } from '../rules/formulas/inputs';
import { present } from '../util/words';
import type { CombatRules, Strike } from './mechanic';
import { isProcedure, mechanicOf, type Method } from './mechanics';
import { describePool } from './pool';
import { describeValues, valuesRead } from './procedure/values';

// The values that a blow is made with, whether a table or a procedure settles it.

/** All that it reads of a fight. Any table reads an attack and a defence, besides its further rolls'. */
export function inputsOf(method: Method, rules: CombatRules): readonly Input[] {
  const read = mechanicOf(method).reads(method, rules);
  const pools = isProcedure(method) ? [] : [ATTACKER_ATTACK, DEFENDER_DEFENCE];
  return [...pools, ...read.filter(({ key }) => !pools.some((pool) => pool.key === key))];
}

/** One combatant's values, or the fight's, and what its first roll comes to. */
export interface ValueLine {
  text: string;
  total: string;
}

export function valueLines(method: Method, strike: Strike, rules: CombatRules): ValueLine[] {
  const mechanic = mechanicOf(method);
  const totals = mechanic.totals(method, strike, rules);
  const values = valuesRead(mechanic.reads(method, rules), strike);
  const lineOf = (party: 'striker' | 'target', role: Input['role']): ValueLine => {
    const { name, pool } = strike[party];
    const own = describeValues(values.filter((value) => value.role === role));
    const text = isProcedure(method)
      ? present([name, own]).join(': ')
      : present([describePool(pool), own]).join(' · ');
    return { text: own || totals[party] || !isProcedure(method) ? text : '', total: totals[party] };
  };
  const shared = { text: describeValues(values.filter(({ role }) => !role)), total: '' };
  return [lineOf('striker', 'attacker'), lineOf('target', 'defender'), shared].filter(
    ({ text }) => text,
  );
}
