import { effectsByTarget } from '../../combat/groups/rows';
import { makeSpan } from '../../dice/span';
import type { MarkerNames } from '../../rules/effectWords';
import { describeEffects } from '../../rules/schema/effect';
import type { GroupsTable, LookupTable, Table } from '../../rules/schema/table';
import { type Block, caption, prose, together } from '../layout/blocks';
import { type Grid, figures, grid } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { legendBlocks } from './legend';
import { damageGrid, sharesNote } from './oneRoll';

function groupsGrid(table: GroupsTable, markers: MarkerNames, size: number): Grid {
  return {
    columns: [
      { ...figures('Target'), face: 'bold', size, fixed: size * 6 },
      { head: 'Each group earns', grows: true, size },
    ],
    rows: [...effectsByTarget(table)].map(([target, effects]) => [
      `${target}`,
      describeEffects(effects, markers),
    ]),
  };
}

function lookupGrid({ dice, columns, rows }: LookupTable, size: number): Grid {
  const wordy =
    columns.length === 1 || rows.some(({ cells }) => cells.some(({ length }) => length > 14));
  return {
    columns: [
      { ...figures(dice), face: 'bold', size, fixed: columns.length === 1 ? size * 6 : undefined },
      ...columns.map((head) => ({
        head,
        size,
        grows: true,
        align: wordy ? ('left' as const) : ('centre' as const),
      })),
    ],
    rows: rows.map((row) => [makeSpan(row), ...row.cells]),
  };
}

export function gridOf(table: Table, markers: MarkerNames, size = 9): Grid {
  switch (table.mechanic) {
    case 'groups':
      return groupsGrid(table, markers, size);
    case 'lookup':
      return lookupGrid(table, size);
    case 'oneRoll':
      return damageGrid(table, size > 9 ? size : SMALL);
  }
}

/** A table with its name, its legend and its author's notes. */
export function tableBlock(table: Table, markers: MarkerNames, size?: number, named = true): Block {
  return together(
    [
      ...(named ? [caption([{ bold: table.name }])] : []),
      grid(gridOf(table, markers, size)),
      ...(table.mechanic === 'lookup' ? legendBlocks(table, markers) : []),
      ...(table.mechanic === 'oneRoll' ? [sharesNote(table)] : []),
      ...prose(table.notes, { size: SMALL, gap: 2 }),
    ],
    420,
  );
}
