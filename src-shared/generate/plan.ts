import type { Chance } from '../dice/generator';
import { gridOf } from '../grid/grid';
import { lineBetween, mirrored, rowsOf } from '../grid/layout';
import type { GridName, GridSize, Square } from '../grid/square';
import type { Objective } from '../rules/schema/scenario';
import { assertDefined } from '../util/result';

// Where things go on a quick battle's board. Each has a twin as far from the other side, so a half
// turn of the board must leave every distance as it was. On hexes that takes an even number of
// staggered lines, which leaves no middle hex: there, what would be in the centre comes in a pair.

export interface Plan {
  size: GridSize;
  /** From west to east. */
  objectives: Pick<Objective, 'name' | 'square'>[];
  /** The objectives that may be worth more than the rest. */
  central: Square[];
  /** The course that a river would take, and where it could be crossed. */
  river: Square[];
  crossings: Square[];
  /** Draws the roads, which run from the top edge to the bottom. */
  roads: () => Square[];
}

function sizeOn(grid: GridName, chance: Chance): GridSize {
  const columns = chance.pick([9, 11, 11]);
  if (grid === 'hexColumns') return { columns: columns + 1, rows: 9, grid };
  if (grid === 'hexRows') return { columns: 11, rows: 10, grid };
  return { columns, rows: 9, ...(grid !== 'squares' && { grid }) };
}

function squareIn(size: GridSize, column: number, row: number): Square {
  return assertDefined(rowsOf(size)[row]?.[column], 'a square');
}

function withTwins(size: GridSize, squares: Square[]): Square[] {
  return [...squares, ...squares.map((square) => mirrored(size, square))];
}

/** Through the centre, with one bend on each side of it. */
function centralRoad(size: GridSize, chance: Chance): Square[] {
  const middle = (size.columns - 1) / 2;
  const column = middle + chance.die(5) - 3;
  const bend = chance.die((size.rows - 1) / 2 - 1);
  const half = rowsOf(size).flatMap((squares, row) => {
    if (row === bend) return squares.slice(Math.min(column, middle), Math.max(column, middle) + 1);
    return row < size.rows / 2 ? (squares[row < bend ? column : middle] ?? []) : [];
  });
  return withTwins(size, half);
}

/** One on each side of the centre. Each meets the river head on, and bends outwards beyond it. */
function twinRoads(size: GridSize, column: number, row: number, chance: Chance): Square[] {
  const at = (across: number, down: number): Square => squareIn(size, across, down);
  const end = (down: number): Square => at(column + 1 - chance.die(3), down);
  const [above, below] = [at(column, row - 2), at(column, row + 2)];
  return withTwins(size, [
    ...lineBetween(size, end(0), above),
    ...[-1, 0, 1].map((down) => at(column, row + down)),
    ...lineBetween(size, below, end(size.rows - 1)),
  ]);
}

export function planOn(grid: GridName, chance: Chance): Plan {
  const size = sizeOn(grid, chance);
  const at = (column: number, row: number): Square => squareIn(size, column, row);
  const [middle, row] = [Math.floor((size.columns - 1) / 2), Math.floor((size.rows - 1) / 2)];
  const hasCentre = gridOf(size).shape === 'square';
  // The pair stand far enough apart that their roads do not run together.
  const inner = hasCentre ? middle : Math.floor((size.columns - 4) / 2);
  const flank = chance.die(inner - 2);
  const west = at(flank, row + chance.pick([-1, 0, 0, 1]));
  const centre = at(inner, row);
  const middles = hasCentre
    ? [{ name: 'The centre', square: centre }]
    : [
        { name: 'The west centre', square: centre },
        { name: 'The east centre', square: mirrored(size, centre) },
      ];
  return {
    size,
    objectives: [
      { name: 'The west post', square: west },
      ...middles,
      { name: 'The east post', square: mirrored(size, west) },
    ],
    central: middles.map(({ square }) => square),
    river: withTwins(size, rowsOf(size)[row]?.slice(0, middle + 1) ?? []),
    crossings: withTwins(size, [at(flank, row), centre]),
    roads: () => (hasCentre ? centralRoad(size, chance) : twinRoads(size, inner, row, chance)),
  };
}
