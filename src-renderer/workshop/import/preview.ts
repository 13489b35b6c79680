import { makeSpan } from '#shared/combat/lookup/span';
import { type FoundTable, type Reading, columnsOf } from '#shared/files/tables/import';
import { LIMITS } from '#shared/limits';
import { type MarkerNames, makeEffects } from '#shared/model/effectWords';
import type { Table } from '#shared/model/table';
import type { Choice } from '../../ui/form/slot';

export function columnChoices(found: FoundTable): Choice<number>[] {
  return columnsOf(found).map(({ column, heading }) => ({
    value: column,
    label: heading || `Column ${column + 1}`,
  }));
}

/** The cells as they lie in the source, with the row numbers that its problems give. */
export function cellsFound(found: FoundTable): string[][] {
  const columns = columnChoices(found);
  return [
    [found.turned ? 'Column' : 'Row', ...columns.map(({ label }) => label)],
    ...found.rows.map(({ number, cells }) => [
      String(number),
      ...columns.map(({ value }) => cells[value] ?? ''),
    ]),
  ];
}

/** `row` and `column` count as in `cellsFound`. */
export function mended(found: FoundTable, row: number, column: number, text: string): FoundTable {
  const at = columnChoices(found)[column - 1]?.value ?? 0;
  const rows = found.rows.map((line, index) => {
    if (index !== row - 1) return line;
    const length = Math.max(line.cells.length, at + 1);
    return {
      ...line,
      cells: Array.from({ length }, (_, to) => (to === at ? text : (line.cells[to] ?? ''))),
    };
  });
  return { ...found, rows };
}

/** The cells that have to read as effects. Those of a look-up table may say anything. */
export function effectCells(found: FoundTable, { mechanic, resultColumns }: Reading): string[] {
  const rows = mechanic === 'groups' ? found.rows.slice(0, LIMITS.groupsRows) : [];
  return rows.flatMap(({ cells }) => resultColumns.map((column) => cells[column] ?? ''));
}

export function cellsRead(table: Table, markers: MarkerNames): string[][] {
  if (table.mechanic === 'lookup') {
    const rows = table.rows.map((row) => [makeSpan(row), ...row.cells]);
    return [[table.dice || 'Roll', ...table.columns], ...rows];
  }
  if (table.mechanic !== 'groups') return [];
  const rows = table.rows.map(({ target, effects }) => [
    `${target}`,
    makeEffects(effects, markers),
  ]);
  return [['Target', 'Result'], ...rows];
}
