import { parseExpression, rollExpression } from '../../dice/expression';
import type { Rolling } from '../../dice/roll';
import { highEnd, lowEnd, makeSpan } from '../../dice/span';
import type { Shot } from '../../rules/schema/effect';
import type { LookupTable } from '../../rules/schema/table';
import { unwrap } from '../../util/result';
import type { LookupBreakdown } from '../breakdown';
import { legendEntry } from '../cells';

/** The first row that covers a total. Beyond either end it is the end row; in a gap, -1. */
export function rowFor({ rows }: LookupTable, total: number): number {
  const covering = (value: number): number =>
    rows.findIndex((row) => lowEnd(row) <= value && value <= highEnd(row));
  const row = covering(total);
  if (row >= 0) return row;
  const [least, most] = [Math.min(...rows.map(lowEnd)), Math.max(...rows.map(highEnd))];
  return covering(Math.max(least, Math.min(total, most)));
}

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

/** Where the legend says that a cell brings planned fire down. */
export function shotOf(table: LookupTable, text: string): Shot | null {
  return legendEntry(table.legend, text)?.shot ?? null;
}
