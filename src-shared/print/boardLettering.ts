// Squares' names, objectives and captions on the tiles of a board at true scale.
import { boxAround, holds, rect, type Box } from '../art/shapes';
import { centreInSquares } from '../art/table';
import { tilingOf } from '../art/tilings/tilings';
import type { Situation } from '../battle/state/state';
import { gridOf } from '../grid/grid';
import type { Square } from '../grid/square';
import { flag } from './ink/pieces';
import type { Press } from './layout/leaflet';
import { SMALL, WHITE, layer, type Mark } from './layout/marks';

/** Half the largest upright square that fits in a hex, in widths of a hex. */
const HEX_HALF = 0.366;

/** The part of a square to write in, in squares from the tile's corner; `null` if another tile has it. */
function fieldOf({ board }: Situation, square: Square, tile: Box): Box | null {
  const centre = centreInSquares(board, square);
  const { isFlush } = tilingOf(board);
  const half = isFlush ? 0.5 : HEX_HALF;
  // A hex that a join cuts is lettered on the tile that has the most of it. The slack gives a
  // square on a join to the later tile, whatever the rounding.
  const anchor = isFlush ? { x: centre.x - half, y: centre.y - half } : centre;
  if (!holds({ ...tile, x: tile.x - 1e-9, y: tile.y - 1e-9 }, anchor)) return null;
  const [x, y] = [Math.max(0, centre.x - half - tile.x), Math.max(0, centre.y - half - tile.y)];
  const width = Math.min(tile.width, centre.x + half - tile.x) - x;
  return { x, y, width, height: Math.min(tile.height, centre.y + half - tile.y) - y };
}

/** On white, to be read over any ground. `captions` name terrain that is drawn like another. */
export function lettering(
  { type }: Press,
  view: Situation,
  tile: Box,
  cell: number,
  captions: ReadonlyMap<Square, string>,
): Mark[] {
  const style = { size: cell < 100 ? SMALL : 10, face: 'bold' } as const;
  const plate = (text: string, y: number): Mark[] => {
    const width = type.width(text, style);
    const box = boxAround(5 + width / 2, y, width + 4, style.size + 2);
    return [rect(box, 2, { fill: WHITE }), type.label(text, 5, y, { ...style, align: 'left' })];
  };
  return gridOf(view.board).all.flatMap((square) => {
    const field = fieldOf(view, square, tile);
    if (!field || cell < 28) return [];
    const prize = view.objectives.find((objective) => objective.square === square);
    const [room, foot] = [field.width * cell, field.height * cell - 10];
    const marks = plate(square, 10);
    const caption = captions.get(square);
    const write = (text: string, y: number): Mark[] =>
      plate(type.shortened(text, room - 12, style), y);
    if (caption && cell >= 50) marks.push(...write(caption, 28));
    // In a small hex, the flag would cover the name.
    const isCramped = !tilingOf(view.board).isFlush && room < 50;
    const flagAt = isCramped ? { x: 10, y: 23 } : { x: room - 16, y: 11 };
    if (prize) marks.push(layer(flagAt, flag(type, prize.points)));
    if (prize && cell >= 100) marks.push(...write(prize.name, foot));
    return [layer({ x: field.x * cell, y: field.y * cell }, marks)];
  });
}
