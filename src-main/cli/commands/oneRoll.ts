import { type PowerRow, powerRow } from '#shared/combat/oneRoll/damage';
import { shippedOneRollTables } from '#shared/files/shipped';
import type { OneRollTable } from '#shared/rules/schema/oneRollTable';
import { LIMITS } from '#shared/util/limits';
import { type Result, fail, ok } from '#shared/util/result';
import { plainForm, quoted } from '#shared/util/words';
import { type OutputOptions, print, refuse } from '../output';
import { findPart } from './findPart';

export interface OneRollOptions extends OutputOptions {
  power: string;
  table: string;
  name?: string;
}

const MOST_POWER = 1_000_000;

function parsePowers(text: string): Result<number[]> {
  const [, first, last = first] = /^(\d+)(?: ?(?:-|\.\.) ?(\d+))?$/.exec(plainForm(text)) ?? [];
  const [least, most] = [Number(first), Number(last)];
  if (!(least <= most)) {
    const message = `${quoted(text)} is not a whole number of AP, or a rising range such as 5-50.`;
    return fail('bad-option', message, '--power');
  }
  if (most > MOST_POWER || most - least > LIMITS.tableRows) {
    return fail('limit', 'The limits are 1,000,000 AP and a range of 1,000.', '--power');
  }
  return ok(Array.from({ length: most - least + 1 }, (_, at) => least + at));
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
      shipped: shippedOneRollTables(),
      within: ({ tables, combat }) => ({
        parts: tables.filter((one) => one.mechanic === 'oneRoll'),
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
