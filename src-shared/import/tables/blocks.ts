import { assertDefined } from '../../util/result';
import { plainForm } from '../../util/words';
import { cellAt, filledCells, type SheetRow } from '../sheets/sheet';
import { type RowBlock } from './cells';
import { isKey, isKeyHeading, isRemarkHeading, isResultHeading } from './headings';
import { isLegendHeader, isProse, labelled, namedKeyColumn, unnamedStart } from './lines';

const SIGNED = /^[+−–-]/;

/** A line such as `+1, Veterans`, set apart below a table whose own rolls have no signs. */
function isModifier(key: string, block: RowBlock): boolean {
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

/** When there is a real table too, these lists become its notes. */
function withoutAsides(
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

type Start = NonNullable<ReturnType<typeof unnamedStart>>;

function startAt(rows: readonly SheetRow[], at: number): Start | null {
  const keyColumn = namedKeyColumn(rows, at);
  return keyColumn === null ? unnamedStart(rows, at) : { keyColumn, hasHeader: true };
}

/**
 * A new table needs a clear sign of its start. A row that only looks odd is a mistake in this one.
 */
function restartAt(
  rows: readonly SheetRow[],
  at: number,
  block: RowBlock,
  afterLoose: boolean,
): Start | null {
  const row = rows[at];
  if (!row || block.rows.length === 0) return null;
  const key = cellAt(row, block.keyColumn);
  const apart = row.afterGap || afterLoose;
  if (isKey(key)) {
    if (apart && row.cells.slice(0, block.keyColumn).some(isKeyHeading)) return startAt(rows, at);
    return afterLoose && block.keys.has(key) && !SIGNED.test(key)
      ? { keyColumn: block.keyColumn, hasHeader: false }
      : null;
  }
  const start = startAt(rows, at);
  if (!start) return null;
  const heading = cellAt(row, start.keyColumn);
  const familiar =
    (isKeyHeading(heading) && (apart || start.keyColumn === block.keyColumn)) ||
    (heading !== '' && heading === cellAt(block.header, block.keyColumn));
  if (familiar) return start;
  const fresh =
    afterLoose ||
    row.cells.some(isResultHeading) ||
    block.keys.has(cellAt(rows[at + 1], start.keyColumn));
  return apart && fresh && (start.hasHeader || start.keyColumn !== block.keyColumn) ? start : null;
}

/** A line between the header and the rows: a rule, units in brackets, or the header's second half. */
function absorbUnderHeader(block: RowBlock, row: SheetRow): boolean {
  const { header, keyColumn } = block;
  if (!header || block.rows.length > 0) return false;
  if (filledCells(row).every((cell) => /^(?:[-–—=_:]+|[([]\D*[)\]])$/.test(cell))) return true;
  const spanned = (column: number): boolean =>
    ['', cellAt(header, column - 1)].includes(cellAt(header, column));
  const adds = row.cells.some((cell, column) => cell !== '' && spanned(column));
  if (cellAt(row, keyColumn) !== '' || !adds) return false;
  const width = Math.max(header.cells.length, row.cells.length);
  const cells = Array.from({ length: width }, (_, at) => cellAt(row, at) || cellAt(header, at));
  block.header = { ...row, cells };
  return true;
}

/** Whether a line is one of the table's rows, be it right or mistyped, and not a note. */
function isRowOf(
  block: RowBlock,
  rows: readonly SheetRow[],
  at: number,
  attached: boolean,
): boolean {
  const row = assertDefined(rows[at], 'a row');
  const key = cellAt(row, block.keyColumn);
  const wide = filledCells(row).length > 1;
  const isTitle = namedKeyColumn(rows, at + 1) !== null;
  if (row.heading) return false;
  if (isKey(key)) return attached || (!isModifier(key, block) && (wide || !isTitle));
  if (row.cells.every((cell, column) => !cell || isRemarkHeading(cellAt(block.header, column)))) {
    return false;
  }
  const leadsOn = isKey(cellAt(rows[at + 1], block.keyColumn));
  if (wide && attached && leadsOn) return true;
  return (
    !isTitle && !isProse(row, block.keyColumn) && (attached || leadsOn || (wide && /\d/.test(key)))
  );
}

/** Splits a sheet's rows into tables. `after` holds the loose lines below the last. */
export function findBlocks(rows: readonly SheetRow[]): { blocks: RowBlock[]; after: SheetRow[] } {
  const blocks: RowBlock[] = [];
  let loose: SheetRow[] = [];
  let inLegend = false;
  const add = (block: RowBlock, row: SheetRow): void => {
    block.rows.push(row);
    block.keys.add(cellAt(row, block.keyColumn));
  };
  rows.forEach((row, at) => {
    const block = blocks.at(-1);
    inLegend = inLegend && !row.afterGap && filledCells(row).length > 1;
    if (block && (inLegend || isLegendHeader(row))) {
      inLegend = true;
      block.legend.push(row);
      return;
    }
    if (labelled(row) && !(block && isKey(cellAt(row, block.keyColumn)))) {
      loose.push(row);
      return;
    }
    const justLoose = loose.at(-1) === rows[at - 1] && at > 0;
    const start = block ? restartAt(rows, at, block, justLoose) : startAt(rows, at);
    if (start) {
      const { keyColumn, hasHeader } = start;
      const next: RowBlock = {
        before: loose,
        header: hasHeader ? row : null,
        keyColumn,
        rows: [],
        keys: new Set(),
        legend: [],
      };
      if (!hasHeader) add(next, row);
      blocks.push(next);
      loose = [];
    } else if (!block) loose.push(row);
    else if (absorbUnderHeader(block, row)) return;
    else if (isRowOf(block, rows, at, !row.afterGap && !justLoose)) add(block, row);
    else loose.push(row);
  });
  return withoutAsides(blocks, loose);
}
