import { neighbours } from '../../grid/facing';
import {
  type GridSize,
  type Square,
  allSquares,
  distance,
  pointOf,
  squareAt,
} from '../../grid/square';

/** Steps only along rows and columns, so that a road or a river drawn along it has no gap. */
export function lineOf(size: GridSize, from: Square, to: Square): Square[] {
  const [start, end] = [pointOf(from), pointOf(to)];
  const [across, down] = [Math.abs(end.x - start.x), Math.abs(end.y - start.y)];
  const [stepX, stepY] = [Math.sign(end.x - start.x), Math.sign(end.y - start.y)];
  const squares: (Square | null)[] = [from];
  for (let i = 0, j = 0; i < across || j < down;) {
    if ((2 * i + 1) * down <= (2 * j + 1) * across) i++;
    else j++;
    squares.push(squareAt(size, start.x + i * stepX, start.y + j * stepY));
  }
  return squares.filter((square) => square !== null);
}

export function boxOf(size: GridSize, from: Square, to: Square): Square[] {
  const [a, b] = [pointOf(from), pointOf(to)];
  return allSquares(size).filter((square) => {
    const { x, y } = pointOf(square);
    return (x - a.x) * (x - b.x) <= 0 && (y - a.y) * (y - b.y) <= 0;
  });
}

/** The squares that can be reached from one without leaving its kind. Corners do not join. */
export function regionOf(
  size: GridSize,
  from: Square,
  kindOf: (square: Square) => unknown,
): Square[] {
  const kind = kindOf(from);
  const region = new Set([from]);
  for (const square of region) {
    for (const next of neighbours(size, square)) if (kindOf(next) === kind) region.add(next);
  }
  return [...region];
}

/** Where a way would step aside in the middle of crossing something, it does so just before. */
export function crossingSquarely(
  size: GridSize,
  way: readonly Square[],
  isCrossed: (square: Square) => boolean,
): Square[] {
  return way.map((square, at) => {
    const [before, aside, after] = [way[at - 1], way[at + 1], way[at + 2]];
    if (!before || !aside || !after || !isCrossed(square) || !isCrossed(aside)) return square;
    if (distance(before, aside) !== 2 || isCrossed(before) || isCrossed(after)) return square;
    const [from, over, to] = [pointOf(before), pointOf(square), pointOf(aside)];
    const corner = squareAt(size, from.x + to.x - over.x, from.y + to.y - over.y);
    return corner && !isCrossed(corner) && !way.includes(corner) ? corner : square;
  });
}
