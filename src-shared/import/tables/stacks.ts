// One table under another, told apart by a column of labels beside the rolls.
import type { Problem } from '../../util/result';
import { folded, present } from '../../util/words';
import { filledColumns, labelsDown } from '../blocks';
import { cellAt } from '../sheets/sheet';
import { withoutColumns, type Layout, type Upright } from './cells';
import { isKey, isUpperHeading } from './headings';
import { labelsIn, rollsOf, startAgain } from './rolls';

const MOST_PARTS = 500;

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
function labelColumns({ header, rows, keyColumn }: Upright): number[][] {
  const others = filledColumns(rows).filter(
    (column) => column !== keyColumn && !isUpperHeading(cellAt(header, column)),
  );
  const left = others.filter((column) => column < keyColumn);
  const right = [others.slice(left.length, left.length + 1), others.slice(-1)];
  const tries = [...left.slice(0, 3).map((column) => [column]), left, ...right];
  return tries.filter(({ length }) => length > 0 && length < others.length);
}

/** Whether some roll is in every part. */
function shareRoll([first, ...others]: readonly Upright[]): boolean {
  const sets = others.map(({ rows, keyColumn }) => new Set(labelsIn(rows, keyColumn)));
  const rolls = first ? labelsIn(first.rows, first.keyColumn) : [];
  return rolls.some((roll) => sets.every((set) => set.has(roll)));
}

export function stacked(table: Upright, caveats: Problem[]): Layout[] {
  for (const columns of rollsOf(table).isOrderly ? [] : labelColumns(table)) {
    const parts = partsBy(table, columns);
    const longer = parts.filter(({ rows }) => rows.length > 1);
    const areTables =
      longer.length > Math.max(1, parts.length / 2) &&
      parts.length <= MOST_PARTS &&
      parts.every(({ label }) => label !== '') &&
      startAgain(longer);
    if (!areTables) continue;
    // A column on the right is as likely a result, unless the very same rolls come round again.
    const isSure = columns.every((column) => column < table.keyColumn) || shareRoll(parts);
    const score = isSure ? 1 : 0.55;
    return [{ id: 'stacked', label: 'stacked tables', score, value: parts, caveats }];
  }
  return [];
}
