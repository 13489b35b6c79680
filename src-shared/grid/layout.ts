import { assertDefined } from '../util/result';
import { OUTWARDS, type Edge, type Facing } from './facing';
import { gridOf, type Grid } from './grid';
import { addressOf, columnName, squareAt, type GridSize, type Point, type Square } from './square';

// Rows, lines and areas of squares. Every kind of grid names its squares by column and row and
// gives their centres, so nothing here depends on the kind.

/** From the top, and each from the left. */
export function rowsOf(board: GridSize): Square[][] {
  const { all } = gridOf(board);
  const { columns, rows } = board;
  return Array.from({ length: rows }, (_, row) => all.slice(row * columns, (row + 1) * columns));
}

/** A column's letters or a row's number, and how far along the board's edge to draw it. */
export interface RulerMark {
  label: string;
  at: number;
}

/** For the top and left edges or, if `far`, the other two. They differ where hexes are staggered. */
export function rulersOf(board: GridSize, far = false): Record<'across' | 'down', RulerMark[]> {
  const grid = gridOf(board);
  const end = far ? -1 : 0;
  const centres = rowsOf(board).map((row) => row.map((square) => grid.centreOf(square)));
  return {
    across: (centres.at(end) ?? []).map(({ x }, column) => ({ label: columnName(column), at: x })),
    down: centres.map((line, row) => ({ label: String(row + 1), at: line.at(end)?.y ?? 0 })),
  };
}

/** So many columns and rows away; `null` off the board. `square` itself may be off it. */
export function shifted(
  board: GridSize,
  square: Square,
  across: number,
  down: number,
): Square | null {
  const { column, row } = addressOf(square);
  return squareAt(board, column + across, row + down);
}

/** As `shifted`, but it stops at the edge of the board. */
export function shiftedWithin(
  board: GridSize,
  square: Square,
  across: number,
  down: number,
): Square {
  const { column, row } = addressOf(square);
  const within = (at: number, count: number): number => Math.max(0, Math.min(count - 1, at));
  const found = squareAt(
    board,
    within(column + across, board.columns),
    within(row + down, board.rows),
  );
  return assertDefined(found, 'a square of the board');
}

/** Where an arrow key leads: along the row or column, so that the four reach every square. */
export function nextTowards(board: GridSize, square: Square, edge: Edge): Square {
  return shiftedWithin(board, square, ...OUTWARDS[edge]);
}

/** Rises by one with each row or column further from an edge. Only differences mean anything. */
export function advanceFrom(edge: Edge, square: Square): number {
  const { column, row } = addressOf(square);
  const [across, down] = OUTWARDS[edge];
  return -column * across - row * down;
}

/** Whether it is in the row or column that runs along an edge. */
export function isOnEdge(board: GridSize, square: Square, edge: Edge): boolean {
  return shifted(board, square, ...OUTWARDS[edge]) === null;
}

/** Which third of the board a square is in, as it is seen from an edge. The centre takes any odd lines. */
export function sectionOf(
  board: GridSize,
  square: Square,
  edge: Edge,
): 'left' | 'centre' | 'right' {
  const { column, row } = addressOf(square);
  const [across, down] = OUTWARDS[edge];
  const [at, width] = across === 0 ? [column, board.columns] : [row, board.rows];
  const fromLeft = down > 0 || across < 0 ? at : width - 1 - at;
  const wing = Math.floor(width / 3);
  return fromLeft < wing ? 'left' : fromLeft < width - wing ? 'centre' : 'right';
}

/** The facings in which a step gains ground towards an edge, even by half a hex. */
export function facingsTowards(grid: Grid, edge: Edge): Facing[] {
  const [across, down] = OUTWARDS[edge];
  return grid.facings.filter((facing) => {
    const { x, y } = headingOf(grid, facing);
    return across * x + down * y > 0.1;
  });
}

/** The way that a facing points in a drawing, at a length of 1. */
export function headingOf(grid: Grid, facing: Facing): Point {
  const angle = (grid.angleOf(facing) * Math.PI) / 180;
  return { x: Math.sin(angle), y: -Math.cos(angle) };
}

/** From 0 to 180 degrees. */
export function angleBetween(one: number, other: number): number {
  const turn = Math.abs(one - other) % 360;
  return Math.min(turn, 360 - turn);
}

/** The facing nearest to an angle or, of two that are as near, both: first the one nearer to `tie`. */
export function facingsNearest(grid: Grid, angle: number, tie: Facing): Facing[] {
  const off = (facing: Facing, from: number): number => angleBetween(grid.angleOf(facing), from);
  const least = Math.min(...grid.facings.map((facing) => off(facing, angle)));
  return grid.facings
    .filter((facing) => off(facing, angle) === least)
    .sort((a, b) => off(a, grid.angleOf(tie)) - off(b, grid.angleOf(tie)));
}

/**
 * The same place as it is seen from the other side of the table. On hexes, distances are kept only
 * if the staggered lines are even in number.
 */
export function mirrored(board: GridSize, square: Square): Square {
  const grid = gridOf(board);
  return grid.squareOf(grid.all.length - 1 - grid.cellOf(square));
}

/** The straightest walk between two squares, ends included, so that a road along it has no gap. */
export function lineBetween(board: GridSize, from: Square, to: Square): Square[] {
  const grid = gridOf(board);
  const [start, end] = [grid.centreOf(from), grid.centreOf(to)];
  const offLine = (square: Square): number => {
    const { x, y } = grid.centreOf(square);
    return Math.abs((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x));
  };
  const drop = (square: Square): number => Math.abs(grid.centreOf(square).y - start.y);
  // Terrain joins only across sides, so the line takes no diagonal step.
  const bySides = grid.shape === 'square' ? gridOf({ ...board, grid: 'squares' }) : grid;
  const walk = (square: Square): number => bySides.distance(square, to);
  const line = [from];
  for (const square of line) {
    const [next] = grid.sides
      .flatMap((side) => grid.step(square, side) ?? [])
      .filter((beside) => walk(beside) < walk(square))
      .sort((a, b) => offLine(a) - offLine(b) || drop(a) - drop(b));
    if (next) line.push(next);
  }
  return line;
}

/** The columns and rows from one corner to the opposite one. */
export function boxBetween(board: GridSize, from: Square, to: Square): Square[] {
  const [a, b] = [addressOf(from), addressOf(to)];
  return gridOf(board).all.filter((square) => {
    const { column, row } = addressOf(square);
    return (column - a.column) * (column - b.column) <= 0 && (row - a.row) * (row - b.row) <= 0;
  });
}

/** The squares that can be reached from one without leaving its kind. Corners do not join. */
export function regionOf(
  board: GridSize,
  from: Square,
  kindOf: (square: Square) => unknown,
): Square[] {
  const grid = gridOf(board);
  const kind = kindOf(from);
  const region = new Set([from]);
  for (const square of region) {
    for (const side of grid.sides) {
      const next = grid.step(square, side);
      if (next !== null && kindOf(next) === kind) region.add(next);
    }
  }
  return [...region];
}

/** Each square of an area, with those of its sides at which the area ends. */
export function bordersOf(grid: Grid, area: readonly Square[]): [Square, Facing[]][] {
  const within = new Set<Square | null>(area);
  return [...new Set(area)].map((square) => [
    square,
    grid.sides.filter((side) => !within.has(grid.step(square, side))),
  ]);
}

/** Of any side of a square, when drawn. */
export function sideLength({ outline }: Grid): number {
  const [a, b] = outline;
  return a && b ? Math.hypot(b.x - a.x, b.y - a.y) : 0;
}
