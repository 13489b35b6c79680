import { framed } from '../../art/pictures';
import type { Ground } from '../../art/scene';
import { path, scaled, type Box } from '../../art/shapes';
import { groundDrawing, rimOf } from '../../art/table';
import { tilingOf } from '../../art/tilings/tilings';
import { SQUARE } from '../../grid/square';
import type { Terrain } from '../../rules/schema/ruleset';
import { present } from '../../util/words';
import { BLACK, WHITE, frame, layer, rule, type Mark } from '../layout/marks';
import { engraved, inColour } from './engrave';

const ROCK = '#a6a6a6';

/** A board's terrain in the art's own units. */
export interface TerrainArt {
  ground: Ground;
  marks: Mark[];
}

/** Drawn to be shown with squares `cell` points wide. */
export function terrainArt(ground: Ground, cell: number, colour: boolean): TerrainArt {
  const drawing = groundDrawing(ground, []);
  const pen = Math.max(0.5, (0.5 * SQUARE) / cell);
  const marks = colour ? inColour(drawing) : engraved(drawing, { pen, mass: ROCK });
  const rim = rimOf(ground);
  // Around hexes the paper is left bare, which saves ink.
  const edging = rim && [
    path(rim.notches, { fill: WHITE }),
    path(rim.edge, { stroke: BLACK, width: (1.2 * SQUARE) / cell }),
  ];
  return { ground, marks: [...marks, ...(edging ?? [])] };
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

/** Shows marks in the art's own units through a window, which is in squares, with its corner at 0, 0. */
export function throughWindow(marks: Mark[], window: Box, cell: number): Mark {
  const clip = scaled(window, SQUARE);
  return layer({ scale: cell / SQUARE }, [
    layer({ x: -clip.x, y: -clip.y, clip }, reaching(marks, clip)),
  ]);
}

/** The terrain through a window, with the lines between its squares. */
export function terrainWindow({ ground, marks }: TerrainArt, window: Box, cell: number): Mark[] {
  const tiling = tilingOf(ground);
  const ruling = tiling.ruling(ground, window, cell, 'closed');
  const lines = present([ruling && rule(ruling, cell > 100 ? 0.8 : 0.4)]);
  // A window cuts through hexes, whose lines would run on beyond it.
  const clip = scaled({ ...window, x: 0, y: 0 }, cell);
  return [
    throughWindow(marks, window, cell),
    ...(tiling.isFlush ? lines : [layer({ clip }, lines)]),
  ];
}

/** One square of a look, for a key. */
export function swatch(
  { look, picture }: Pick<Terrain, 'look' | 'picture'>,
  size: number,
  colour: boolean,
): Mark[] {
  const own = framed(picture, { width: size, height: size }, 0);
  if (own) return [layer({ x: size / 2, y: size / 2 }, inColour(own))];
  const along = look === 'road' || look === 'river' ? look : null;
  const beside = look === 'bridge' || look === 'ford' ? 'river' : (along ?? 'open');
  const ground: Ground = { columns: 3, rows: 3, looks: { A2: beside, B2: look, C2: beside } };
  const window = { x: 1, y: 1, width: 1, height: 1 };
  // Drawn with a finer pen than its size would get, or it would be all ink.
  const terrain = terrainArt(ground, size * 2, colour);
  return [
    ...terrainWindow(terrain, window, size),
    frame({ x: 0, y: 0, width: size, height: size }, 0.4),
  ];
}
