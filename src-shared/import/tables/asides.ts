import { plainForm } from '../../util/words';
import type { SheetRow } from '../sheets/sheet';
import { cellAt } from './cells';
import { isKeyHeading } from './headings';
import type { RowBlock } from './types';

export const SIGNED = /^[+−–-]/;

/** A line such as `+1, Veterans`, set apart below a table whose own rolls have no signs. */
export function isModifier(key: string, block: RowBlock): boolean {
  const [first, last] = [block.rows[0], block.rows.at(-1)].map((row) =>
    cellAt(row, block.keyColumn),
  );
  if (!SIGNED.test(key) || !first || !last || SIGNED.test(first) || SIGNED.test(last)) return false;
  return Math.abs(parseInt(plainForm(key)) - parseInt(last)) !== 1;
}

/** A list of modifiers, or of details such as `Version, 2`, has numbers in it but is no table. */
function isAside({ header, keyColumn, rows, keys }: RowBlock): boolean {
  if (isKeyHeading(cellAt(header, keyColumn))) return false;
  const labelsFirst = rows.every((row) =>
    row.cells.slice(0, keyColumn).some((cell) => cell !== ''),
  );
  return labelsFirst || [...keys].every((key) => SIGNED.test(key));
}

/** Beside a true table, asides are its notes. */
export function withoutAsides(
  all: readonly RowBlock[],
  last: SheetRow[],
): { blocks: RowBlock[]; after: SheetRow[] } {
  const hasTable = all.some((block) => block.header && block.rows.length > 0 && !isAside(block));
  const blocks: RowBlock[] = [];
  let carried: SheetRow[] = [];
  for (const block of all) {
    const { before, header, rows, legend } = block;
    if (rows.length > 0 && !(hasTable && isAside(block))) {
      blocks.push({ ...block, before: carried.concat(before) });
      carried = [];
    } else for (const row of before.concat(header ?? [], rows, legend)) carried.push(row);
  }
  return { blocks, after: carried.concat(last) };
}
