import type { CombatRules, Forecast, Strike } from '#shared/combat/mechanic';
import { mechanicOf, type Method } from '#shared/combat/mechanics';
import { expose } from 'comlink';

function forecastInFull(method: Method, strike: Strike, rules: CombatRules): Forecast {
  return mechanicOf(method).forecast(method, strike, rules, 'full');
}

export type ForecastJob = typeof forecastInFull;

expose(forecastInFull);
