import { EXIT_ARROWS, exitArrows } from '../art/markers';
import { bareNumberOf, exitsOf } from '../art/scene';
import { boxAround, path, type Box } from '../art/shapes';
import { standing } from '../art/stacks';
import { centreInSquares, coordinatesOf } from '../art/table';
import { tilingOf } from '../art/tilings/tilings';
import { unitsAt } from '../battle/movement/ground';
import type { Situation } from '../battle/state/state';
import { gridOf } from '../grid/grid';
import { bordersOf } from '../grid/layout';
import { SQUARE, type Point, type Square } from '../grid/square';
import { plotsOnMap } from '../present/position';
import { basesOf, sceneryOf } from '../present/scene';
import { WHEN_CALLED } from '../rules/schema/scenario';
import { SIDES, type Side } from '../rules/schema/side';
import { groupedBy } from '../util/lists';
import { numbered } from './armies';
import { terrainArt, terrainWindow, throughWindow } from './ink/ground';
import { TAG_HEIGHT, blankTag, crossHairs, flag, mapBase, numberTag, veilTag } from './ink/pieces';
import type { Press } from './layout/leaflet';
import {
  BLACK,
  SMALL,
  SMALL_BOLD,
  WHITE,
  frame,
  layer,
  type Drawn,
  type Mark,
} from './layout/marks';
import { Typesetter } from './layout/typesetter';
import { FRAME, showsWhole } from './mapWindows';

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
    const named = [...turns]
      .sort((a, b) => a - b)
      .map((turn) => (turn === WHEN_CALLED ? '?' : turn));
    return [square, draw(`T${named.join(',')}`)];
  });
}

/** `T3` in a box with a broken edge: something that is not there yet. */
function dueTag(type: Typesetter, text: string): Mark[] {
  const box = boxAround(0, 0, type.width(text, SMALL_BOLD) + 4, TAG_HEIGHT);
  const edge = { ...frame(box, 0.8, 0, WHITE), dash: [1.5, 1.5], butt: true };
  return [edge, type.label(text, 0, 0, SMALL_BOLD)];
}

function pieces({ type }: Press, view: Situation, { cell, reader, story }: Framing): OnSquare[] {
  const { room, isFlush } = tilingOf(view.board);
  const scale = cell / SQUARE;
  /** Where a tag's middle goes, to lie just within the top right corner of a box. */
  const cornerOf = ({ width, height }: Pick<Box, 'width' | 'height'>): Point => ({
    x: (width * scale) / 2 - 6.5,
    y: 6.5 - (height * scale) / 2,
  });
  const corner = cornerOf(room);
  const numbers = new Map(
    SIDES.flatMap((side) => numbered(view, side)).map(({ unit, number }) => [unit.id, number]),
  );
  const units = standing(view.board, basesOf(view)).map(({ base, spot }): OnSquare => {
    const number = story?.numbers.get(base.id) ?? numbers.get(base.id) ?? 0;
    const { x, y } = cornerOf(spot);
    // The number is at the bottom left, unless the base points there.
    const hand = base.angle !== null && base.angle > 180 && base.angle < 270 ? 1 : -1;
    const at = { x: hand * (x - (number > 9 ? 2 : 0)), y: -y };
    const bare = bareNumberOf(base);
    const tags =
      bare === undefined
        ? [
            layer(at, numberTag(type, base.side, number)),
            ...(base.veil ? [layer({ x: -at.x, y: at.y }, veilTag(type, base.veil))] : []),
          ]
        : blankTag(type, bare, Math.max(7, 0.19 * spot.height * scale));
    // A base on the slant needs more room.
    const most = (base.angle ?? 0) % 90 === 0 ? SQUARE : 0.86 * SQUARE;
    const drawn = mapBase(base, Math.min(most, spot.width, spot.height) * scale);
    return [base.square, [layer({ x: spot.x * scale, y: spot.y * scale }, [drawn, ...tags])]];
  });
  const exits = exitArrows(view.board, exitsOf(view.setting.sides)).map(
    ({ square, side, turn, x }): OnSquare => {
      const paint = { fill: BLACK, stroke: WHITE, width: 1.6 };
      return [square, [layer({ turn, scale }, [layer({ x }, [path(EXIT_ARROWS[side], paint)])])]];
    },
  );
  // Beside a stack, or a base in a hex, there is room for a flag only on the edge of the square.
  const flagAt = (square: Square): Point => {
    const isCrowded = unitsAt(view, square).length > (isFlush ? 1 : 0);
    return isCrowded ? { x: corner.x + 10, y: corner.y - 7 } : { x: corner.x - 3, y: corner.y };
  };
  const flags = view.objectives.map(({ square, points }): OnSquare => [
    square,
    [layer(flagAt(square), flag(type, points))],
  ]);
  const arrivals = Object.values(view.units).flatMap(({ side, arrival }) =>
    side === reader && arrival ? [arrival] : [],
  );
  const due = turnsBySquare(arrivals, (text) => [layer({ y: corner.y }, dueTag(type, text))]);
  const plots = turnsBySquare(plotsOnMap(view, reader), (text) => [
    ...crossHairs(Math.max(9.5, type.width(text, SMALL_BOLD) / 2 + 4)),
    type.label(text, 0, 0, SMALL_BOLD),
  ]);
  const zones = story ? [] : SIDES.flatMap((side) => zoneEdges(view, side, cell));
  return [...zones, ...exits, ...units, ...due, ...flags, ...plots];
}

/** The board from above, in a lettered frame. */
export function mapDrawing(press: Press, view: Situation, framing: Framing): Drawn {
  const { window, cell } = framing;
  const terrain = terrainArt(sceneryOf(view), cell, press.options.colour);
  const [width, height] = [window.width * cell, window.height * cell];
  const placed = pieces(press, view, framing).flatMap(([square, marks]) => {
    const centre = centreInSquares(view.board, square);
    const at = { x: (centre.x - window.x) * cell, y: (centre.y - window.y) * cell };
    return showsWhole(view.board, window, square) ? [layer(at, marks)] : [];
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
