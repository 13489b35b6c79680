import type { Ground } from '../../art/scene';
import { type Box, SQUARE, d } from '../../art/shapes';
import { groundDrawing } from '../../art/table';
import type { TerrainLook } from '../../rules/schema/looks';
import { type Mark, count, frame, layer, rule } from '../layout/marks';
import { engraved, inColour } from './engrave';

const ROCK = '#a6a6a6';

/** A board's terrain in the art's own units, to be shown with squares `cell` points wide. */
export function terrainMarks(ground: Ground, cell: number, colour: boolean): Mark[] {
  const drawing = groundDrawing(ground);
  return colour
    ? inColour(drawing)
    : engraved(drawing, { pen: Math.max(0.5, (0.5 * SQUARE) / cell), mass: ROCK });
}

function reaching(marks: Mark[], box: Box): Mark[] {
  return marks.flatMap((mark): Mark[] => {
    if (mark.kind !== 'layer') return [mark];
    const { x = 0, y = 0, reach, clip } = mark;
    if (clip) return [{ ...mark, marks: reaching(mark.marks, box) }];
    if (reach === undefined) return [mark];
    const near = (at: number, from: number, length: number): boolean =>
      at + reach > from && at - reach < from + length;
    return near(x, box.x, box.width) && near(y, box.y, box.height) ? [mark] : [];
  });
}

/** The part of the terrain within `window`, which is in squares, ruled and with its corner at 0, 0. */
export function terrainWindow(terrain: Mark[], window: Box, cell: number): Mark[] {
  const [x, y] = [window.x * SQUARE, window.y * SQUARE];
  const clip = { x, y, width: window.width * SQUARE, height: window.height * SQUARE };
  const [width, height] = [window.width * cell, window.height * cell];
  const lines = (from: number, length: number): number[] =>
    count(Math.ceil(length) + 1)
      .map((at) => (Math.ceil(from) + at - from) * cell)
      .filter((at) => at <= length * cell + 0.01);
  const ruling = [
    ...lines(window.x, window.width).map((at) => d`M${at} 0v${height}`),
    ...lines(window.y, window.height).map((at) => d`M0 ${at}h${width}`),
  ];
  return [
    layer({ scale: cell / SQUARE }, [layer({ x: -x, y: -y, clip }, reaching(terrain, clip))]),
    ...(ruling.length > 0 ? [rule(ruling.join(''), cell > 100 ? 0.8 : 0.4)] : []),
  ];
}

/** One square of a look, for a key. */
export function swatch(look: TerrainLook, size: number, colour: boolean): Mark[] {
  const along = look === 'road' || look === 'river' ? look : null;
  const beside = look === 'bridge' || look === 'ford' ? 'river' : (along ?? 'open');
  const ground: Ground = { columns: 3, rows: 3, looks: { A2: beside, B2: look, C2: beside } };
  const window = { x: 1, y: 1, width: 1, height: 1 };
  // Drawn with a finer pen than its size would get, or it would be all ink.
  const terrain = terrainMarks(ground, size * 2, colour);
  return [
    ...terrainWindow(terrain, window, size),
    frame({ x: 0, y: 0, width: size, height: size }, 0.4),
  ];
}
