// The ways in which a block of cells may be a table, each with a score.
import { makeSpan } from '../../dice/span';
import { LIMITS } from '../../util/limits';
import type { Problem } from '../../util/result';
import { folded, present, quoted } from '../../util/words';
import { filledColumns, labelsDown, turn } from '../blocks';
import { assumed, leftOut, ranked } from '../readings';
import { cellAt } from '../sheets/sheet';
import type { TableBlock } from './blocks';
import { withoutColumns, type Layout, type Upright } from './cells';
import { isColumnsHeading, isKeyHeading, isRemarkHeading, spanOfLabel } from './headings';
import { inPanels } from './panels';
import { firstRollAcross, labelsIn, rollScore, signsOf } from './rolls';
import { stacked } from './stacks';

/** Most tables have their rolls down the side, so the top needs this much more evidence. */
const ACROSS_HANDICAP = 0.1;
/** And this much again where the corner says that the rolls are below it. */
const CORNER_HANDICAP = 0.3;

/** `Die roll` may be written beside the labels, in a column of its own, and not above them. */
function withCornerFromSide(table: Upright): Upright {
  const { header, rows, keyColumn } = table;
  const [word = '', other] = new Set(labelsIn(rows, keyColumn - 1).filter(Boolean));
  if (!header || other !== undefined || !(isKeyHeading(word) || isColumnsHeading(word)))
    return table;
  const cells = header.cells.map((cell, column) => (column === keyColumn ? word : cell));
  return withoutColumns({ ...table, header: { ...header, cells } }, [keyColumn - 1]);
}

function isSameLabel(one: string, other: string): boolean {
  const [first, second] = [one, other].map((label) => spanOfLabel(label));
  return first && second ? makeSpan(first) === makeSpan(second) : one === other;
}

/** A wide table may repeat its labels on the right, to guide the eye. */
function withoutRepeats(table: Upright): { table: Upright; caveats: Problem[] } {
  const { header, rows, keyColumn } = table;
  const corner = folded(cellAt(header, keyColumn));
  const columns = filledColumns(rows).filter((column) => column > keyColumn);
  const repeats = columns.filter((column) => {
    const heading = folded(cellAt(header, column));
    const isAlike =
      heading === corner
        ? corner !== '' || columns.length > 2
        : heading === '' || isKeyHeading(heading) || isColumnsHeading(heading);
    return (
      isAlike &&
      column > (columns[0] ?? column) &&
      rows.every((row) => isSameLabel(cellAt(row, column), cellAt(row, keyColumn)))
    );
  });
  const caveats = repeats.map((column) =>
    leftOut('This column repeats the labels of the rows, and', `column ${column + 1}`),
  );
  return { table: withoutColumns(table, repeats), caveats };
}

/** `Odds \ Die` names the side and then the top. Any other corner is the side's, if that has rolls. */
function headingsOf({ header, keyColumn }: Upright, sideHasRolls: boolean): [string, string] {
  const corner = cellAt(header, keyColumn);
  const [side = '', top = ''] = corner.split(/\s*[\\/]\s*/);
  const tops = [header?.banner ?? '', top, sideHasRolls ? '' : side];
  return [side, tops.find(isKeyHeading) ?? tops.find(isColumnsHeading) ?? ''];
}

function across(table: Upright, heading: string, handicap: number): Layout | null {
  const { header, rows } = table;
  const first = header && firstRollAcross(header);
  if (!first || rows.length > LIMITS.tableRows) return null;
  const sides = filledColumns(rows).filter((column) => column < first);
  // The outer of two columns of labels may be written once for several rows.
  const names = sides.map((at) =>
    at === sides.at(-1) ? labelsIn(rows, at) : labelsDown(rows, at),
  );
  const labels = rows.map((_, at) => present(names.map((column) => column[at])).join(' '));
  const all = turn([header, ...rows]).filter(({ number }) => number > first);
  const remarks = all.filter((row) => isRemarkHeading(cellAt(row, 0)));
  const turned: Upright = {
    header: {
      number: first,
      cells: [isKeyHeading(heading) ? heading : '', ...labels],
      afterGap: false,
    },
    rows: all.filter((row) => !remarks.includes(row)),
    keyColumn: 0,
    turnedFrom: [header, ...rows].map(({ number }) => number),
  };
  const caveats = remarks.map((row) =>
    leftOut(`The column ${quoted(cellAt(row, 0))}`, `column ${row.number}`),
  );
  if (!isKeyHeading(heading)) {
    caveats.push(
      assumed('The numbers across the top were read as the rolls.', `row ${header.number}`),
    );
  }
  const score = Math.max(0.05, rollScore(signsOf(labelsIn(turned.rows, 0)), heading) - handicap);
  return { id: 'across', label: 'rolls across the top', score, value: [turned], caveats };
}

/** Best first. There are none if the block has no rolls. */
export function proposeLayouts(block: TableBlock): Layout[] {
  const { header, rows, start } = block;
  if (rows.length === 0) return [];
  const whole = withCornerFromSide({ header, rows, keyColumn: start.keyColumn });
  const { table, caveats } = withoutRepeats(whole);
  const signs = signsOf(labelsIn(rows, start.keyColumn));
  const sideHasRolls = signs.share >= 0.5 && !signs.areOdds;
  const [side, top] = headingsOf(table, sideHasRolls);
  const handicap = ACROSS_HANDICAP + (sideHasRolls && isKeyHeading(side) ? CORNER_HANDICAP : 0);
  const turned = across(table, top, handicap);
  turned?.caveats.push(...caveats);
  const splits = ranked([...inPanels(whole, block.before.at(-1)), ...stacked(table, caveats)]);
  // The surer it is that the block falls into parts, the less likely that it is one table as it lies.
  const ceiling = 1.05 - (splits[0]?.score ?? 0);
  const score = Math.min(ceiling, rollScore(signs, side) || (turned ? 0 : 0.05));
  const down: Layout = { id: 'down', label: 'rolls down the side', score, value: [table], caveats };
  return ranked([down, ...present([turned]), ...splits]);
}
