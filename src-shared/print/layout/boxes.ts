import { d } from '../../art/shapes';
import { count, inChunks } from '../../util/lists';
import { present } from '../../util/words';
import type { TableCell } from './grid';
import { type Mark, SMALL, type Slice, frame, layer, rule } from './marks';
import type { Typesetter } from './typesetter';

/** Above this many, it is easier to write a number than to tick boxes. */
export const MOST_BOXES = 200;

const BOX = 10.5;
const PITCH = BOX + 1.5;
const FIVES = 3;

const offset = (at: number): number => at * PITCH + Math.floor(at / 5) * FIVES;

export function boxesWidth(boxes: number): number {
  return offset(Math.max(0, boxes - 1)) + BOX;
}

/** How many boxes go in a row: all if they fit, and otherwise as many groups of five as do. */
export function boxesPerRow(boxes: number, width: number): number {
  const fives = Math.max(1, Math.floor((width + FIVES + 1.6) / offset(5)));
  return boxesWidth(boxes) <= width ? Math.max(1, boxes) : 5 * fives;
}

/** Rows of boxes in fives, with the first `ticked` already crossed off. */
export function tickBoxes(boxes: number, ticked: number, width: number): Slice[] {
  return inChunks(count(boxes), boxesPerRow(boxes, width)).map((row) => {
    const squares = row.map((_, at) => d`M${offset(at)} 1h${BOX}v${BOX}h${-BOX}Z`);
    const crosses = row
      .filter((box) => box < ticked)
      .map((_, at) => d`M${offset(at)} 1l${BOX} ${BOX}m0 ${-BOX}l${-BOX} ${BOX}`);
    const crossed = crosses.length > 0 && rule(crosses.join(''), 1.1);
    return { height: BOX + 2, marks: present([rule(squares.join(''), 0.7), crossed]) };
  });
}

export function boxesCell(boxes: number, ticked: number): TableCell {
  if (boxes > MOST_BOXES) return `${boxes - ticked} of ${boxes}`;
  const span = (most: number): number => boxesWidth(Math.min(boxes, most));
  return { least: span(10), most: span(15), draw: (width) => tickBoxes(boxes, ticked, width) };
}

/** Numbered boxes for the turns, with those that are over struck through. */
export function turnTrack(type: Typesetter, turns: number, over: number, width: number): Slice[] {
  const size = 19;
  return inChunks(count(turns), Math.floor(width / size)).map((row, index) => ({
    height: size,
    gap: index === 0 ? 4 : 0,
    marks: row.map((turn, at): Mark =>
      layer({ x: at * size }, [
        frame({ x: 0, y: 0, width: size, height: size }, 0.7),
        type.label(`${turn + 1}`, size / 2, size / 2, { size: SMALL }),
        ...(turn < over ? [rule(`M0 ${size}L${size} 0`, 1)] : []),
      ]),
    ),
  }));
}
