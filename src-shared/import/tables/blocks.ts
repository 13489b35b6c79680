// Where tables begin and end. A new one needs a clear sign of its start, so a row that only looks
// odd stays in its table, to be reported there as a mistake.
import { plainForm } from '../../util/words';
import { findBlocks, isWide, type Block, type Blocks, type Line } from '../blocks';
import { cellAt, type Sheet, type SheetRow } from '../sheets/sheet';
import { isKey, isKeyHeading, isRemarkHeading, isResultHeading, spanOfLabel } from './headings';
import { overlap } from './keys';
import { isLegendHeader, isProse, isTitle, labelled } from './lines';
import { firstStart, namedColumn, type Start } from './starts';
import { straighten } from './straighten';

export type TableBlock = Block<Start>;

export const SIGNED = /^[+−–-]/;
const ROWS_RECALLED = 200;

/** Whether the block has had this roll already. Thresholds, such as `6+` and `12+`, always overlap. */
function hasKey({ rows, start }: TableBlock, key: string): boolean {
  const [first, span] = [cellAt(rows[0], start.keyColumn), key].map((one) => spanOfLabel(one));
  if (first && span && first.to !== null && overlap(first, span)) return true;
  return rows.slice(0, ROWS_RECALLED).some((row) => cellAt(row, start.keyColumn) === key);
}

function isResultIn({ rows, start }: TableBlock, text: string): boolean {
  const isAmong = ({ cells }: SheetRow): boolean => cells.includes(text, start.keyColumn + 1);
  return text !== '' && rows.slice(0, ROWS_RECALLED).some(isAmong);
}

/** A long table may go on under a repeat of its header, or end with one. */
function repeatsHeader({ row, below, afterLoose }: Line, open: TableBlock): boolean {
  if (row.afterGap || afterLoose || row.cells.join() !== open.header?.cells.join()) return false;
  return !hasKey(open, cellAt(below(1), open.start.keyColumn));
}

function nextStart(line: Line, open: TableBlock): Start | null {
  const { row, below, afterLoose } = line;
  const { keyColumn } = open.start;
  const key = cellAt(row, keyColumn);
  const apart = row.afterGap || afterLoose;
  if (isKey(key)) {
    if (apart && row.cells.slice(0, keyColumn).some(isKeyHeading)) return firstStart(line);
    const restarts = afterLoose && hasKey(open, key) && !SIGNED.test(key);
    return restarts ? { keyColumn, hasHeader: false, isPart: !row.afterGap } : null;
  }
  const start = repeatsHeader(line, open) ? null : firstStart(line);
  if (!start) return null;
  const heading = cellAt(row, start.keyColumn);
  const isFamiliar =
    (isKeyHeading(heading) && (apart || start.keyColumn === keyColumn)) ||
    (heading !== '' && heading === cellAt(open.header, keyColumn));
  if (isFamiliar) return start;
  if (open.start.isAcross && !afterLoose && row.cells.length === open.header?.cells.length)
    return null;
  const hasMoved = start.keyColumn !== keyColumn;
  const isFresh =
    afterLoose ||
    start.isAcross === true ||
    (start.hasHeader && hasMoved) ||
    row.cells.some(isResultHeading) ||
    hasKey(open, cellAt(below(1), start.keyColumn));
  return apart && isFresh && (start.hasHeader || hasMoved) ? start : null;
}

/** A line such as `+1, Veterans`, set apart below a table whose own rolls have no signs. */
function isModifier(key: string, { rows, start }: TableBlock): boolean {
  const [first, last] = [rows[0], rows.at(-1)].map((row) => cellAt(row, start.keyColumn));
  if (!SIGNED.test(key) || !first || !last || SIGNED.test(first) || SIGNED.test(last)) return false;
  return Math.abs(parseInt(plainForm(key)) - parseInt(last)) !== 1;
}

const isSetting = (row: SheetRow, open: TableBlock | undefined): boolean =>
  labelled(row) !== null && !(open && isKey(cellAt(row, open.start.keyColumn)));

/** Whether a line is one of the table's rows, be it right or mistyped, and not a note. */
function holds(line: Line, open: TableBlock): boolean {
  const { row, below, afterLoose } = line;
  const { keyColumn, isLegend, isAcross } = open.start;
  const [key, wide] = [cellAt(row, keyColumn), isWide(row)];
  const attached = !row.afterGap && !afterLoose;
  if (isLegend) return attached && wide;
  if (row.heading || isSetting(row, open)) return false;
  const isFull = row.cells.length === open.header?.cells.length && !key.includes('=');
  if (isAcross && wide && isFull && !afterLoose) return true;
  // Under rolls that run across, a short line that is set apart is no row, whatever its label.
  const isShortAside = isAcross && !attached && !isFull && open.rows.length > 0;
  if (isShortAside && (SIGNED.test(key) || !isKey(cellAt(open.rows[0], keyColumn)))) return false;
  if (isKey(key)) {
    return attached || (!isModifier(key, open) && (wide || namedColumn(line, 1) === null));
  }
  if (row.cells.every((cell, column) => !cell || isRemarkHeading(cellAt(open.header, column)))) {
    return false;
  }
  const next = cellAt(below(1), keyColumn);
  const leadsOn = isKey(next) && !(below(1)?.afterGap && SIGNED.test(next));
  if (wide && attached && leadsOn) return true;
  if (namedColumn(line, 1) !== null || isProse(row, keyColumn)) return false;
  // One of the table's own results, followed by other words, is its legend.
  const isEntry = isResultIn(open, key) && !isResultIn(open, cellAt(row, keyColumn + 1));
  if (isEntry && wide && !leadsOn) return false;
  return attached || leadsOn || (wide && /\d/.test(key));
}

function startAt(line: Line, open: TableBlock | undefined): Start | null {
  if (open?.start.isLegend && holds(line, open)) return null;
  if (open && isLegendHeader(line.row)) return { hasHeader: true, keyColumn: 0, isLegend: true };
  if (isSetting(line.row, open)) return null;
  if (!open || open.start.isLegend) return firstStart(line);
  return open.rows.length > 0 ? nextStart(line, open) : null;
}

/** Parts share the header over the first, whose own name is the line straight under that header. */
function shareHeader(part: TableBlock, above: TableBlock): void {
  const [first] = part.before;
  part.header = above.header;
  if (first && isTitle(first) && first.number < (above.rows[0]?.number ?? 0)) {
    above.before.push({ ...first, heading: true });
    part.before.shift();
  }
}

export function findTableBlocks(sheet: Sheet): Blocks<Start> {
  const found = findBlocks(straighten(sheet), { startAt, holds });
  found.blocks.forEach((block, at) => {
    const above = found.blocks[at - 1];
    if (above && block.start.isPart) shareHeader(block, above);
    const header = block.header?.cells.join();
    if (!block.start.isLegend)
      block.rows = block.rows.filter(({ cells }) => cells.join() !== header);
  });
  return found;
}
