import { z } from 'zod';
import { distributionOf, type Distribution } from '../../dice/distribution';
import { parseExpression } from '../../dice/expression';
import { highEnd, lowEnd } from '../../dice/span';
import { meansNothing } from '../../rules/effectWords';
import type { FightRole } from '../../rules/formulas/inputs';
import { type EffectNames, type Shot } from '../../rules/schema/effect';
import { id, name, notes, whole } from '../../rules/schema/fields';
import { LIMITS } from '../../util/limits';
import { memoize, memoizePair, recentValues } from '../../util/memoize';
import { ok, unwrap, type Result } from '../../util/result';
import { plainForm } from '../../util/words';
import { joinCells, legendEntry, legendSchema, readTableCell, type CellEffects } from '../cells';
import { mergeChances } from '../forecasts';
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
  /** A row also gives the results of every row with lower totals. */
  cumulative: z.boolean().optional(),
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

/** The places of the rows, lowest totals first. */
const risingRows = memoize(({ rows }: LookupTable): number[] =>
  [...rows.entries()]
    .sort(([, a], [, b]) => Number(lowEnd(a) > lowEnd(b)) - Number(lowEnd(a) < lowEnd(b)))
    .map(([row]) => row),
);

/** The row for a total, after a `shift` of so many rows towards higher totals. It stops at the ends. */
export function shiftedRow(table: LookupTable, total: number, shift: number): number {
  const row = rowFor(table, total);
  if (shift === 0) return row;
  const rising = risingRows(table);
  // A total in a gap lies between two rows, and its first shift reaches the nearer.
  const below = (): number => table.rows.filter((one) => highEnd(one) < total).length;
  const from = row >= 0 ? rising.indexOf(row) : below() - Number(shift > 0);
  return rising[Math.max(0, Math.min(rising.length - 1, from + shift))] ?? row;
}

/** A cell's text and, if the table is cumulative, those of the rows with lower totals, lowest first. */
export function textsAt(table: LookupTable, row: number, column: number): string[] {
  const rising = table.cumulative ? risingRows(table) : [row];
  const rows = rising.slice(0, rising.indexOf(row) + 1);
  return rows.flatMap((one) => table.rows[one]?.cells[column] ?? []);
}

/** All that a cell gives, in the table's words. A gap reads as empty text. */
export function resultAt(table: LookupTable, row: number, column: number): string {
  const own = table.rows[row]?.cells[column] ?? '';
  if (!table.cumulative) return own;
  return (
    textsAt(table, row, column)
      .filter((text) => !meansNothing(text))
      .join(' + ') || own
  );
}

/** For a table that is read for a number. A dash is 0, and words are `null`. */
export function numberInCell(text: string): number | null {
  const figures = plainForm(text).replace(',', '.').replaceAll(' ', '');
  if (/^[+-]?(?:\d+\.?\d*|\.\d+)$/.test(figures)) return Number(figures);
  return meansNothing(text) ? 0 : null;
}

/** What each text in a table does. One that the rules cannot act on is left out, for the players to read. */
export type Meanings = ReadonlyMap<string, CellEffects>;

const meanings = memoizePair<LookupTable, EffectNames, Partial<Record<FightRole, Meanings>>>(
  () => ({}),
);

/** `to` is the one for whom the table is read. */
export function meaningsOf(
  table: LookupTable,
  names: EffectNames,
  to: FightRole = 'defender',
): Meanings {
  return (meanings(table, names)[to] ??= new Map(
    textsOf(table).flatMap((text) => {
      const cell = readTableCell(table.legend, text, names, to);
      return cell ? [[text, cell]] : [];
    }),
  ));
}

export function effectsAt(
  table: LookupTable,
  row: number,
  column: number,
  meant: Meanings,
): CellEffects {
  return joinCells(textsAt(table, row, column).flatMap((text) => meant.get(text) ?? []));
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
  const chances = table.rows.map((_, row) => ({
    text: resultAt(table, row, column),
    probability: 0,
  }));
  const gap = { text: '', probability: 0 };
  for (const { value, probability } of unwrap(totalsOf(table))) {
    (chances[rowFor(table, value + modifier)] ?? gap).probability += probability;
  }
  const possible = [...chances, gap].filter(({ probability }) => probability > 0);
  return mergeChances(possible, ({ text }) => text);
}
