import { expose } from 'comlink';
import type { CombatRules, Forecast, Strike } from '#shared/combat/mechanic';
import { type Table, mechanicOf } from '#shared/combat/mechanics';

function forecastInFull(table: Table, strike: Strike, rules: CombatRules): Forecast {
  return mechanicOf(table).forecast(table, strike, rules, 'full');
}

export type ForecastJob = typeof forecastInFull;

expose(forecastInFull);
