import { z } from 'zod';
import { diceOf, rollExpression } from '../../dice/expression';
import type { Rolling } from '../../dice/roll';
import { makeSpan } from '../../dice/span';
import { meansNothing } from '../../rules/effectWords';
import { rolledDice } from '../../rules/schema/fields';
import { signed } from '../../util/words';
import { readTableCell } from '../cells';
import type { WorkingFormat } from '../mechanic';
import { diceIn, handfulsIn, linesSchema, stepsIn } from '../procedure/lines';
import { handful, natureOfEffects, type WorkingStep } from '../views';
import { resultAt, rowFor, type LookupTable } from './table';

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
  /** Any further rolls that the cell called for. */
  sequels: linesSchema.optional(),
});
export type LookupBreakdown = z.infer<typeof lookupBreakdownSchema>;

/** What the table says for a total that is already modified. */
export function readTotal(
  table: LookupTable,
  total: number,
  column: number,
): Pick<LookupBreakdown, 'total' | 'column' | 'row' | 'text'> {
  const at = rowFor(table, total);
  const row = table.rows[at];
  return {
    total,
    column: table.columns[column] ?? '',
    row: row ? makeSpan(row) : null,
    text: resultAt(table, at, column),
  };
}

/** Rolls a table's dice, which must be valid, and reads the first column unless told another. */
export function* rollOnTable(
  table: LookupTable,
  roll: { who: string; purpose: string; modifier: number; column?: number },
): Rolling<LookupBreakdown> {
  const { who, purpose, modifier, column = 0 } = roll;
  const { rolls, total } = yield* rollExpression(diceOf(table), who, purpose);
  const reading = readTotal(table, total + modifier, column);
  return { mechanic: 'lookup', table: table.name, rolls, modifier, ...reading };
}

export const lookupWorking: WorkingFormat<LookupTable, LookupBreakdown> = {
  schema: lookupBreakdownSchema,

  dice: ({ rolls, sequels }) => [...rolls, ...diceIn(sequels)],

  view({ table, rolls, modifier, total, row, column, text, sequels }) {
    const handfuls = rolls.map(({ dice, faces }) =>
      handful(`${dice.length > 1 ? dice.length : ''}d${faces}`, dice, faces),
    );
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
      ...stepsIn(sequels),
    ];
    return { showsPools: true, steps, handfuls: [...handfuls, ...handfulsIn(sequels)] };
  },

  harmsStriker: () => true,

  nature({ text }, names, table) {
    if (meansNothing(text)) return 'nothing';
    const cell = table && readTableCell(table.legend, text, names);
    const effects = cell ? [...cell.attacker, ...cell.defender] : [];
    return effects.length === 0 ? 'words' : natureOfEffects(effects);
  },
};
