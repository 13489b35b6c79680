// One table under another, told apart by a column of labels beside the rolls.
import type { Problem } from '../../util/result';
import { folded, present } from '../../util/words';
import { filledColumns, labelsDown } from '../blocks';
import { cellAt } from '../sheets/sheet';
import { withoutColumns, type Layout, type Upright } from './cells';
import { isKey } from './headings';
import { labelsIn, rollsOf, startAgain } from './rolls';

/** A table for each different label in these columns. */
function partsBy(table: Upright, columns: readonly number[]): Upright[] {
  const { header, rows, keyColumn } = withoutColumns(table, columns);
  // A label such as `2` needs its heading, to say two of what.
  const labels = columns.map((column) =>
    labelsDown(table.rows, column).map((text) =>
      isKey(text) ? `${cellAt(table.header, column)} ${text}`.trim() : text,
    ),
  );
  const parts = new Map<string, Upright>();
  rows.forEach((row, at) => {
    const label = present(labels.map((column) => column[at])).join(' ');
    const part = parts.get(folded(label)) ?? { header, rows: [], keyColumn, label };
    part.rows.push(row);
    parts.set(folded(label), part);
  });
  return [...parts.values()];
}

/** The columns that might hold the labels, alone or together, likeliest first. */
function labelColumns({ rows, keyColumn }: Upright): number[][] {
  const others = filledColumns(rows).filter((column) => column !== keyColumn);
  const left = others.filter((column) => column < keyColumn);
  const rolls = labelsIn(rows, keyColumn);
  // A column on the right is more likely a result, unless the very same rolls come round again.
  const comeRound = new Set(rolls).size * 3 <= rolls.length * 2;
  const right = comeRound ? [others.slice(left.length, left.length + 1), others.slice(-1)] : [];
  const tries = [...left.slice(0, 3).map((column) => [column]), left, ...right];
  return tries.filter(({ length }) => length > 0 && length < others.length);
}

export function stacked(table: Upright, caveats: Problem[]): Layout[] {
  for (const columns of rollsOf(table).isOrderly ? [] : labelColumns(table)) {
    const parts = partsBy(table, columns);
    const areTables =
      parts.length > 1 &&
      parts.length * 2 <= table.rows.length &&
      parts.every(({ label }) => label !== '') &&
      startAgain(parts.filter(({ rows }) => rows.length > 1));
    if (areTables) {
      return [{ id: 'stacked', label: 'a table for each label', score: 1, value: parts, caveats }];
    }
  }
  return [];
}
