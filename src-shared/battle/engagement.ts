import type { Effort, Forecast, Strike } from '../combat/mechanic';
import { mechanicOf } from '../combat/mechanics';
import { byId } from '../model/byId';
import { spLostTo } from '../model/effect';
import type { Attack } from '../model/modifier';
import type { Table } from '../model/table';
import type { TableUse } from '../model/unitType';
import { makePool } from './modifiers';
import type { Stance } from './stance';
import type { BattleView } from './state';
import { spOf, typeOf } from './units';

/** One attack, described without squares. `value` is the attacker's before any modifier. */
export interface Engagement {
  attack: Attack;
  value: number;
  attacker: Stance;
  defender: Stance;
}

/** One side's part of an engagement, ready for its mechanic. */
export interface Blow {
  attack: Attack;
  reply: boolean;
  striker: Stance;
  target: Stance;
  table: Table;
  strike: Strike;
}

const ATTACK_RULES: Record<Attack, { label: string; use: TableUse }> = {
  melee: { label: 'Melee', use: 'melee' },
  shooting: { label: 'Shooting', use: 'shooting' },
  bombardment: { label: 'Bombard', use: 'artillery' },
  plannedFire: { label: 'Bombard', use: 'artillery' },
};

function blowOf(view: BattleView, engagement: Engagement, reply: boolean): Blow {
  const { attack, value, attacker: striker, defender: target } = engagement;
  const { ruleset } = view;
  const { label, use } = ATTACK_RULES[attack];
  const ownTable = striker.unit && typeOf(view, striker.unit).tables[use];
  const morale = { label: 'Morale', base: target.unit ? typeOf(view, target.unit).morale : 0 };
  const attacking = { attack, self: striker, enemy: target };
  const defending = { attack, self: target, enemy: striker };
  const strike = {
    striker: {
      name: striker.name,
      sp: striker.unit ? spOf(striker.unit) : 0,
      pool: makePool(ruleset, 'attack', { label, base: value }, attacking),
    },
    target: {
      name: target.name,
      sp: target.unit ? spOf(target.unit) : 0,
      pool: makePool(ruleset, 'defence', morale, defending),
    },
  };
  const table = byId(ruleset.tables, ownTable ?? ruleset.combat[use]);
  return { attack, reply, striker, target, table, strike };
}

/** The attacker's blow and, in a melee, the defender's, both from the state before the fight. */
export function blowsOf(view: BattleView, engagement: Engagement): Blow[] {
  const { attack, attacker, defender } = engagement;
  const first = blowOf(view, engagement, false);
  if (attack !== 'melee' || mechanicOf(first.table).settlesBothSides) return [first];
  const value = defender.unit ? typeOf(view, defender.unit).melee : 0;
  if (value === 0) return [first];
  return [first, blowOf(view, { attack, value, attacker: defender, defender: attacker }, true)];
}

export function forecastOf(view: BattleView, blow: Blow, effort: Effort = 'quick'): Forecast {
  return mechanicOf(blow.table).forecast(blow.table, blow.strike, view.ruleset, effort);
}

/** The SP that each party loses on average. Overkill does not count. */
export function expectedLosses(
  { striker, target }: Strike,
  forecast: Forecast,
): { striker: number; target: number } {
  const losses = { striker: 0, target: 0 };
  for (const { probability, ...harm } of forecast.outcomes) {
    losses.target += probability * spLostTo(harm.target, target.sp, harm.striker, striker.sp);
    losses.striker += probability * spLostTo(harm.striker, striker.sp, harm.target, target.sp);
  }
  return losses;
}
