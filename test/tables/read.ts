import { makeSpan } from '#shared/dice/span';
import { importTable, type ImportOptions } from '#shared/import/tables/import';
import type { SheetTable } from '#shared/import/tables/kinds';
import { makeEffects } from '#shared/rules/effectWords';
import { describeProblem, unwrap } from '#shared/util/result';
import { readFileSync } from 'node:fs';
import { RULES } from '../combat/tables';

type Source = Uint8Array | string;

export function sample(name: string): Buffer {
  return readFileSync(new URL(`samples/${name}`, import.meta.url));
}

/** Each row as `label: cell | cell`. */
export function rowsOf(table: SheetTable): string[] {
  return table.mechanic === 'groups'
    ? table.rows.map(({ target, effects }) => `${target}: ${makeEffects(effects, RULES)}`)
    : table.rows.map((row) => `${makeSpan(row)}: ${row.cells.join(' | ')}`);
}

export async function read(
  source: Source,
  options: Partial<ImportOptions> = {},
): Promise<{ table: SheetTable; rows: string[]; warnings: string[] }> {
  const { table, warnings } = unwrap(await importTable(source, { names: RULES, ...options }));
  return { table, rows: rowsOf(table), warnings: warnings.map(describeProblem) };
}

/** Empty if the source is accepted. */
export async function mistakes(
  source: Source,
  options: Partial<ImportOptions> = {},
): Promise<string[]> {
  const result = await importTable(source, { names: RULES, ...options });
  return result.ok ? [] : result.problems.map(describeProblem);
}

export const MELEE_ROWS = ['24: 2 SP', '18: 1 SP + Retire', '12: 1 SP', '6: Disordered'];
export const NERVE_ROWS = [
  '3 or less: Flees the field',
  '4–6: Falls back',
  '7–9: –',
  '10+: Stands firm',
];
