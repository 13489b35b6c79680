import { LIMITS } from '../util/limits';
import { getOrCompute } from '../util/memoize';
import { assertDefined } from '../util/result';
import { OUTWARDS, type Arc, type Edge, type Facing } from './facing';
import { HEX_COLUMNS, HEX_ROWS } from './kinds/hexes';
import type { GridKind, SquareShape } from './kinds/kind';
import { DIAGONALS, SQUARES } from './kinds/squares';
import {
  addressOf,
  GRIDS,
  squareAt,
  type Address,
  type GridName,
  type GridSize,
  type Point,
  type Square,
} from './square';

/** A square as its place in `grid.all`, from 0 up, so that it can index an array. */
export type Cell = number;

/** What the rules ask of a board. The examples are on squares. */
export interface Geometry<Place> {
  /** Row by row: `A1`, `B1`, `C1`… */
  readonly all: readonly Place[];
  /** In the order of the facings: `neighbours('A1')` is `['B1', 'A2']`. */
  neighbours(place: Place): readonly Place[];
  /** `step('C4', 'north')` is `'C3'`; `null` off the board. */
  step(from: Place, facing: Facing): Place | null;
  /** In steps over open ground: `distance('A1', 'C2')` is 3. */
  distance(from: Place, to: Place): number;
  /** As the rules measure it. That is `distance`, but for boards where every second diagonal counts 2. */
  range(from: Place, to: Place): number;
  /** Which arc of a unit holds a place: `arcOf('C4', 'north', 'D4')` is `'flank'`. */
  arcOf(from: Place, facing: Facing, to: Place): Arc;
  /** The facing that points most nearly at a place. `tie` decides between two that are as near. */
  bearing(from: Place, to: Place, tie: Facing): Facing;
  /**
   * What first stops the line of sight between two centres: a blocking place that it enters, or two
   * that it passes exactly between. Empty when the line is clear. Its ends never block.
   */
  blockers(from: Place, to: Place, blocks: (place: Place) => boolean): readonly Place[];
}

/** All the geometry of one board, by the names of its squares. */
export interface Grid extends Geometry<Square> {
  /** The same by number, for searches: `cells.step(cellOf('C4'), 'north')` is `cellOf('C3')`. */
  readonly cells: Geometry<Cell>;
  /** Of a square that is on the board. */
  cellOf(square: Square): Cell;
  squareOf(cell: Cell): Square;
  /** Whether the text names a square of this board. */
  has(square: string): boolean;

  /** What players call one of its squares, and several. */
  readonly words: readonly [one: string, many: string];
  /** Every second diagonal step counts 2. */
  readonly isAlternating: boolean;

  /** Clockwise. */
  readonly facings: readonly Facing[];
  /** Clockwise by so many facings: `turn('north', 1)` is `'east'`, and -1 gives `'west'`. */
  turn(facing: Facing, by: number): Facing;
  opposite(facing: Facing): Facing;
  /** To the right for 1, and the left for -1. On hexes, that is the forward one of the two. */
  sideways(facing: Facing, way: 1 | -1): Facing;
  /** How an army faces with its back to an edge: `facingFrom('south')` is `'north'`. */
  facingFrom(edge: Edge): Facing;
  /** The arc struck by what comes from a direction: `arcFrom('north', 'south')` is `'rear'`. */
  arcFrom(facing: Facing, source: Facing): Arc;

  /** The size of the whole board when drawn. Its top left corner is at 0, 0. */
  readonly extent: { readonly width: number; readonly height: number };
  /** Tells the art which `Tiling` joins terrain up. */
  readonly shape: SquareShape;
  /** The facings that cross a side of a square, and not a corner. */
  readonly sides: readonly Facing[];
  /** The corners of any square, clockwise about its centre. */
  readonly outline: readonly Point[];
  /** `centreOf('B1')` is `{ x: 150, y: 50 }`. */
  centreOf(square: Square): Point;
  /** `null` off the board. */
  squareUnder(point: Point): Square | null;
  /** In degrees clockwise from north: `angleOf('east')` is 90. */
  angleOf(facing: Facing): number;
}

function buildGrid(kind: GridKind, { columns, rows }: GridSize, isAlternating: boolean): Grid {
  const { shape, facings, sides, outline } = kind;
  const size = { columns, rows };
  const cellAt = (column: number, row: number): Cell | null =>
    column >= 0 && row >= 0 && column < columns && row < rows ? row * columns + column : null;
  const nameAt = (column: number, row: number): Square | null => squareAt(size, column, row);

  const cells = Array.from({ length: columns * rows }, (_, cell) => cell);
  const all = cells.flatMap((cell) => nameAt(cell % columns, Math.floor(cell / columns)) ?? []);
  const addresses = all.map(addressOf);
  const address = (cell: Cell): Address => assertDefined(addresses[cell], 'a cell of the board');
  const squareOf = (cell: Cell): Square => assertDefined(all[cell], 'a cell of the board');
  const cellsByName = new Map<string, Cell>(all.map((square, cell) => [square, cell]));
  const findCell = (square: string): Cell | null => cellsByName.get(square) ?? null;

  /** For each cell, the next one in each facing. */
  const steps = addresses.map((from) =>
    facings.map((facing) => kind.step(from, facing)).map(({ column, row }) => cellAt(column, row)),
  );
  const step = (from: Cell, facing: Facing): Cell | null =>
    steps[from]?.[facings.indexOf(facing)] ?? null;
  const cellsBeside = steps.map((next) => next.filter((cell) => cell !== null));
  const squaresBeside = cellsBeside.map((next) => next.map(squareOf));
  const turn = (facing: Facing, by: number): Facing =>
    assertDefined(facings.at((facings.indexOf(facing) + by) % facings.length), 'a facing');

  const diagonalsIn = (from: Address, to: Address): number =>
    isAlternating ? Math.min(Math.abs(to.column - from.column), Math.abs(to.row - from.row)) : 0;
  const range = (from: Address, to: Address): number =>
    kind.distance(from, to) + (diagonalsIn(from, to) >> 1);
  /** Looks a measure up in a table, each row of which is filled when it is first wanted. */
  const tabled = (measure: GridKind['distance']): Geometry<Cell>['distance'] => {
    const table = cells.map((): Uint8Array | undefined => undefined);
    const rowOf = (from: Cell): Uint8Array =>
      Uint8Array.from(addresses, (to) => measure(address(from), to));
    return (from, to) => (table[from] ??= rowOf(from))[to] ?? Infinity;
  };
  const distanceOfCells = tabled((from, to) => kind.distance(from, to));
  // Two squares off, since one row up from a hex may not be straight up.
  const wayTo = (source: Facing): Address => {
    if (facings.includes(source)) return kind.step(address(0), source);
    const [across, down] = OUTWARDS[source as Edge];
    return { column: 2 * across, row: 2 * down };
  };

  const centres = addresses.map((one) => kind.centreOf(one));
  const furthest = (axis: 'x' | 'y'): number =>
    Math.max(...centres.map((centre) => centre[axis])) +
    Math.max(...outline.map((corner) => corner[axis]));

  return {
    all,
    neighbours(square) {
      const cell = findCell(square);
      return (cell === null ? undefined : squaresBeside[cell]) ?? [];
    },
    step(from, facing) {
      const cell = findCell(from);
      const next = cell === null ? null : step(cell, facing);
      return next === null ? null : squareOf(next);
    },
    distance: (from, to) => kind.distance(addressOf(from), addressOf(to)),
    range: (from, to) => range(addressOf(from), addressOf(to)),
    arcOf: (from, facing, to) => kind.arcOf(addressOf(from), facing, addressOf(to)),
    bearing: (from, to, tie) => kind.bearing(addressOf(from), addressOf(to), tie),
    blockers: (from, to, blocks) => kind.blockers(addressOf(from), addressOf(to), nameAt, blocks),

    cells: {
      all: cells,
      neighbours: (cell) => cellsBeside[cell] ?? [],
      step,
      distance: distanceOfCells,
      range: isAlternating ? tabled(range) : distanceOfCells,
      arcOf: (from, facing, to) => kind.arcOf(address(from), facing, address(to)),
      bearing: (from, to, tie) => kind.bearing(address(from), address(to), tie),
      blockers: (from, to, blocks) => kind.blockers(address(from), address(to), cellAt, blocks),
    },
    cellOf: (square) => findCell(square) ?? assertDefined<Cell>(null, `${square} on the board`),
    squareOf,
    has: (square) => findCell(square) !== null,

    words: shape === 'square' ? ['square', 'squares'] : ['hex', 'hexes'],
    isAlternating,

    facings,
    turn,
    sideways: (facing, way) => turn(facing, way * Math.floor(facings.length / 4)),
    opposite: (facing) => turn(facing, facings.length / 2),
    facingFrom: (edge) => kind.facingFrom[edge],
    arcFrom: (facing, source) => kind.arcOf(address(0), facing, wayTo(source)),

    extent: { width: furthest('x'), height: furthest('y') },
    shape,
    sides,
    outline,
    centreOf: (square) => kind.centreOf(addressOf(square)),
    squareUnder(point) {
      const { column, row } = kind.addressUnder(point);
      return nameAt(column, row);
    },
    angleOf: (facing) => kind.angleOf(facing),
  };
}

const KINDS: Record<GridName, GridKind> = {
  squares: SQUARES,
  diagonals: DIAGONALS,
  hexColumns: HEX_COLUMNS,
  hexRows: HEX_ROWS,
};

const grids = new Map<number, Grid>();

/** Boards of one kind and size share a grid, so painting terrain or copying a state builds nothing. */
function sharedGrid(board: GridSize): Grid {
  const { grid: name = 'squares', columns, rows } = board;
  const isAlternating = name === 'diagonals' && board.alternating === true;
  const kind = isAlternating ? GRIDS.length : GRIDS.indexOf(name);
  const key = (kind * (LIMITS.largestBoard + 1) + rows) * LIMITS.largestBoard + columns;
  return getOrCompute(grids, key, () => buildGrid(KINDS[name], board, isAlternating));
}

/** Nearly every call is for the same board as the one before. */
let last: (GridSize & { shared: Grid }) | undefined;

export function gridOf({ columns, rows, grid, alternating }: GridSize): Grid {
  if (
    last?.columns !== columns ||
    last.rows !== rows ||
    last.grid !== grid ||
    last.alternating !== alternating
  ) {
    const size = { columns, rows, grid, alternating };
    last = { ...size, shared: sharedGrid(size) };
  }
  return last.shared;
}
