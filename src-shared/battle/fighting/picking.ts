import { resolveDice } from '../../combat/groups/mechanic';
import { effectsByTarget, harmOf, targetsOf } from '../../combat/groups/rows';
import { outcomeOf } from '../../combat/lookup/mechanic';
import type { CombatRules, Resolution } from '../../combat/mechanic';
import type { Request, Roll } from '../../dice/requests';
import { blowFor } from '../../dice/roll';
import { describeEffects } from '../../rules/schema/effect';
import type { LookupTable, Table } from '../../rules/schema/table';
import { memoize } from '../../util/memoize';
import type { Situation } from '../state/state';

const NO_EFFECT = 'No effect';

const cellsOf = memoize(({ rows }: LookupTable): string[] =>
  [...new Set(rows.flatMap(({ cells }) => cells))].filter(Boolean),
);

/** What can be picked from a table, "No effect" first. A one-roll table has only its die to pick. */
export function resultsOn(table: Table, { markers }: CombatRules): string[] {
  if (table.mechanic === 'oneRoll') return [];
  if (table.mechanic === 'lookup') return [NO_EFFECT, ...cellsOf(table)];
  const rows = [...effectsByTarget(table)].reverse();
  return [
    NO_EFFECT,
    ...rows.map(([target, effects]) => `${describeEffects(effects, markers)} (${target}+)`),
  ];
}

function tableId(request: Request | null): string | undefined {
  return request && 'table' in request ? request.table : undefined;
}

/** The table that a roll is for, if a result can be picked from it instead. */
export function pickableTable({ ruleset }: Situation, request: Request | null): Table | null {
  const table = ruleset.tables.find(({ id }) => id === tableId(request));
  return table && table.mechanic !== 'oneRoll' ? table : null;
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
  return table.mechanic === 'lookup' && picks.length > 1 ? `${table.name} gives one result.` : null;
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

/** A groups table takes one pick for each group. */
export function resolvePicks(
  table: Table,
  picks: readonly number[],
  rules: CombatRules,
): Resolution | null {
  if (table.mechanic === 'oneRoll') return null;
  if (table.mechanic === 'lookup') {
    const text = cellsOf(table)[(picks[0] ?? 1) - 2] ?? '';
    const reading = { rolls: [], modifier: 0, total: 0, column: '', row: null, text };
    const working = { mechanic: 'lookup' as const, table: table.name, ...reading };
    return { ...outcomeOf(table, text, rules.markers), working, score: 0 };
  }
  const targets = targetsOf(table).reverse();
  const earned = picks.flatMap((pick) => targets[pick - 2] ?? []).sort((a, b) => b - a);
  const blank = resolveDice(table, [], [], rules);
  const working = { ...blank.working, groups: earned.map((target) => ({ target, dice: [] })) };
  return { ...blank, target: harmOf(table, earned), score: earned[0] ?? 0, working };
}
