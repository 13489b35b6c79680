import type { CombatRules, Resolution, Strike } from '../../combat/mechanic';
import { mechanicOf, type Method, type RollBreakdown, type Table } from '../../combat/mechanics';
import type { Request, Roll } from '../../dice/requests';
import { blowFor, type Rolling } from '../../dice/roll';
import type { Situation } from '../state/state';

/** What can be picked from a table, "No effect" first. Empty if its mechanic offers nothing. */
export function resultsOn(table: Table, rules: CombatRules): string[] {
  const { picks } = mechanicOf(table);
  return picks ? ['No effect', ...picks.results(table, rules)] : [];
}

function tableId(request: Request | null): string | undefined {
  return request && 'table' in request ? request.table : undefined;
}

export function isForMoment(request: Request | null): boolean {
  return (request && blowFor(request)?.startsWith('moment:')) ?? false;
}

/** The table that a roll is for, if a result can be picked from it instead. A moment runs it as steps, which take dice. */
export function pickableTable({ ruleset }: Situation, request: Request | null): Table | null {
  const table = ruleset.tables.find(({ id }) => id === tableId(request));
  return table && mechanicOf(table).picks && !isForMoment(request) ? table : null;
}

export function refusePicks(
  view: Situation,
  request: Request | null,
  picks: readonly number[],
): string | null {
  const table = pickableTable(view, request);
  if (!table) return 'That roll has no table to pick a result from.';
  const { length } = resultsOn(table, view.ruleset);
  if (picks.some((pick) => pick > length)) return `${table.name} has no such result.`;
  const isTooMany = picks.length > 1 && !mechanicOf(table).picks?.several;
  return isTooMany ? `${table.name} gives one result.` : null;
}

export function pickRequest(
  blow: string | undefined,
  table: string | undefined,
): Extract<Request, { kind: 'pick' }> {
  return { kind: 'pick', id: 'result', blow, table };
}

/** `picks` are places in `resultsOn`, from 1. They take the place of the blow that `request` is for. */
export function pickedRoll(request: Request, picks: readonly number[]): Roll {
  return { ...pickRequest(blowFor(request), tableId(request)), dice: [...picks], by: 'table' };
}

/** `null` if the table has changed, since the pick, to a kind that offers none. */
export function resolvePicks(
  method: Method,
  strike: Strike,
  picks: readonly number[],
  rules: CombatRules,
): Rolling<Resolution<RollBreakdown>> | null {
  // Picks count from 1, which is "No effect", and the mechanic's own results from 0.
  const places = picks.filter((pick) => pick > 1).map((pick) => pick - 2);
  return mechanicOf(method).picks?.resolve(method, places, strike, rules) ?? null;
}
