import type { Combatant, Effort, Forecast, Outcome, Strike } from '../../combat/mechanic';
import { type Table, mechanicOf } from '../../combat/mechanics';
import type { Pool } from '../../combat/pool';
import { spLostTo } from '../../rules/schema/effect';
import type { Attack } from '../../rules/schema/modifier';
import { tableFor } from '../../rules/schema/ruleset';
import { ATTACK_RULES } from '../../rules/schema/unitType';
import { strengthOf } from '../../rules/strength';
import { getOrCompute, memoize } from '../../util/memoize';
import type { Situation } from '../state/state';
import { typeOf } from '../state/units';
import type { FightContext } from './context';
import { makePool } from './modifiers';

/** One attack, described without squares. `value` is the attacker's before any modifier. */
export interface Engagement {
  attack: Attack;
  value: number;
  attacker: FightContext;
  defender: FightContext;
  /** The table's column, when it is picked by hand. */
  column?: number | undefined;
}

/** One side's part of an engagement, ready for its mechanic. */
export interface Blow {
  attack: Attack;
  reply: boolean;
  striker: FightContext;
  target: FightContext;
  table: Table;
  strike: Strike;
}

export function moraleOf(view: Situation, { unit, morale }: FightContext): number {
  return morale ?? (unit ? typeOf(view, unit).morale : 0);
}

/** The strength of a target that is only a number: so great that no loss to it is cut short. */
const BARE_STRENGTH = 999;

/** Members are read from the view, since a party in two fights at once spends its magic dice once. */
function combatantOf(
  view: Situation,
  { name, unit, tactics }: FightContext,
  pool: Pool,
): Combatant {
  const sp = unit ? unit.sp : 0;
  const party = unit ? view.units[unit.id]?.party : undefined;
  return party || tactics ? { name, sp, pool, party, tactics } : { name, sp, pool };
}

function blowOf(view: Situation, engagement: Engagement, reply: boolean): Blow {
  const { attack, value, attacker: striker, defender: target } = engagement;
  const { ruleset } = view;
  const { label } = ATTACK_RULES[attack];
  const morale = { label: 'Morale', base: moraleOf(view, target) };
  const attacking = { attack, self: striker, enemy: target };
  const defending = { attack, self: target, enemy: striker };
  const defender = combatantOf(view, target, makePool(ruleset, 'defence', morale, defending));
  const strike = {
    striker: combatantOf(
      view,
      striker,
      makePool(ruleset, 'attack', { label, base: value }, attacking),
    ),
    target: target.unit ? defender : { ...defender, sp: BARE_STRENGTH },
    atRange: attack !== 'melee',
    column: engagement.column,
  };
  const table = tableFor(ruleset, striker.unit && typeOf(view, striker.unit), attack);
  return { attack, reply, striker, target, table, strike };
}

/** The attacker's blow and, in a melee, the defender's, both from the state before the fight. */
export function blowsOf(view: Situation, engagement: Engagement): Blow[] {
  const { attack, attacker, defender } = engagement;
  const first = blowOf(view, engagement, false);
  if (attack !== 'melee' || mechanicOf(first.table).settlesBothSides) return [first];
  const value = defender.melee ?? (defender.unit ? typeOf(view, defender.unit).melee : 0);
  if (value === 0) return [first];
  return [first, blowOf(view, { attack, value, attacker: defender, defender: attacker }, true)];
}

/** Where counters show HP, a table that speaks in SP takes this many HP for each. */
function lossScale({ ruleset }: Situation, table: Table): number {
  const { word, perSp } = strengthOf(ruleset);
  return perSp === 1 || mechanicOf(table).strength(table).word === word ? 1 : perSp;
}

export function onCounters<O extends Outcome>(view: Situation, table: Table, outcome: O): O {
  const scale = lossScale(view, table);
  const { target, striker } = outcome;
  return {
    ...outcome,
    target: { ...target, spLoss: target.spLoss * scale },
    striker: { ...striker, spLoss: striker.spLoss * scale },
  };
}

/** By scale. An equal strike then gets the same forecast object, which callers may use as a key. */
const scaledForecasts = memoize<Forecast, Map<number, Forecast>>(() => new Map());

export function forecastOnCounters(view: Situation, table: Table, forecast: Forecast): Forecast {
  const scale = lossScale(view, table);
  if (scale === 1) return forecast;
  return getOrCompute(scaledForecasts(forecast), scale, () => ({
    ...forecast,
    outcomes: forecast.outcomes.map((one) => onCounters(view, table, one)),
  }));
}

export function forecastOf(view: Situation, blow: Blow, effort: Effort = 'quick'): Forecast {
  const { table, strike } = blow;
  return forecastOnCounters(
    view,
    table,
    mechanicOf(table).forecast(table, strike, view.ruleset, effort),
  );
}

/** The SP that each combatant loses on average. Overkill does not count. */
export function expectedLosses(
  { striker, target }: Strike,
  forecast: Forecast,
): { striker: number; target: number } {
  const losses = { striker: 0, target: 0 };
  for (const outcome of forecast.outcomes) {
    const { probability } = outcome;
    losses.target += probability * spLostTo(outcome.target, target.sp, outcome.striker, striker.sp);
    losses.striker +=
      probability * spLostTo(outcome.striker, striker.sp, outcome.target, target.sp);
  }
  return losses;
}
