import { type SheetRow, filledCells } from '../sheets/sheet';
import { cellAt } from './cells';
import { isKey, isKeyHeading, isResultHeading } from './headings';
import { isLegendHeader, isProse, labelled, namedKeyColumn, unnamedStart } from './lines';

/** A run of rows under one header, with the loose lines that came before it. */
export interface Block {
  before: SheetRow[];
  header: SheetRow | null;
  keyColumn: number;
  rows: SheetRow[];
  legend: SheetRow[];
}

type Start = NonNullable<ReturnType<typeof unnamedStart>>;

function startAt(rows: readonly SheetRow[], at: number): Start | null {
  const keyColumn = namedKeyColumn(rows, at);
  return keyColumn === null ? unnamedStart(rows, at) : { keyColumn, hasHeader: true };
}

/** Inside a table, a new one needs a clear sign: a row that only looks odd is a mistake in this one. */
function restartAt(
  rows: readonly SheetRow[],
  at: number,
  block: Block,
  loose: number,
): Start | null {
  const row = rows[at];
  if (!row || block.rows.length === 0) return null;
  const key = cellAt(row, block.keyColumn);
  const seen = (text: string): boolean =>
    block.rows.some((old) => cellAt(old, block.keyColumn) === text);
  const apart = row.afterGap || loose > 0;
  if (isKey(key)) {
    if (apart && row.cells.slice(0, block.keyColumn).some(isKeyHeading)) return startAt(rows, at);
    return loose > 0 && seen(key) ? { keyColumn: block.keyColumn, hasHeader: false } : null;
  }
  const start = startAt(rows, at);
  if (!start) return null;
  const heading = cellAt(row, start.keyColumn);
  const familiar =
    (isKeyHeading(heading) && (apart || start.keyColumn === block.keyColumn)) ||
    (heading !== '' && heading === cellAt(block.header, block.keyColumn));
  if (familiar) return start;
  const fresh =
    loose > 0 || row.cells.some(isResultHeading) || seen(cellAt(rows[at + 1], start.keyColumn));
  return apart && fresh && (start.hasHeader || start.keyColumn !== block.keyColumn) ? start : null;
}

/** A line between the header and the rows: a rule, units in brackets, or the header's second half. */
function absorbUnderHeader(block: Block, row: SheetRow): boolean {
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

/** Splits a sheet's rows into tables. `after` holds the loose lines below the last. */
export function findBlocks(rows: readonly SheetRow[]): { blocks: Block[]; after: SheetRow[] } {
  const blocks: Block[] = [];
  let loose: SheetRow[] = [];
  let inLegend = false;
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
    const start = block ? restartAt(rows, at, block, loose.length) : startAt(rows, at);
    if (start) {
      const [header, first] = start.hasHeader ? [row, []] : [null, [row]];
      blocks.push({ before: loose, header, keyColumn: start.keyColumn, rows: first, legend: [] });
      loose = [];
    } else if (!block) loose.push(row);
    else if (!absorbUnderHeader(block, row)) {
      const { keyColumn } = block;
      const key = cellAt(row, keyColumn);
      const wide = filledCells(row).length > 1;
      const attached = !row.afterGap && loose.length === 0;
      const leadsOn = isKey(cellAt(rows[at + 1], keyColumn)) || (wide && /\d/.test(key));
      const isRow = isKey(key)
        ? !row.heading && (wide || attached || namedKeyColumn(rows, at + 1) === null)
        : !isProse(row, keyColumn) &&
          (attached || leadsOn) &&
          namedKeyColumn(rows, at + 1) === null;
      (isRow ? block.rows : loose).push(row);
    }
  });
  return { blocks: blocks.filter((block) => block.rows.length > 0), after: loose };
}
