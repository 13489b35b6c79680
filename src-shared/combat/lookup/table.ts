import { z } from 'zod';
import { type Distribution, distributionOf } from '../../dice/distribution';
import { parseExpression } from '../../dice/expression';
import { highEnd, lowEnd } from '../../dice/span';
import type { MarkerNames } from '../../rules/effectWords';
import { NO_HARM, type Shot, sumEffects } from '../../rules/schema/effect';
import { id, name, notes, whole } from '../../rules/schema/fields';
import { LIMITS } from '../../util/limits';
import { memoize, recentValues } from '../../util/memoize';
import { type Result, ok, unwrap } from '../../util/result';
import { legendEntry, legendSchema, readCell } from '../cells';
import { mergeChances } from '../forecasts';
import type { Outcome } from '../mechanic';
import type { TextChance } from '../views';

/** `null` leaves that end of the row open. */
const bound = whole(-1_000_000, 1_000_000).nullable();

/** Roll and look up: a total picks the row, and the legend says what the cell's text means. */
export const lookupTableSchema = z.strictObject({
  id,
  name,
  mechanic: z.literal('lookup'),
  /** A dice expression, such as `2d6`. */
  dice: z.string().max(200),
  columns: z.array(z.string().max(200)).min(1).max(LIMITS.tableColumns),
  rows: z
    .array(z.strictObject({ from: bound, to: bound, cells: z.array(z.string()) }))
    .min(1)
    .max(LIMITS.tableRows),
  legend: legendSchema.default([]),
  notes,
});
export type LookupTable = z.infer<typeof lookupTableSchema>;

/** The first row that covers a total. Beyond either end it is the end row; in a gap, -1. */
export function rowFor({ rows }: LookupTable, total: number): number {
  const covering = (value: number): number =>
    rows.findIndex((row) => lowEnd(row) <= value && value <= highEnd(row));
  const row = covering(total);
  if (row >= 0) return row;
  const [least, most] = [Math.min(...rows.map(lowEnd)), Math.max(...rows.map(highEnd))];
  return covering(Math.max(least, Math.min(total, most)));
}

/** Text that the rules cannot act on harms nobody: it is for the players to read. */
export function outcomeOf(table: LookupTable, text: string, markers: MarkerNames): Outcome {
  const cell = readCell(table.legend, text, markers);
  if (!cell) return { target: NO_HARM, striker: NO_HARM };
  return { target: sumEffects(cell.defender), striker: sumEffects(cell.attacker) };
}

/** Where the legend says that a cell brings planned fire down. */
export function shotOf(table: LookupTable, text: string): Shot | null {
  return legendEntry(table.legend, text)?.shot ?? null;
}

/** Each different text in its cells, in the order of first use. */
export const textsOf = memoize(({ rows }: LookupTable): string[] => [
  ...new Set(rows.flatMap(({ cells }) => cells)),
]);

const totalsCache = recentValues<Result<Distribution>>(16);

/** The totals that a table's dice can roll, or what is wrong with the dice. */
export function totalsOf({ dice }: LookupTable): Result<Distribution> {
  return totalsCache(dice, () => {
    const expression = parseExpression(dice);
    return expression.ok ? ok(distributionOf(expression.value)) : expression;
  });
}

/** The exact chance of each text in one column, whose dice must be valid. A gap reads as empty text. */
export function cellChances(table: LookupTable, column: number, modifier: number): TextChance[] {
  const chances = table.rows.map(({ cells }) => ({ text: cells[column] ?? '', probability: 0 }));
  const gap = { text: '', probability: 0 };
  for (const { value, probability } of unwrap(totalsOf(table))) {
    (chances[rowFor(table, value + modifier)] ?? gap).probability += probability;
  }
  const possible = [...chances, gap].filter(({ probability }) => probability > 0);
  return mergeChances(possible, ({ text }) => text);
}
