import type { Box } from '../art/shapes';
import { boxInSquares } from '../art/table';
import type { Situation } from '../battle/state/state';
import type { Side } from '../rules/schema/side';
import { lengthOf } from '../util/lengths';
import { counted, present, sentences } from '../util/words';
import {
  type Block,
  type Slice,
  heightOf,
  paragraph,
  prose,
  sequence,
  stacked,
} from './layout/blocks';
import { type Leaflet, MARGIN, type Press, flowed, masthead } from './layout/leaflet';
import { type Mark, count, layer } from './layout/marks';
import { FRAME, SMALLEST_CELL, mapDrawing } from './mapDrawing';
import { armiesKey, terrainKey } from './mapKey';
import { objectivesGrid } from './reference/victory';

const LARGEST_CELL = 62;

/** Splits a length into the fewest nearly equal parts of at most `most`. */
function spans(length: number, most: number): [number, number][] {
  const size = Math.ceil(length / Math.ceil(length / most));
  return count(Math.ceil(length / size)).map((at) => [
    at * size,
    Math.min(size, length - at * size),
  ]);
}

/** An area, which is in squares, in as few parts as keep its squares legible. */
export function windowsOn(area: Box, width: number, height: number): Box[] {
  const most = (room: number): number => Math.floor((room - 2 * FRAME) / SMALLEST_CELL);
  return spans(area.height, most(height)).flatMap(([y, down]) =>
    spans(area.width, most(width)).map(([x, along]) => ({
      x: area.x + x,
      y: area.y + y,
      width: along,
      height: down,
    })),
  );
}

/** The map as large as `height` allows; in parts, a page each, if its squares would be too small. */
export function mapBlock(
  press: Press,
  view: Situation,
  reader: Side | null,
  height: number,
): Block {
  return ({ width }) => {
    const windows = windowsOn(boxInSquares(view.board), width, press.height - 110);
    const [{ width: along, height: down } = { width: 1, height: 1 }] = windows;
    const fitting = Math.min(
      (width - 2 * FRAME) / along,
      (height - 2 * FRAME) / down,
      LARGEST_CELL,
    );
    const cell = Math.max(SMALLEST_CELL, Math.floor(fitting));
    return windows.map((window) => {
      const drawn = mapDrawing(press, view, { window, cell, reader });
      return {
        height: drawn.height,
        gap: 5,
        marks: [layer({ x: (width - drawn.width) / 2 }, drawn.marks)],
      };
    });
  };
}

function mapParts(press: Press, view: Situation): { head: Slice; above: Block[]; below: Block[] } {
  const { setting, board, turn } = view;
  const length = (squares: number): string => lengthOf(board.squareInches, squares);
  const table = boxInSquares(board);
  const size = sentences(
    `${board.columns} × ${board.rows} squares of ${length(1)} make a table of ${length(table.width)} × ${length(table.height)}.`,
    `North is at the top. The battle lasts ${counted(setting.turnLimit, 'turn')}.`,
  );
  const objectives: Block = (room) =>
    objectivesGrid(view)(room).map((slice, at) => (at === 0 ? { ...slice, gap: 9 } : slice));
  return {
    head: masthead(press, setting.name, turn === 0 ? 'Set-up map' : `Position on turn ${turn}`),
    above: [...prose(setting.summary, { size: 9.5 }), paragraph(size)],
    below: present([
      terrainKey(press, view),
      armiesKey(press, view),
      view.objectives.length > 0 && objectives,
    ]),
  };
}

/** What both sides may see. */
export function map(press: Press, view: Situation): Leaflet {
  const { head, above, below } = mapParts(press, view);
  const spare = press.height - head.height - heightOf(sequence([...above, ...below])(press)) - 16;
  const blocks = [...above, mapBlock(press, view, null, Math.max(spare, 330)), ...below];
  return { title: 'Map', pages: flowed(press, head, [{ columns: 1, blocks }]) };
}

/** The same map in one piece, however large the board. */
export function mapPicture(paper: Press, view: Situation): Slice & { width: number } {
  const window = boxInSquares(view.board);
  const cell = Math.max(
    30,
    Math.min(LARGEST_CELL, Math.floor(620 / Math.max(window.width, window.height))),
  );
  const press = {
    ...paper,
    width: Math.max(460, window.width * cell + 2 * FRAME),
    height: Infinity,
  };
  const drawn = mapDrawing(press, view, { window, cell, reader: null });
  const centred: Mark[] = [layer({ x: (press.width - drawn.width) / 2 }, drawn.marks)];
  const { head, above, below } = mapParts(press, view);
  const { height, marks } = stacked([
    head,
    ...sequence(above)(press),
    { ...drawn, marks: centred, gap: 5 },
    ...sequence(below)(press),
  ]);
  return {
    marks: [layer({ x: MARGIN / 2, y: MARGIN / 2 }, marks)],
    width: press.width + MARGIN,
    height: height + MARGIN,
  };
}
