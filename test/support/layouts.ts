import type { GroupsTable } from '#shared/combat/groups/table';
import { type Layout, Skirmish } from './skirmish';

/** Blue's `a` against Red's `b`. A second, distant unit keeps each army from breaking. */
export function facingOff(blue: string, red: string, more: Partial<Layout> = {}): Skirmish {
  return new Skirmish({
    ...more,
    blue: { a: blue, reserve: 'spearmen H8', ...more.blue },
    red: { b: red, rear: 'spearmen H1', ...more.red },
  });
}

/** Rules under which every groups table has these rows. */
export function everyTable(rows: GroupsTable['rows']): NonNullable<Layout['rules']> {
  return ({ tables }) => {
    for (const table of tables) if (table.mechanic === 'groups') table.rows = rows;
  };
}
