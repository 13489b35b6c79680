import type { MarkerNames } from '../../rules/effectWords';
import { NO_HARM, sumEffects } from '../../rules/schema/effect';
import type { LookupTable } from '../../rules/schema/table';
import { LIMITS } from '../../util/limits';
import { memoize } from '../../util/memoize';
import { unwrap } from '../../util/result';
import { readCell } from '../cells';
import type { Forecast, Mechanic, Outcome, Strike } from '../mechanic';
import { mergeOutcomes } from '../outcomes';
import { netModifier, signed } from '../pool';
import { columnFor } from './columns';
import { cellChances } from './odds';
import { rollOnTable } from './read';

/** The units' plain values pick the column, unless it is picked by hand. */
function columnOf(table: LookupTable, { striker, target, column }: Strike): number {
  if (column !== undefined && column in table.columns) return column;
  return columnFor(table, striker.pool.base, target.pool.base);
}

/** The defender's modifiers count against the roll. */
function modifierOf({ striker, target }: Strike): number {
  return netModifier(striker.pool) - netModifier(target.pool);
}

/** Text that the rules cannot act on harms nobody: it is for the players to read. */
export function outcomeOf(table: LookupTable, text: string, markers: MarkerNames): Outcome {
  const cell = readCell(table.legend, text, markers);
  if (!cell) return { target: NO_HARM, striker: NO_HARM };
  return { target: sumEffects(cell.defender), striker: sumEffects(cell.attacker) };
}

/** A cell may name a marker in words, so its meaning also depends on the ruleset's markers. */
const forecasts = memoize<LookupTable, (markers: MarkerNames) => Map<number, Forecast>>(() =>
  memoize(() => new Map()),
);

export const rollAndLookUp: Mechanic<LookupTable> = {
  settlesBothSides: true,

  totals(table, strike) {
    const modifier = modifierOf(strike);
    const roll = modifier === 0 ? table.dice : `${table.dice} ${signed(modifier)}`;
    const column = table.columns.length > 1 ? ` on ${table.columns[columnOf(table, strike)]}` : '';
    return { striker: roll + column, target: 'no roll' };
  },

  *resolve(table, strike, { markers }) {
    const working = yield* rollOnTable(table, {
      who: strike.striker.name,
      purpose: 'attack',
      modifier: modifierOf(strike),
      column: columnOf(table, strike),
    });
    return { ...outcomeOf(table, working.text, markers), working, score: working.total };
  },

  forecast(table, strike, { markers }) {
    const [column, modifier] = [columnOf(table, strike), modifierOf(strike)];
    const key = modifier * LIMITS.tableColumns + column;
    const held = forecasts(table)(markers);
    let forecast = held.get(key);
    if (!forecast) {
      const outcomes = unwrap(cellChances(table, column, modifier)).map(
        ({ text, probability }) => ({
          ...outcomeOf(table, text, markers),
          probability,
        }),
      );
      held.set(key, (forecast = { outcomes: mergeOutcomes(outcomes), margin: 0 }));
    }
    return forecast;
  },
};
