import { plainStrike, type CombatRules, type Effort, type Forecast, type Strike } from './mechanic';
import { mechanicOf, type Method } from './mechanics';

export const HEAT_ATTACKS: readonly number[] = Array.from({ length: 12 }, (_, at) => at + 1);
export const HEAT_DEFENCES: readonly number[] = Array.from({ length: 13 }, (_, at) => at);

/** In a grid of other values, `attack` is the one down the side and `defence` the one across. */
export interface HeatCell {
  attack: number;
  defence: number;
  forecast: Forecast;
}

/** The two values that a heat map varies, and the fight that each pair of them makes. */
export interface HeatGrid {
  down: readonly number[];
  across: readonly number[];
  strikeAt: (down: number, across: number) => Strike;
}

const POOLS: HeatGrid = { down: HEAT_ATTACKS, across: HEAT_DEFENCES, strikeAt: plainStrike };

/**
 * The odds of each cell, by row. The table or procedure must be valid. At `quick` effort large dice
 * are simulated; `full` suits a worker.
 */
export function heatMap(
  method: Method,
  rules: CombatRules,
  effort: Effort,
  { down, across, strikeAt }: HeatGrid = POOLS,
): HeatCell[][] {
  const cell = (attack: number, defence: number): HeatCell => {
    const strike = strikeAt(attack, defence);
    const forecast = mechanicOf(method).forecast(method, strike, rules, effort, 'quick');
    return { attack, defence, forecast };
  };
  const row = (attack: number): HeatCell[] => across.map((defence) => cell(attack, defence));
  // The largest pool goes first, because what is counted for it serves all the smaller ones.
  return down.toReversed().map(row).reverse();
}
