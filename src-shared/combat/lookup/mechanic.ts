import { type MarkerNames, meansNothing } from '../../rules/effectWords';
import { IN_SP } from '../../rules/schema/effect';
import { LIMITS } from '../../util/limits';
import { getOrCompute, memoize } from '../../util/memoize';
import { describeSides, parseSidedEffects, readCell } from '../cells';
import { mergeOutcomes } from '../forecasts';
import {
  type Forecast,
  type Mechanic,
  type Resolution,
  type Strike,
  strikeModifier,
} from '../mechanic';
import { signed } from '../pool';
import { lookupFormat } from './checks';
import { columnFor, columnScale } from './columns';
import { lookupRulebook } from './rulebook';
import { type LookupTable, cellChances, outcomeOf, textsOf } from './table';
import { type LookupBreakdown, lookupWorking, rollOnTable } from './working';

/** The units' plain values pick the column, unless it is picked by hand. */
function columnOf(table: LookupTable, { striker, target, column }: Strike): number {
  if (column !== undefined && column in table.columns) return column;
  return columnFor(table, striker.pool.base, target.pool.base);
}

/** A cell may name a marker in words, so its meaning also depends on the ruleset's markers. */
const forecasts = memoize<LookupTable, (markers: MarkerNames) => Map<number, Forecast>>(() =>
  memoize(() => new Map()),
);

/** A code with what it does: `D1 (defender 1 SP + Disordered)`. Words need no gloss. */
function explained(table: LookupTable, text: string, markers: MarkerNames): string {
  if (meansNothing(text)) return 'No effect';
  const cell = parseSidedEffects(text, markers) ? null : readCell(table.legend, text, markers);
  const parts = describeSides(cell, markers);
  return parts.length > 0 ? `${text.trim()} (${parts.join('; ')})` : text.trim();
}

function resolutionOf(
  table: LookupTable,
  working: LookupBreakdown,
  markers: MarkerNames,
): Resolution<LookupBreakdown> {
  const { text, total } = working;
  return { ...outcomeOf(table, text, markers), working, result: text, score: total };
}

const pickable = (table: LookupTable): string[] => textsOf(table).filter(Boolean);

export const rollAndLookUp: Mechanic<LookupTable, LookupBreakdown> = {
  kind: 'lookup',
  name: 'Roll and look up',
  table: lookupFormat,
  working: lookupWorking,
  rulebook: lookupRulebook,
  parties: null,
  settlesBothSides: true,
  valuesAreDice: false,
  strength: () => IN_SP,

  picks: {
    several: false,
    hint: '',
    results: pickable,
    resolve(table, [place = -1], { markers }) {
      const text = pickable(table)[place] ?? '';
      const reading = { rolls: [], modifier: 0, total: 0, column: '', row: null, text };
      return resolutionOf(table, { mechanic: 'lookup', table: table.name, ...reading }, markers);
    },
  },

  columns: {
    labels: ({ columns }) => columns,
    unpicked: (table) => (columnScale(table).by === 'hand' ? 'First column' : 'Column by the odds'),
    chances(table, strike, markers) {
      const column = strike.column ?? columnOf(table, strike);
      const results = cellChances(table, column, strikeModifier(strike));
      for (const result of results) result.text = explained(table, result.text, markers);
      return { column, results };
    },
  },

  totals(table, strike) {
    const modifier = strikeModifier(strike);
    const roll = modifier === 0 ? table.dice : `${table.dice} ${signed(modifier)}`;
    const column = table.columns.length > 1 ? ` on ${table.columns[columnOf(table, strike)]}` : '';
    return { striker: roll + column, target: 'no roll' };
  },

  *resolve(table, strike, { markers }) {
    const working = yield* rollOnTable(table, {
      who: strike.striker.name,
      purpose: 'attack',
      modifier: strikeModifier(strike),
      column: columnOf(table, strike),
    });
    return resolutionOf(table, working, markers);
  },

  forecast(table, strike, { markers }) {
    const [column, modifier] = [columnOf(table, strike), strikeModifier(strike)];
    const key = modifier * LIMITS.tableColumns + column;
    return getOrCompute(forecasts(table)(markers), key, () => {
      const outcomes = cellChances(table, column, modifier).map(({ text, probability }) => ({
        ...outcomeOf(table, text, markers),
        probability,
      }));
      return { outcomes: mergeOutcomes(outcomes), margin: 0 };
    });
  },
};
