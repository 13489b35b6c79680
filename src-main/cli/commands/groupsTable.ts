import type { GroupsTable } from '#shared/rules/schema/table';
import { LIMITS } from '#shared/util/limits';
import { ok } from '#shared/util/result';
import { refuse } from '../output';
import { parseWhole } from './numbers';
import { type TableInRules, type TableOptions, loadTable } from './readTable';

export interface PoolOptions extends TableOptions {
  attack: string;
  defence?: string;
  die?: string;
}

/** The table and die that the options ask for, or `null` once they have been refused. */
export async function readGroupsTable(
  options: PoolOptions,
): Promise<TableInRules<GroupsTable> | null> {
  const read = await loadTable(options, 'groups');
  if (!read.ok) {
    refuse(read, options.table);
    return null;
  }
  const { table, markers } = read.value;
  const die =
    options.die === undefined
      ? ok(read.value.die)
      : parseWhole(options.die.replace(/^d/i, ''), '--die', [2, LIMITS.groupsFaces]);
  if (!die.ok) {
    refuse(die);
    return null;
  }
  return {
    table: options.cumulative ? { ...table, cumulative: true } : table,
    die: die.value,
    markers,
  };
}
