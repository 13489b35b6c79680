import { expose } from 'comlink';
import type { CombatRules, Forecast, Strike } from '#shared/combat/mechanic';
import { mechanicOf } from '#shared/combat/mechanics';
import type { Table } from '#shared/rules/schema/table';

function forecastInFull(table: Table, strike: Strike, rules: CombatRules): Forecast {
  return mechanicOf(table).forecast(table, strike, rules, 'full');
}

export type ForecastJob = typeof forecastInFull;

expose(forecastInFull);
