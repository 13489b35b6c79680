import { columnLabelled } from '#shared/combat/lookup/columns';
import type { LookupTable } from '#shared/combat/lookup/table';
import { readTotal, rollOnTable } from '#shared/combat/lookup/working';
import { ofKind } from '#shared/combat/mechanics';
import { type OneRollTable, type PowerRow, powerRow } from '#shared/combat/oneRoll/table';
import { parseExpression } from '#shared/dice/expression';
import { seededChance } from '#shared/dice/generator';
import { rollOut } from '#shared/dice/roll';
import { shippedTables } from '#shared/files/shippedRules';
import { isRemarkHeading } from '#shared/import/tables/headings';
import { LIMITS } from '#shared/util/limits';
import { type Result, fail, ok } from '#shared/util/result';
import { listed, quoted } from '#shared/util/words';
import { type OutputOptions, print, refuse, warn } from '../output';
import { numbersIn, parseRange, parseWhole } from './numbers';
import type { TableOptions } from './readTable';
import { findPart } from './sources';

// The commands that read a row of a table: `lookup` by a total, and `one-roll` by attack power.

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

export function lookup(table: LookupTable, options: LookupOptions): void {
  const read = consult(table, options);
  if (!read.ok) return refuse(read, options.table);
  const { total, column, row, text } = read.value;
  if (row === null)
    warn({ code: 'gap', message: `No row covers the total ${total}.` }, options.table);
  print({ total, column, text }, options, () => `${total} on ${column}: ${text || '(nothing)'}`);
}

export interface OneRollOptions extends OutputOptions {
  power: string;
  table: string;
  name?: string;
}

const MOST_POWER = 1_000_000;

function parsePowers(text: string): Result<number[]> {
  const range = parseRange(text);
  if (!range) {
    const message = `${quoted(text)} is not a whole number of AP, or a rising range such as 5-50.`;
    return fail('bad-option', message, '--power');
  }
  if (range.most > MOST_POWER || range.most - range.least > LIMITS.tableRows) {
    return fail('limit', 'The limits are 1,000,000 AP and a range of 1,000.', '--power');
  }
  return ok(numbersIn(range));
}

function describeRows({ name, shares }: OneRollTable, rows: PowerRow[]): string {
  const grid = [
    ['AP', ...shares.map((_, at) => String(at + 1)), 'Mean', 'SD', 'RSD'],
    ...rows.map(({ power, damage, mean, sd, rsd }) => [
      ...[power, ...damage].map(String),
      ...[mean.toFixed(1), sd.toFixed(1), `${Math.round(rsd * 100)}%`],
    ]),
  ];
  const widths = grid[0]?.map((_, at) => Math.max(...grid.map((row) => row[at]?.length ?? 0)));
  const lines = grid.map((row) =>
    row.map((cell, at) => cell.padStart(widths?.[at] ?? 0)).join('  '),
  );
  return [`${name}: damage for each roll of a d${shares.length}`, ...lines].join('\n');
}

export async function oneRollCommand(options: OneRollOptions): Promise<void> {
  const powers = parsePowers(options.power);
  if (!powers.ok) return refuse(powers);
  const table = await findPart(
    {
      noun: 'one-roll table',
      shipped: ofKind(shippedTables(), 'oneRoll'),
      within: ({ tables, combat }) => ({
        parts: ofKind(tables, 'oneRoll'),
        inUse: combat.melee,
      }),
    },
    options.table,
    options.name,
  );
  if (!table.ok) return refuse(table, options.table);
  const rows = powers.value.map((power) => powerRow(table.value, power));
  print({ rows }, options, () => describeRows(table.value, rows));
}
