import { type Box, SQUARE, boxAround, d, path } from '../art/shapes';
import type { Situation } from '../battle/state/state';
import { typeOf } from '../battle/state/units';
import { FACINGS, HEADINGS, step } from '../grid/facing';
import { type Square, columnName, pointOf } from '../grid/square';
import { sceneOf } from '../present/scene';
import { SIDES, type Side } from '../rules/schema/side';
import { numbered } from './armies';
import { terrainMarks, terrainWindow } from './ink/ground';
import { TAG_HEIGHT, crossHairs, flag, mapBase, numberTag } from './ink/pieces';
import type { Slice } from './layout/blocks';
import type { Press } from './layout/leaflet';
import { BLACK, type Mark, SMALL, WHITE, count, frame, layer } from './layout/marks';

/** What the coordinates take on each side of a map. */
export const FRAME = 14;
/** In a smaller square, a unit's number would hide its base. */
export const SMALLEST_CELL = 26;

export interface Framing {
  /** The squares on show. */
  window: Box;
  /** The side of a square, in whole points. */
  cell: number;
  /** The side whose secrets are drawn too. */
  reader: Side | null;
  /** For a report: numbers that hold from map to map, and arrows under and over the bases. */
  story?: { numbers: ReadonlyMap<string, number>; under: Mark[]; over: Mark[] };
}

function coordinates({ type }: Press, { window, cell }: Framing): Mark[] {
  const style = { size: cell < 34 ? SMALL : 9, face: 'bold' } as const;
  const out = FRAME / 2 + 0.5;
  return [
    ...count(window.width).flatMap((x) =>
      [-out, window.height * cell + out].map((y) =>
        type.label(columnName(window.x + x), (x + 0.5) * cell, y, style),
      ),
    ),
    ...count(window.height).flatMap((y) =>
      [-out, window.width * cell + out].map((x) =>
        type.label(`${window.y + y + 1}`, x, (y + 0.5) * cell, style),
      ),
    ),
  ];
}

type Placed = [Square, Mark[]];

/** A line just inside the edge of a deployment zone, in the side's own pattern. */
function zoneEdges(view: Situation, side: Side, cell: number): Placed[] {
  const zone = new Set(view.setting.sides[side].zone);
  const half = cell / 2;
  return [...zone].map((square) => {
    const edges = FACINGS.filter((way) => !zone.has(step(view.board, square, way) ?? '')).map(
      (way) => {
        const { x, y } = HEADINGS[way];
        return d`M${x * (half - 1.4) - y * half} ${y * (half - 1.4) - x * half}l${y * cell} ${x * cell}`;
      },
    );
    const dash = side === 1 ? [cell / 8, cell / 8] : undefined;
    return [
      square,
      edges.length > 0
        ? [path(edges.join(''), { stroke: BLACK, width: 2.4, dash, butt: true })]
        : [],
    ];
  });
}

/** One label for each square, such as `T1,3`. */
function turnsBySquare(due: readonly { square: Square; turn: number }[]): [Square, string][] {
  return [...new Set(due.map(({ square }) => square))].map((square) => {
    const turns = new Set(due.filter((one) => one.square === square).map(({ turn }) => turn));
    return [square, `T${[...turns].sort((a, b) => a - b).join(',')}`];
  });
}

/** `T3` in a box with a broken edge: something that is not there yet. */
function dueTag({ type }: Press, text: string): Mark[] {
  const style = { size: SMALL, face: 'bold' } as const;
  const box = boxAround(0, 0, type.width(text, style) + 4, TAG_HEIGHT);
  return [
    { ...frame(box, 0.8, 0, WHITE), dash: [1.5, 1.5], butt: true },
    type.label(text, 0, 0, style),
  ];
}

/** Marks in the art's own units, cut to the window. */
function overlay(marks: Mark[] | undefined, { window, cell }: Framing): Mark[] {
  if (!marks?.length) return [];
  const [x, y] = [window.x * SQUARE, window.y * SQUARE];
  const clip = { x, y, width: window.width * SQUARE, height: window.height * SQUARE };
  return [layer({ scale: cell / SQUARE }, [layer({ x: -x, y: -y, clip }, marks)])];
}

function pieces(press: Press, view: Situation, { cell, reader, story }: Framing): Placed[] {
  const corner = cell / 2 - 6.5;
  const units = SIDES.flatMap((side) => numbered(view, side)).flatMap(
    ({ unit, number: own }): Placed[] => {
      const number = story?.numbers.get(unit.id) ?? own;
      const tag = layer(
        { x: -corner + (number > 9 ? 2 : 0), y: corner },
        numberTag(press.type, unit.side, number),
      );
      if (!unit.at) return [];
      return [[unit.at, [mapBase({ ...unit, figure: typeOf(view, unit).figure }, cell), tag]]];
    },
  );
  const flags = view.objectives.map(({ square, points }): Placed => [
    square,
    [layer({ x: corner - 3, y: -corner }, flag(press.type, points))],
  ]);
  const arrivals = Object.values(view.units).flatMap(({ side, arrival }) =>
    side === reader && arrival ? [arrival] : [],
  );
  const due = turnsBySquare(arrivals).map(([square, text]): Placed => [
    square,
    [layer({ y: -corner }, dueTag(press, text))],
  ]);
  const plots = turnsBySquare(view.plots.filter(({ side }) => side === reader)).map(
    ([square, text]): Placed => {
      const style = { size: SMALL, face: 'bold' } as const;
      const radius = Math.max(9.5, press.type.width(text, style) / 2 + 4);
      return [square, [...crossHairs(radius), press.type.label(text, 0, 0, style)]];
    },
  );
  const zones = story ? [] : SIDES.flatMap((side) => zoneEdges(view, side, cell));
  return [...zones, ...units, ...due, ...flags, ...plots];
}

/** The board from above, in a lettered frame. */
export function mapDrawing(
  press: Press,
  view: Situation,
  framing: Framing,
): Slice & { width: number } {
  const { window, cell } = framing;
  const terrain = terrainMarks(sceneOf(view).ground, cell, press.options.colour);
  const [width, height] = [window.width * cell, window.height * cell];
  const placed = pieces(press, view, framing).flatMap(([square, marks]) => {
    const [x, y] = [pointOf(square).x - window.x, pointOf(square).y - window.y];
    const shown = x >= 0 && y >= 0 && x < window.width && y < window.height;
    return shown ? [layer({ x: (x + 0.5) * cell, y: (y + 0.5) * cell }, marks)] : [];
  });
  const marks = [
    ...terrainWindow(terrain, window, cell),
    frame({ x: 0, y: 0, width, height }, 1.4),
    ...coordinates(press, framing),
    ...overlay(framing.story?.under, framing),
    ...placed,
    ...overlay(framing.story?.over, framing),
  ];
  return {
    width: width + 2 * FRAME,
    height: height + 2 * FRAME,
    marks: [layer({ x: FRAME, y: FRAME }, marks)],
  };
}
