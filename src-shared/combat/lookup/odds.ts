import { type Distribution, distributionOf } from '../../dice/distribution';
import { parseExpression } from '../../dice/expression';
import type { LookupTable } from '../../rules/schema/table';
import { recentValues } from '../../util/memoize';
import { type Result, ok } from '../../util/result';
import { rowFor } from './read';

const totalsCache = recentValues<Result<Distribution>>(16);

/** The totals that a table's dice can roll, or what is wrong with the dice. */
export function totalsOf({ dice }: LookupTable): Result<Distribution> {
  return totalsCache(dice, () => {
    const expression = parseExpression(dice);
    return expression.ok ? ok(distributionOf(expression.value)) : expression;
  });
}

/** The exact chance of each row, in the table's order, and of a total that falls in a gap. */
export function rowChances(
  table: LookupTable,
  modifier = 0,
): Result<{ rows: number[]; gap: number }> {
  const totals = totalsOf(table);
  if (!totals.ok) return totals;
  const chances = { rows: table.rows.map(() => 0), gap: 0 };
  for (const { value, probability } of totals.value) {
    const row = rowFor(table, value + modifier);
    if (row < 0) chances.gap += probability;
    else chances.rows[row] = (chances.rows[row] ?? 0) + probability;
  }
  return ok(chances);
}

/** The exact chance of each text in one column. A gap reads as empty text. */
export function cellChances(
  table: LookupTable,
  column: number,
  modifier = 0,
): Result<{ text: string; probability: number }[]> {
  const chances = rowChances(table, modifier);
  if (!chances.ok) return chances;
  const byText = new Map<string, number>();
  [...chances.value.rows, chances.value.gap].forEach((probability, row) => {
    const text = table.rows[row]?.cells[column] ?? '';
    if (probability > 0) byText.set(text, (byText.get(text) ?? 0) + probability);
  });
  return ok([...byText].map(([text, probability]) => ({ text, probability })));
}
