import { meansNothing } from '../../rules/effectWords';
import { IN_SP, type EffectNames } from '../../rules/schema/effect';
import { LIMITS } from '../../util/limits';
import { groupedBy } from '../../util/lists';
import { getOrCompute, memoize, memoizePair } from '../../util/memoize';
import { assertDefined } from '../../util/result';
import { signed } from '../../util/words';
import { describeSides, parseSidedEffects, readTableCell } from '../cells';
import {
  strikeModifier,
  type CombatRules,
  type Resolution,
  type Strike,
  type TableMechanic,
} from '../mechanic';
import { valueBeforeRoll } from '../pool';
import { compile } from '../procedure/compile';
import type { Program } from '../procedure/program';
import type { Run } from '../procedure/resolve';
import { runEffects, runStrike, strikeOdds } from '../procedure/strikes';
import { tellSequels } from '../procedure/tell';
import { lookupFormat } from './checks';
import { columnFor, columnScale } from './columns';
import { lookupRulebook } from './rulebook';
import { cellChances, effectsAt, meaningsOf, resultAt, type LookupTable } from './table';
import { lookupWorking, readTotal, type LookupBreakdown } from './working';

/** The units' values pick the column, unless it is picked by hand. */
function columnOf(table: LookupTable, { striker, target, column }: Strike): number {
  if (column !== undefined && column in table.columns) return column;
  return columnFor(table, valueBeforeRoll(striker.pool), valueBeforeRoll(target.pool));
}

const programs = memoizePair<LookupTable, CombatRules, Map<number, Program>>(() => new Map());

/** The table's usual procedure: its own dice and a modifier, read in one column. */
function programFor(
  table: LookupTable,
  rules: CombatRules,
  column: number,
  modifier: number,
): Program {
  return getOrCompute(programs(table, rules), modifier * LIMITS.tableColumns + column, () => {
    const step = { table: table.id, purpose: 'attack', modifier, columnShift: column };
    return compile([{ do: 'read', ...step }], rules, table);
  });
}

function programOfStrike(table: LookupTable, strike: Strike, rules: CombatRules): Program {
  return programFor(table, rules, columnOf(table, strike), strikeModifier(strike));
}

/** A code with what it does: `D1 (defender 1 SP + Disordered)`. Words need no gloss. */
function explained(table: LookupTable, text: string, names: EffectNames): string {
  if (meansNothing(text)) return 'No effect';
  const cell = parseSidedEffects(text, names) ? null : readTableCell(table.legend, text, names);
  const parts = describeSides(cell, names);
  return parts.length > 0 ? `${text.trim()} (${parts.join('; ')})` : text.trim();
}

function resolutionOf(
  table: LookupTable,
  reading: Omit<LookupBreakdown, 'mechanic' | 'table'>,
  names: EffectNames,
  { outcome, story }: Run,
): Resolution<LookupBreakdown> {
  const sequels = tellSequels(story, names);
  const working = { mechanic: 'lookup', table: table.name, ...reading, ...sequels } as const;
  return { ...outcome, working, result: reading.text, score: reading.total };
}

/** Each different result, with a cell that gives it. */
const pickable = memoize((table: LookupTable): { text: string; row: number; column: number }[] => {
  const cells = table.rows.flatMap((_, row) =>
    table.columns.map((_heading, column) => ({ text: resultAt(table, row, column), row, column })),
  );
  return [...groupedBy(cells, ({ text }) => text).values()]
    .map(([first]) => first)
    .filter(({ text }) => text);
});

export const rollAndLookUp: TableMechanic<LookupTable, LookupBreakdown> = {
  kind: 'lookup',
  name: 'Roll and look up',
  table: lookupFormat,
  working: lookupWorking,
  rulebook: lookupRulebook,
  parties: null,
  reply: () => 'none',
  reads: (table, rules) => programFor(table, rules, 0, 0).inputs,
  valuesAreDice: false,
  strength: () => IN_SP,

  picks: {
    several: false,
    hint: '',
    results: (table) => pickable(table).map(({ text }) => text),
    *resolve(table, [place = -1], strike, rules) {
      const { text = '', row = -1, column = 0 } = pickable(table)[place] ?? {};
      const run = yield* runEffects(
        effectsAt(table, row, column, meaningsOf(table, rules)),
        strike,
        rules,
      );
      return resolutionOf(
        table,
        { rolls: [], modifier: 0, total: 0, column: '', row: null, text },
        rules,
        run,
      );
    },
  },

  columns: {
    labels: ({ columns }) => columns,
    unpicked: (table) => (columnScale(table).by === 'hand' ? 'First column' : 'Column by the odds'),
    chances(table, strike, names) {
      const column = strike.column ?? columnOf(table, strike);
      const results = cellChances(table, column, strikeModifier(strike));
      for (const result of results) result.text = explained(table, result.text, names);
      return { column, results };
    },
  },

  totals(table, strike) {
    const modifier = strikeModifier(strike);
    const roll = modifier === 0 ? table.dice : `${table.dice} ${signed(modifier)}`;
    const column = table.columns.length > 1 ? ` on ${table.columns[columnOf(table, strike)]}` : '';
    return { striker: roll + column, target: 'no roll' };
  },

  *resolve(table, strike, rules) {
    const run = yield* runStrike(programOfStrike(table, strike, rules), strike);
    const { rolls, total, cell } = assertDefined(
      run.story.find((one) => one.did === 'read'),
      'a reading',
    );
    const reading = {
      rolls,
      modifier: strikeModifier(strike),
      ...readTotal(table, total, cell.column),
    };
    return resolutionOf(table, reading, rules, run);
  },

  forecast: (table, strike, rules, effort, simulation) =>
    strikeOdds(programOfStrike(table, strike, rules), strike, effort, simulation),
};
