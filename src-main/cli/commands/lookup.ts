import { columnLabelled } from '#shared/combat/lookup/columns';
import { readTotal, rollOnTable } from '#shared/combat/lookup/read';
import { parseExpression } from '#shared/dice/expression';
import { seededChance } from '#shared/dice/generator';
import { rollOut } from '#shared/dice/roll';
import { isRemarkHeading } from '#shared/import/tables/headings';
import type { LookupTable } from '#shared/rules/schema/table';
import { type Result, fail, ok } from '#shared/util/result';
import { listed, quoted } from '#shared/util/words';
import { print, refuse, warn } from '../output';
import { parseWhole } from './numbers';
import { type TableOptions, loadTable } from './readTable';

export interface LookupOptions extends TableOptions {
  total?: string;
  seed?: string;
  modifier?: string;
}

type Read = ReturnType<typeof readTotal>;

/** With no label, the only column that is not one of remarks. */
function pickColumn(table: LookupTable, label: string | undefined): Result<number> {
  const results = table.columns.filter((column) => !isRemarkHeading(column));
  const wanted = label ?? (results.length <= 1 ? (results[0] ?? table.columns[0]) : undefined);
  const column = wanted === undefined ? -1 : columnLabelled(table, wanted);
  if (column >= 0) return ok(column);
  const cause =
    label === undefined ? 'The table has several columns.' : `There is no column ${quoted(label)}.`;
  return fail(
    'which-column',
    `${cause} Use --column with ${listed(table.columns.map(quoted), 'or')}.`,
  );
}

function roll(
  table: LookupTable,
  column: number,
  seedText: string,
  options: LookupOptions,
): Result<Read> {
  const seed = parseWhole(seedText, '--seed');
  if (!seed.ok) return seed;
  const modifier = parseWhole(options.modifier ?? '0', '--modifier', [-1_000_000, 1_000_000]);
  if (!modifier.ok) return modifier;
  const dice = options.dice ?? table.dice;
  if (dice === '')
    return fail('no-dice', 'The table names no dice. Use --dice, such as --dice 2d6, or --total.');
  const expression = parseExpression(dice);
  if (!expression.ok) return expression;
  const request = { who: table.name, purpose: 'look-up', modifier: modifier.value, column };
  return ok(rollOut(rollOnTable({ ...table, dice }, request), seededChance(seed.value)));
}

function consult(table: LookupTable, options: LookupOptions): Result<Read> {
  const column = pickColumn(table, options.column);
  if (!column.ok) return column;
  if (options.seed !== undefined) return roll(table, column.value, options.seed, options);
  if (options.total === undefined) {
    return fail('bad-option', 'Use --total to read the table, or --seed to roll on it.');
  }
  const total = parseWhole(options.total, '--total');
  return total.ok ? ok(readTotal(table, total.value, column.value)) : total;
}

export async function lookup(options: LookupOptions): Promise<void> {
  const found = await loadTable(options, 'lookup');
  const read = found.ok ? consult(found.value.table, options) : found;
  if (!read.ok) return refuse(read, options.table);
  const { total, column, row, text } = read.value;
  if (row === null)
    warn({ code: 'gap', message: `No row covers the total ${total}.` }, options.table);
  print({ total, column, text }, options, () => `${total} on ${column}: ${text || '(nothing)'}`);
}
