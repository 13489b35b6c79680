import { type Box, boxAround, holds, path } from '../art/shapes';
import { centreInSquares, coordinatesOf } from '../art/table';
import { tilingOf } from '../art/tilings/tilings';
import { isPlaced } from '../battle/movement/ground';
import type { Situation } from '../battle/state/state';
import { gridOf } from '../grid/grid';
import { bordersOf } from '../grid/layout';
import type { Square } from '../grid/square';
import { plotsOnMap } from '../present/position';
import { baseOf, sceneryOf } from '../present/scene';
import { SIDES, type Side } from '../rules/schema/side';
import { count, groupedBy } from '../util/lists';
import { numbered } from './armies';
import { terrainArt, terrainWindow, throughWindow } from './ink/ground';
import { TAG_HEIGHT, crossHairs, flag, mapBase, numberTag } from './ink/pieces';
import type { Press } from './layout/leaflet';
import {
  BLACK,
  type Drawn,
  type Mark,
  SMALL,
  SMALL_BOLD,
  WHITE,
  frame,
  layer,
} from './layout/marks';
import { Typesetter } from './layout/typesetter';

/** What the coordinates take on each side of a map. */
export const FRAME = 14;
/** In a smaller square, a unit's number would hide its base. */
const SMALLEST_CELL = 26;

/** The largest square, in whole points, at which a window fits; never too small to read. */
export function cellToFit(window: Box, width: number, height: number, largest: number): number {
  const fitting = Math.min(
    (width - 2 * FRAME) / window.width,
    (height - 2 * FRAME) / window.height,
  );
  return Math.max(SMALLEST_CELL, Math.floor(Math.min(fitting, largest)));
}

/** Splits a length into the fewest nearly equal parts of at most `most`. */
function spans(length: number, most: number): [number, number][] {
  const size = Math.ceil(length / Math.ceil(length / most));
  return count(Math.ceil(length / size)).map((at) => [
    at * size,
    Math.min(size, length - at * size),
  ]);
}

/** An area, which is in squares, in as few parts, a page each, as keep its squares legible. */
export function windowsOn({ width, height }: Press, area: Box): Box[] {
  const most = (room: number): number => Math.floor((room - 2 * FRAME) / SMALLEST_CELL);
  return spans(area.height, most(height - 110)).flatMap(([y, down]) =>
    spans(area.width, most(width)).map(([x, along]) => ({
      x: area.x + x,
      y: area.y + y,
      width: along,
      height: down,
    })),
  );
}

interface Framing {
  /** The squares on show. */
  window: Box;
  /** The side of a square, in whole points. */
  cell: number;
  /** The side whose secrets are drawn too. */
  reader: Side | null;
  /** For a report: numbers that hold from map to map, and arrows under and over the bases. */
  story?: { numbers: ReadonlyMap<string, number>; under: Mark[]; over: Mark[] };
}

/** Marks about the centre of a square. */
type OnSquare = [Square, Mark[]];

/** A line just inside the edge of a deployment zone, in the side's own pattern. */
function zoneEdges(view: Situation, side: Side, cell: number): OnSquare[] {
  const dash = side === 1 ? [cell / 8, cell / 8] : undefined;
  const paint = { stroke: BLACK, width: 2.4, dash, butt: true };
  return bordersOf(gridOf(view.board), view.setting.sides[side].zone).map(([square, ends]) => {
    const edges = ends.map((end) => tilingOf(view.board).border(end, cell, 1.4));
    return [square, edges.length > 0 ? [path(edges.join(''), paint)] : []];
  });
}

/** Draws one label for each square, such as `T1,3`. */
function turnsBySquare(
  due: readonly { square: Square; turn: number }[],
  draw: (text: string) => Mark[],
): OnSquare[] {
  return [...groupedBy(due, ({ square }) => square)].map(([square, all]) => {
    const turns = new Set(all.map(({ turn }) => turn));
    return [square, draw(`T${[...turns].sort((a, b) => a - b).join(',')}`)];
  });
}

/** `T3` in a box with a broken edge: something that is not there yet. */
function dueTag(type: Typesetter, text: string): Mark[] {
  const box = boxAround(0, 0, type.width(text, SMALL_BOLD) + 4, TAG_HEIGHT);
  const edge = { ...frame(box, 0.8, 0, WHITE), dash: [1.5, 1.5], butt: true };
  return [edge, type.label(text, 0, 0, SMALL_BOLD)];
}

function pieces({ type }: Press, view: Situation, { cell, reader, story }: Framing): OnSquare[] {
  const corner = cell / 2 - 6.5;
  const armies = SIDES.flatMap((side) => numbered(view, side));
  const units = armies.flatMap(({ unit, number: own }): OnSquare[] => {
    if (!isPlaced(unit)) return [];
    const number = story?.numbers.get(unit.id) ?? own;
    const at = { x: -corner + (number > 9 ? 2 : 0), y: corner };
    const tag = layer(at, numberTag(type, unit.side, number));
    return [[unit.at, [mapBase(baseOf(view, unit), cell), tag]]];
  });
  const flags = view.objectives.map(({ square, points }): OnSquare => [
    square,
    [layer({ x: corner - 3, y: -corner }, flag(type, points))],
  ]);
  const arrivals = Object.values(view.units).flatMap(({ side, arrival }) =>
    side === reader && arrival ? [arrival] : [],
  );
  const due = turnsBySquare(arrivals, (text) => [layer({ y: -corner }, dueTag(type, text))]);
  const plots = turnsBySquare(plotsOnMap(view, reader), (text) => [
    ...crossHairs(Math.max(9.5, type.width(text, SMALL_BOLD) / 2 + 4)),
    type.label(text, 0, 0, SMALL_BOLD),
  ]);
  const zones = story ? [] : SIDES.flatMap((side) => zoneEdges(view, side, cell));
  return [...zones, ...units, ...due, ...flags, ...plots];
}

/** The board from above, in a lettered frame. */
export function mapDrawing(press: Press, view: Situation, framing: Framing): Drawn {
  const { window, cell } = framing;
  const terrain = terrainArt(sceneryOf(view), cell, press.options.colour);
  const [width, height] = [window.width * cell, window.height * cell];
  const placed = pieces(press, view, framing).flatMap(([square, marks]) => {
    const centre = centreInSquares(view.board, square);
    const at = { x: (centre.x - window.x) * cell, y: (centre.y - window.y) * cell };
    return holds(window, centre) ? [layer(at, marks)] : [];
  });
  const overlay = (marks: Mark[] = []): Mark[] =>
    marks.length > 0 ? [throughWindow(marks, window, cell)] : [];
  const marks = [
    ...terrainWindow(terrain, window, cell),
    frame({ x: 0, y: 0, width, height }, 1.4),
    ...coordinatesOf(view.board, window, cell, FRAME / 2 + 0.5).map(({ label, x, y }) =>
      press.type.label(label, x, y, { size: cell < 34 ? SMALL : 9, face: 'bold' }),
    ),
    ...overlay(framing.story?.under),
    ...placed,
    ...overlay(framing.story?.over),
  ];
  return {
    width: width + 2 * FRAME,
    height: height + 2 * FRAME,
    marks: [layer({ x: FRAME, y: FRAME }, marks)],
  };
}
