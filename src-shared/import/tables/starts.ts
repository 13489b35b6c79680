// Whether a line looks like the top of a table.
import { isWide, type Line } from '../blocks';
import { cellAt, type SheetRow } from '../sheets/sheet';
import { isKey, isKeyHeading, isNeededHeading, isResultHeading } from './headings';
import { labelled } from './lines';
import { firstRollAcross } from './rolls';

export interface Start {
  hasHeader: boolean;
  /** The column of the rows' labels. */
  keyColumn: number;
  isLegend?: boolean;
  /** Its header holds what may be the rolls. */
  isAcross?: boolean;
  /** The rolls of the block above begin again, under a line that names this part. */
  isPart?: boolean;
}

const LOOK_AHEAD = [1, 2, 3, 4];

/** The key column, if the row `skip` lines down names it with a familiar heading over keys. */
export function namedColumn({ below }: Line, skip = 0): number | null {
  const [row, next] = [below(skip), below(skip + 1)];
  if (!row || row.heading || labelled(row)) return null;
  const column = row.cells.findIndex(
    (cell, at) => isKeyHeading(cell) && LOOK_AHEAD.some((n) => isKey(cellAt(below(skip + n), at))),
  );
  // In a row of results, D2 is a code and not a die.
  if (column < 0 || row.cells.slice(0, column).some(isKey)) return null;
  const under = cellAt(next, column);
  if (isKeyHeading(under)) return null;
  // Alone on its line, `Morale roll` is a title if a full header follows.
  const isOverHeader =
    under !== '' && !isKey(under) && (!/\d/.test(under) || !!startAcross(next, below(skip + 2)));
  return !isWide(row) && isOverHeader ? null : column;
}

/** A header of rolls, over rows that have labels. */
function startAcross(row: SheetRow | undefined, next: SheetRow | undefined): Start | null {
  const first = row ? firstRollAcross(row) : null;
  if (first === null || !next || !isWide(next)) return null;
  const keyColumn = next.cells.slice(0, first).findLastIndex(Boolean);
  return keyColumn < 0 ? null : { hasHeader: true, keyColumn, isAcross: true };
}

/** A start judged by the shape of the rows, and not by known words. */
function startByShape(line: Line): Start | null {
  const { row, below } = line;
  const [next, afterNext] = [below(1), below(2)];
  const isShorter = row.cells.length < (next?.cells.length ?? 0);
  const isOverHeader = isShorter && !row.cells.some(isKey) && startAcross(next, afterNext) !== null;
  if (namedColumn(line, 1) !== null || isOverHeader) return null;
  const lead = row.cells.findIndex(Boolean);
  let keyColumn = next && isWide(next) ? next.cells.findIndex(isKey) : -1;
  if (keyColumn < 0 && afterNext && isWide(afterNext)) {
    // The first row's number may be mistyped, which must be reported and not taken for a header.
    const column = afterNext.cells.findIndex(isKey);
    const isHeaded = row.cells.some(isResultHeading) || isNeededHeading(cellAt(row, column));
    if (isHeaded || /\d/.test(cellAt(next, column))) keyColumn = column;
  }
  const isFull = isWide(row);
  if (keyColumn < 0) {
    return isFull && isKey(cellAt(row, lead)) ? { keyColumn: lead, hasHeader: false } : null;
  }
  if (!isFull && (lead <= keyColumn || row.cells.length !== next?.cells.length)) return null;
  if (/^#./.test(cellAt(row, 0))) return null;
  // `D6 score needed` has a digit, but is more of a heading than a mistyped roll.
  const corner = cellAt(row, keyColumn).normalize('NFKC');
  return { keyColumn, hasHeader: !/\d/.test(corner.replace(/\b\d*[dw]\d+\b/gi, '')) };
}

export function firstStart(line: Line): Start | null {
  if (line.row.heading) return null;
  const [across, keyColumn] = [startAcross(line.row, line.below(1)), namedColumn(line)];
  if (keyColumn === null) return across ?? startByShape(line);
  return { keyColumn, hasHeader: true, isAcross: across !== null };
}
