import { type CombatRules, type Effort, type Forecast, plainStrike } from './mechanic';
import { type Table, mechanicOf } from './mechanics';

export const HEAT_ATTACKS: readonly number[] = Array.from({ length: 12 }, (_, at) => at + 1);
export const HEAT_DEFENCES: readonly number[] = Array.from({ length: 13 }, (_, at) => at);

export interface HeatCell {
  attack: number;
  defence: number;
  forecast: Forecast;
}

/**
 * One row for each of `HEAT_ATTACKS` and one cell in it for each of `HEAT_DEFENCES`. The table
 * must be valid. At `quick` effort large dice are simulated; `full` suits a worker.
 */
export function heatMap(table: Table, rules: CombatRules, effort: Effort): HeatCell[][] {
  const cell = (attack: number, defence: number): HeatCell => {
    const strike = plainStrike(attack, defence);
    const forecast = mechanicOf(table).forecast(table, strike, rules, effort, 'quick');
    return { attack, defence, forecast };
  };
  const row = (attack: number): HeatCell[] => HEAT_DEFENCES.map((defence) => cell(attack, defence));
  // The largest pool goes first, because what is counted for it serves all the smaller ones.
  return HEAT_ATTACKS.toReversed().map(row).reverse();
}
