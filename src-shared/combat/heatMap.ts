import type { Table } from '../rules/schema/table';
import { forecastPools } from './groups/mechanic';
import type { CombatRules, Effort, Forecast, Strike } from './mechanic';
import { mechanicOf } from './mechanics';

export const HEAT_ATTACKS: readonly number[] = Array.from({ length: 12 }, (_, at) => at + 1);
export const HEAT_DEFENCES: readonly number[] = Array.from({ length: 13 }, (_, at) => at);

export interface HeatCell {
  attack: number;
  defence: number;
  forecast: Forecast;
}

/** A fight between two bare values, with no units and no modifiers. */
export function plainStrike(attack: number, defence: number): Strike {
  const combatant = (name: string, base: number): Strike['target'] => ({
    name,
    sp: 1,
    pool: { label: name, base, modifiers: [] },
  });
  return { striker: combatant('Attack', attack), target: combatant('Defence', defence) };
}

/**
 * One row for each of `HEAT_ATTACKS` and one cell in it for each of `HEAT_DEFENCES`. A look-up
 * table must name valid dice. At `quick` effort large dice are simulated; `full` suits a worker.
 */
export function heatMap(table: Table, rules: CombatRules, effort: Effort): HeatCell[][] {
  const forecast = (attack: number, defence: number): Forecast =>
    table.mechanic === 'groups'
      ? forecastPools(table, { faces: rules.die, attack, defence }, effort, 'quick')
      : mechanicOf(table).forecast(table, plainStrike(attack, defence), rules, effort);
  const row = (attack: number): HeatCell[] =>
    HEAT_DEFENCES.map((defence) => ({
      attack,
      defence,
      forecast: forecast(attack, defence),
    }));
  // The largest pool goes first, because what is counted for it serves all the smaller ones.
  return HEAT_ATTACKS.toReversed().map(row).reverse();
}
