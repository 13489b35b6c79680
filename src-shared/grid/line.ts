import { assertDefined } from '../util/result';
import { type GridSize, type Square, pointOf, squareAt } from './square';

/**
 * What stops the line between two centres: a blocking square that it passes through, or the two
 * blocking squares beside a corner that it crosses exactly. Empty when the line is clear. The end
 * squares never block. Whole-number arithmetic keeps the answer the same from either end.
 */
export function lineBlockers(
  size: GridSize,
  from: Square,
  to: Square,
  blocks: (square: Square) => boolean,
): Square[] {
  const start = pointOf(from);
  const end = pointOf(to);
  const across = Math.abs(end.x - start.x);
  const down = Math.abs(end.y - start.y);
  const stepX = Math.sign(end.x - start.x);
  const stepY = Math.sign(end.y - start.y);
  const at = (i: number, j: number): Square =>
    assertDefined(
      squareAt(size, start.x + i * stepX, start.y + j * stepY),
      'a line within the board',
    );

  for (let i = 0, j = 0; i < across || j < down;) {
    // Negative when the line meets a column's edge before a row's, zero at a corner.
    const lead = (2 * i + 1) * down - (2 * j + 1) * across;
    if (lead === 0) {
      const beside = [at(i + 1, j), at(i, j + 1)];
      if (beside.every(blocks)) return beside;
    }
    if (lead <= 0) i++;
    if (lead >= 0) j++;
    const square = at(i, j);
    if (square !== to && blocks(square)) return [square];
  }
  return [];
}
