import { EDGES } from '../grid/facing';
import { gridOf } from '../grid/grid';
import { isOnEdge } from '../grid/layout';
import type { GridSize, Square } from '../grid/square';
import type { Side } from '../rules/schema/side';
import { squeezed } from './lettering';
import { GOLD, INK, SHADOW, paletteOf, type ChosenColours } from './palette';
import type { Exit, FirePlot, ObjectiveFlag, Scene } from './scene';
import { boxAround, circle, ellipse, group, line, path, rect, text, type Drawing } from './shapes';
import { tilingOf } from './tilings/tilings';

const CLOTHS = {
  0: 'M0 -48H22a15 15 0 0 1 0 30H0Z',
  1: 'M0 -48H39L30 -33L39 -18H0Z',
  free: 'M0 -48Q9 -52 18 -48T35 -48V-18Q26 -14 18 -18T0 -18Z',
};

/** Under a base, the flag steps aside to the square's edge. */
function flagDrawing(
  { holder, points }: ObjectiveFlag,
  occupied: boolean,
  colours: ChosenColours,
): Drawing {
  const { main: cloth, lettering: ink } =
    holder === null ? { main: GOLD, lettering: INK } : paletteOf(holder, colours[holder]);
  return [
    group(occupied ? { x: -47, y: 33, scale: 0.62 } : { x: -12, y: 22 }, [
      ellipse(2, 1, 10, 4, { fill: SHADOW }),
      line('M0 0V-52', INK, 4.4),
      line('M0 0V-52', '#e8d6ae', 2),
      path(CLOTHS[holder ?? 'free'], {
        fill: cloth,
        stroke: ink,
        width: 2,
      }),
      circle(0, -53, 3.4, { fill: GOLD, stroke: INK, width: 1.2 }),
      squeezed(text(String(points), 16.5, -33, 23, ink), 26),
    ]),
  ];
}

function sightDrawing(side: Side, occupied: boolean, colours: ChosenColours): Drawing {
  const { main, lettering } = paletteOf(side, colours[side]);
  const ticks = occupied
    ? 'M-47 -47l22 22M47 47l-22 -22M-47 47l22 -22M47 -47l-22 22'
    : 'M0 -42v17M0 42v-17M-42 0h17M42 0h-17';
  const sight = (stroke: string, width: number): Drawing => [
    circle(0, 0, occupied ? 48 : 32, { stroke, width, dash: side === 1 ? [9, 7.75] : undefined }),
    line(ticks, stroke, width),
  ];
  return [...sight(lettering, 6), ...sight(main, 3.2)];
}

/** `row` counts the earlier plots on the same square, so that each one's turn can be read. */
function turnTag(
  { side, turn }: FirePlot,
  occupied: boolean,
  row: number,
  colours: ChosenColours,
): Drawing {
  const { main, lettering } = paletteOf(side, colours[side]);
  const paint = { fill: main, stroke: lettering, width: 1.5 };
  return [
    group({ x: occupied ? 36 : 0, y: (occupied ? -14 : 0) + 20 * Math.min(row, 2) }, [
      rect(boxAround(0, 0, 28, 19), side === 0 ? 9.5 : 0, paint),
      squeezed(text(`T${turn}`, 0, 0, 14.5, lettering), 23),
    ]),
  ];
}

export interface MarkerArt {
  square: Square;
  /** Equal for markers that look the same. */
  key: string;
  drawing: Drawing;
}

/** Each square on an exit's edge, with where to draw an arrow that points up before it is turned. */
export function exitArrows(
  board: GridSize,
  exits: readonly Exit[],
): (Exit & { square: Square; turn: number; x: number })[] {
  return exits.flatMap(({ side, edge }) => {
    const isShared = exits.some((other) => other.edge === edge && other.side !== side);
    const [turn, x] = [90 * EDGES.indexOf(edge), isShared ? 30 * side - 15 : 0];
    return gridOf(board)
      .all.filter((square) => isOnEdge(board, square, edge))
      .map((square) => ({ side, edge, square, turn, x }));
  });
}

/** Solid for the first side and in two bars for the second, so that colour is not needed. */
export const EXIT_ARROWS: Record<Side, string> = {
  0: 'M0 -48L14 -34H6V-24H-6V-34H-14Z',
  1: 'M0 -48L13 -38V-31L0 -41L-13 -31V-38ZM0 -37L13 -27V-20L0 -30L-13 -20V-27Z',
};

/** A scene's exits, fire plots and flags, each about its square's centre, under or over the bases. */
export function markerArtOf({
  ground,
  exits = [],
  bases,
  objectives,
  plots,
  colours = [],
}: Scene): Record<'under' | 'over', MarkerArt[]> {
  const taken = new Set(bases.map(({ square }) => square));
  const crowded = new Set([...taken, ...objectives.map(({ square }) => square)]);
  const arrows = exitArrows(ground, exits).map(({ side, square, turn, x }) => {
    const { main, lettering } = paletteOf(side, colours[side]);
    const paint = { fill: main, stroke: lettering, width: 1.6 };
    const arrow = group({ x, y: taken.has(square) ? -7 : 0 }, [path(EXIT_ARROWS[side], paint)]);
    const key = `exit ${side} ${main} ${turn} ${x} ${taken.has(square)}`;
    return { square, key, drawing: [group({ turn }, [arrow])] };
  });
  // What is pushed to the edge of a square by a base has less far to go in a hex.
  const scale = tilingOf(ground).isFlush ? 1 : 0.9;
  const sights = plots.map(({ square, side }) => ({
    square,
    key: `sight ${side} ${colours[side]} ${crowded.has(square)}`,
    drawing: sightDrawing(side, crowded.has(square), colours),
  }));
  const tags = plots.map((plot, i) => {
    const { square, side, turn } = plot;
    const row = plots.slice(0, i).filter((earlier) => earlier.square === square).length;
    const key = `plot ${side} ${colours[side]} ${turn} ${crowded.has(square)} ${row}`;
    return { square, key, drawing: turnTag(plot, crowded.has(square), row, colours) };
  });
  const flags = objectives.map((flag) => {
    const { square, holder, points } = flag;
    const key = `flag ${holder} ${colours.join()} ${points} ${taken.has(square)}`;
    return { square, key, drawing: flagDrawing(flag, taken.has(square), colours) };
  });
  const over = [...flags, ...tags].map(({ square, key, drawing }) => ({
    square,
    key: `${key} ${scale}`,
    drawing: scale === 1 ? drawing : [group({ scale }, drawing)],
  }));
  return { under: [...arrows, ...sights], over };
}
