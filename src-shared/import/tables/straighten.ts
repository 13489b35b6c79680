// Before blocks are looked for, a sheet is put in reading order, with each header on one row.
import { band, columnRuns, isWide } from '../blocks';
import { cellAt, filledCells, type Sheet, type SheetRow } from '../sheets/sheet';
import { isColumnsHeading, isKey, isKeyHeading, isUnitHeading } from './headings';
import { isLegendHeader, labelled } from './lines';

const SAMPLE_ROWS = 200;

const leadOf = ({ cells }: SheetRow): number => cells.findIndex(Boolean);

/** Whether the cells to the right of an empty column are a thing of their own. */
function standsApart(rows: readonly SheetRow[], run: readonly number[]): boolean {
  const [start = 0] = run;
  const end = start + run.length;
  const sample = rows
    .filter((row) => run.some((column) => cellAt(row, column)))
    .slice(0, SAMPLE_ROWS);
  for (const [at, row] of sample.entries()) {
    const below = sample[at + 1];
    const key = run.find(
      (column) => isKeyHeading(cellAt(row, column)) && isKey(cellAt(below, column)),
    );
    if (key === undefined) continue;
    // Under the same headings and with other rolls, it is the rest of the same table.
    const twin = row.cells.indexOf(cellAt(row, key));
    const repeats = twin < start && cellAt(row, twin + 1) === cellAt(row, key + 1);
    const above = cellAt(sample[at - 1], start);
    return !repeats || above !== '' || cellAt(below, twin) === cellAt(below, key);
  }
  const [header, ...body] = band(sample, start, end).filter(isWide);
  if (!header || body.length === 0) return false;
  const isNamedRow = (row: SheetRow): boolean =>
    run.every((column) => isKey(cellAt(row, column)) === column > start);
  return (
    isLegendHeader(header) ||
    isUnitHeading(cellAt(header, start)) ||
    (run.length > 2 && body.every(isNamedRow)) ||
    sample.some((row) => isWide(row) && leadOf(row) >= start)
  );
}

/** Things that stand side by side, with an empty column between them, are put one after another. */
function inStrips(rows: readonly SheetRow[], merged: ReadonlySet<string>): SheetRow[] {
  const wide = rows.filter(isWide);
  const runs = columnRuns(wide);
  const starts = [0];
  let [behind, ahead] = [0, runs.flat().length];
  for (const run of runs) {
    if (behind > 1 && ahead > 1 && starts.length < 20 && standsApart(wide, run)) {
      starts.push(run[0] ?? 0);
      behind = 0;
    }
    [behind, ahead] = [behind + run.length, ahead - run.length];
  }
  if (starts.length === 1) return [...rows];
  return starts.flatMap((start, at) =>
    band(rows, start, starts[at + 1]).map((row, place) => {
      // A merged title was repeated across its columns, for having a neighbour on its left.
      const lead = leadOf(row);
      const isLone = merged.has(`${row.number} ${lead}`) && new Set(filledCells(row)).size === 1;
      const cells = isLone ? row.cells.slice(0, lead + 1) : row.cells;
      return { ...row, cells, afterGap: row.afterGap || place === 0 };
    }),
  );
}

/** Whether `upper` is the top half of a header, as `Roll, Odds` is over `1:1, 2:1`. */
function isTopHalf(upper: SheetRow, lower: SheetRow, next: SheetRow | undefined): boolean {
  if (upper.heading || !isWide(lower) || upper.cells.some(isKey) || labelled(upper)) return false;
  const lead = Math.min(leadOf(upper), leadOf(lower));
  const [over, under] = [cellAt(upper, lead), cellAt(lower, lead)];
  if (isKey(under) || (over !== '' && under !== '' && over !== under)) return false;
  const spans = (column: number): boolean =>
    ['', cellAt(upper, column - 1)].includes(cellAt(upper, column));
  if (!lower.cells.some((cell, column) => cell !== '' && column > lead && spans(column)))
    return false;
  const words = filledCells(upper);
  const isKnown = words.every((word) => isKeyHeading(word) || isColumnsHeading(word));
  const isOverTable = [lower, next].some((row) => row?.cells.some(isKey));
  // Alone on its line, anything but a known word is a title.
  return isOverTable && (words.length > 1 ? !lower.afterGap || isKnown : isKnown && over !== under);
}

function joinHalves(upper: SheetRow, lower: SheetRow): SheetRow {
  const lead = Math.min(leadOf(upper), leadOf(lower));
  const headings = lower.cells.slice(lead + 1).filter((cell) => cell && !isKeyHeading(cell));
  // `Short, Long, Short, Long` are told apart only by the words over them.
  const repeats = new Set(headings).size < headings.length;
  let [group, banner] = ['', ''];
  const length = Math.max(upper.cells.length, lower.cells.length);
  const cells = Array.from({ length }, (_, at) => {
    const [over, under] = [cellAt(upper, at), cellAt(lower, at)];
    if (at === lead || under === '' || under === over) return under || over;
    group = over || group;
    banner ||= group;
    return repeats && !isKeyHeading(under) ? `${group} ${under}`.trim() : under;
  });
  return { ...lower, cells, banner, afterGap: upper.afterGap };
}

/** A line of dashes, or of units in brackets, between a header and its first row. */
function isUnderline(row: SheetRow, above: SheetRow, below: SheetRow | undefined): boolean {
  return (
    filledCells(row).every((cell) => /^(?:[-–—=_:]+|[([]\D*[)\]])$/.test(cell)) &&
    isWide(above) &&
    !isKey(cellAt(above, leadOf(above))) &&
    (below?.cells.some(isKey) ?? false)
  );
}

export function straighten({ rows, merges = [] }: Sheet): SheetRow[] {
  const merged = new Set(merges.map(({ top, left }) => `${top} ${left}`));
  const sections: SheetRow[][] = [[]];
  for (const row of rows) {
    if (row.heading) sections.push([]);
    sections.at(-1)?.push(row);
  }
  const inOrder = sections.flatMap((section) => inStrips(section, merged));
  const straight: SheetRow[] = [];
  inOrder.forEach((row, at) => {
    const [above, below] = [straight.at(-1), inOrder[at + 1]];
    if (above && isUnderline(row, above, below)) return;
    const joins = above && isTopHalf(above, row, below);
    if (joins) straight.pop();
    straight.push(joins ? joinHalves(above, row) : row);
  });
  return straight;
}
