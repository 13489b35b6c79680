import type { Square } from '../grid/square';
import { squeezed } from './lettering';
import { GOLD, INK, IVORY, SHADOW, SIDE_COLOURS } from './palette';
import type { FirePlot, ObjectiveFlag, Scene } from './scene';
import { type Drawing, boxAround, circle, ellipse, group, line, path, rect, text } from './shapes';

const CLOTHS = {
  0: 'M0 -48H22a15 15 0 0 1 0 30H0Z',
  1: 'M0 -48H39L30 -33L39 -18H0Z',
  free: 'M0 -48Q9 -52 18 -48T35 -48V-18Q26 -14 18 -18T0 -18Z',
};

/** Under a base, the flag steps aside to the square's edge. */
export function flagDrawing({ holder, points }: ObjectiveFlag, occupied: boolean): Drawing {
  const [cloth, ink] = holder === null ? [GOLD, INK] : [SIDE_COLOURS[holder].main, IVORY];
  return [
    group(occupied ? { x: -47, y: 33, scale: 0.62 } : { x: -12, y: 22 }, [
      ellipse(2, 1, 10, 4, { fill: SHADOW }),
      line('M0 0V-52', INK, 4.4),
      line('M0 0V-52', '#e8d6ae', 2),
      path(CLOTHS[holder ?? 'free'], {
        fill: cloth,
        stroke: holder === null ? INK : IVORY,
        width: 2,
      }),
      circle(0, -53, 3.4, { fill: GOLD, stroke: INK, width: 1.2 }),
      squeezed(text(String(points), 16.5, -33, 23, ink), 26),
    ]),
  ];
}

/** `row` counts the earlier plots on the same square, so that each one's turn can be read. */
export function plotDrawing({ side, turn }: FirePlot, occupied: boolean, row: number): Drawing {
  const { main } = SIDE_COLOURS[side];
  const radius = occupied ? 42 : 32;
  const ticks = 'M0 -42v17M0 42v-17M-42 0h17M42 0h-17';
  const sight = (stroke: string, width: number): Drawing => [
    circle(0, 0, radius, { stroke, width, dash: side === 1 ? [9, 7.75] : undefined }),
    ...(occupied ? [] : [line(ticks, stroke, width)]),
  ];
  return [
    ...(row === 0 ? [...sight(IVORY, 6), ...sight(main, 3.2)] : []),
    group({ x: occupied ? 34 : 0, y: (occupied ? -8 : 0) + 20 * row }, [
      rect(boxAround(0, 0, 30, 19), side === 0 ? 9.5 : 0, {
        fill: main,
        stroke: IVORY,
        width: 1.5,
      }),
      squeezed(text(`T${turn}`, 0, 0, 14.5, IVORY), 24),
    ]),
  ];
}

export interface Marker {
  square: Square;
  /** Equal for markers that look the same. */
  key: string;
  drawing: Drawing;
}

/** A scene's fire plots and flags, each about the centre of its square, to lie over the bases. */
export function markersOf({ bases, objectives, plots }: Scene): Marker[] {
  const taken = new Set(bases.map(({ square }) => square));
  const flagged = new Set(objectives.map(({ square }) => square));
  return [
    ...plots.map((plot, i) => {
      const { square, side, turn } = plot;
      const row = plots.slice(0, i).filter((earlier) => earlier.square === square).length;
      const occupied = taken.has(square) || flagged.has(square);
      const key = `plot ${side} ${turn} ${occupied} ${row}`;
      return { square, key, drawing: plotDrawing(plot, occupied, row) };
    }),
    ...objectives.map((flag) => {
      const { square, holder, points } = flag;
      const key = `flag ${holder} ${points} ${taken.has(square)}`;
      return { square, key, drawing: flagDrawing(flag, taken.has(square)) };
    }),
  ];
}
