import { z } from 'zod';
import { parseExpression, rollExpression } from '../../dice/expression';
import type { Rolling } from '../../dice/roll';
import { makeSpan } from '../../dice/span';
import { meansNothing } from '../../rules/effectWords';
import { rolledDice } from '../../rules/schema/fields';
import { unwrap } from '../../util/result';
import { readCell } from '../cells';
import type { WorkingFormat } from '../mechanic';
import { signed } from '../pool';
import { type WorkingStep, handful, natureOfEffects } from '../views';
import { type LookupTable, rowFor } from './table';

export const lookupBreakdownSchema = z.strictObject({
  mechanic: z.literal('lookup'),
  table: z.string(),
  /** One entry for each kind of die in the expression. */
  rolls: z.array(z.strictObject({ faces: z.int(), dice: rolledDice })),
  modifier: z.int(),
  total: z.int(),
  column: z.string(),
  /** The row's label, such as `5+`; `null` when the total falls in a gap. */
  row: z.string().nullable(),
  text: z.string(),
});
export type LookupBreakdown = z.infer<typeof lookupBreakdownSchema>;

/** What the table says for a total that is already modified. */
export function readTotal(
  table: LookupTable,
  total: number,
  column: number,
): Pick<LookupBreakdown, 'total' | 'column' | 'row' | 'text'> {
  const row = table.rows[rowFor(table, total)];
  return {
    total,
    column: table.columns[column] ?? '',
    row: row ? makeSpan(row) : null,
    text: row?.cells[column] ?? '',
  };
}

/** Rolls a table's dice, which must be valid, and reads the first column unless told another. */
export function* rollOnTable(
  table: LookupTable,
  roll: { who: string; purpose: string; modifier: number; column?: number },
): Rolling<LookupBreakdown> {
  const { who, purpose, modifier, column = 0 } = roll;
  const { rolls, total } = yield* rollExpression(unwrap(parseExpression(table.dice)), who, purpose);
  const reading = readTotal(table, total + modifier, column);
  return { mechanic: 'lookup', table: table.name, rolls, modifier, ...reading };
}

export const lookupWorking: WorkingFormat<LookupTable, LookupBreakdown> = {
  schema: lookupBreakdownSchema,

  dice: ({ rolls }) => rolls,

  view({ table, rolls, modifier, total, row, column, text }) {
    const handfuls = rolls.map(({ dice, faces }) => handful(`d${faces}`, dice, faces));
    const comesTo = [`${modifier === 0 ? '' : signed(modifier)} = `, { bold: `${total}` }];
    // The only column of a plain table is headed with a word, and is not worth naming.
    const odds = /\d/.test(column) ? ` at ${column}` : '';
    const steps: WorkingStep[] = [
      ...handfuls.map((one): WorkingStep => ({
        kind: 'dice',
        handful: one,
        after: one === handfuls.at(-1) ? comesTo : undefined,
      })),
      { kind: 'reading', label: `${table}: ${row ?? 'no row'}${odds}`, text: text || 'No effect' },
    ];
    return { showsPools: true, steps, handfuls };
  },

  nature({ text }, markers, table) {
    if (meansNothing(text)) return 'nothing';
    const cell = table && readCell(table.legend, text, markers);
    const effects = cell ? [...cell.attacker, ...cell.defender] : [];
    return effects.length === 0 ? 'words' : natureOfEffects(effects);
  },
};
