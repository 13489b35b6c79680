import { FACINGS } from '../../grid/facing';
import type { Point } from '../../grid/square';
import type { TerrainLook } from '../../rules/schema/looks';
import { noise, oneOf, wobble } from '../noise';
import { GOLD, INK } from '../palette';
import type { Ground } from '../scene';
import { type Drawing, SQUARE, boxAround, circle, d, group, line, path, rect } from '../shapes';
import { beside, cellsOf, lookAt, scatter } from './cells';

const UNDERGROUND: readonly TerrainLook[] = ['floor', 'door', 'wall'];
const FLAGS = ['#c4b9a2', '#bbb09a', '#cbc1ab', '#b4aa96', '#c0b7a6'] as const;
const BLOCKS = ['#7c7771', '#6f6b67', '#87817a', '#74706e'] as const;
const ROCK = '#35323a';
const THIRD = SQUARE / 3;

/** One path for a whole patch, so that no seam shows between its squares. */
function patch(ground: Ground, looks: readonly TerrainLook[], fill: string): Drawing {
  const squares = cellsOf(ground, looks).map(
    ({ x, y }) => d`M${x * SQUARE} ${y * SQUARE}h${SQUARE}v${SQUARE}h${-SQUARE}Z`,
  );
  return squares.length === 0 ? [] : [path(squares.join(''), { fill })];
}

function flagstones(cell: Point): Drawing {
  const stones = [-1, 0, 1].flatMap((row) => {
    const joints = [-50, -17 + wobble(cell, 300 + row, 11), 17 + wobble(cell, 310 + row, 11), 50];
    return joints.slice(1).map((right, at) => {
      const left = joints[at] ?? 0;
      const box = boxAround((left + right) / 2, row * THIRD, right - left - 1.8, THIRD - 1.8);
      return rect(box, 2.5, { fill: oneOf(FLAGS, cell, 320 + 3 * row + at) });
    });
  });
  // The grid's own line is too faint among so many joints.
  stones.push(rect(boxAround(0, 0, SQUARE), 0, { stroke: '#6b6252', width: 2.6 }));
  const crack = line('M-9 -8l6 5l-1 5l7 3l3 6M-4 2l-6 3', 'rgba(70,60,45,0.5)', 0.9);
  const where = {
    x: wobble(cell, 330, 32),
    y: wobble(cell, 331, 32),
    turn: wobble(cell, 332, 180),
  };
  return noise(cell, 333) < 0.5 ? [...stones, group(where, [crack])] : stones;
}

export function floors(ground: Ground): Drawing {
  return [
    ...patch(ground, UNDERGROUND, '#8d8370'),
    ...scatter(ground, ['floor', 'door'], flagstones),
  ];
}

function isSolid(ground: Ground, cell: Point): boolean {
  return (lookAt(ground, cell) ?? 'wall') === 'wall';
}

/** Draws along the top of the square, turned to each side that is not solid rock. */
function onOpenSides(ground: Ground, draw: (cell: Point, side: number) => Drawing): Drawing {
  return scatter(ground, ['wall'], (cell) =>
    FACINGS.flatMap((way, side) =>
      isSolid(ground, beside(cell, way)) ? [] : group({ turn: 90 * side }, draw(cell, side)),
    ),
  );
}

function masonry(cell: Point, side: number): Drawing {
  return [-40, -20, 0, 20, 40].map((x) => {
    const depth = Math.abs(x) === 40 ? 20 : 17 + wobble(cell, 340 + x + side, 3);
    const fill = oneOf(BLOCKS, cell, 400 + x + side);
    return rect({ x: x - 10, y: -50, width: 20, height: depth }, 2, {
      fill,
      stroke: INK,
      width: 1.3,
    });
  });
}

function veins(cell: Point): Drawing {
  const marks = [0, 1, 2, 3].map((at) => {
    const [x, y] = [wobble(cell, 350 + at, 36), wobble(cell, 360 + at, 36)];
    return d`M${x - 8} ${y}l${7} ${wobble(cell, 370 + at, 6)}l${9} ${wobble(cell, 380 + at, 5)}`;
  });
  return [line(marks.join(''), '#48444f', 1.8)];
}

const DOOR: Drawing = [
  rect(boxAround(2, 4, 80, 14), 1, { fill: 'rgba(25,18,10,0.3)' }),
  rect(boxAround(0, 0, 80, 14), 1, { fill: '#a56f38', stroke: INK, width: 1.3 }),
  line('M-30 -7v14M-10 -7v14M10 -7v14M30 -7v14M-20 -7v14M20 -7v14', '#6e4520', 0.9),
  line('M0 -7v14M-39 0h22M39 0h-22', INK, 2.2),
  ...[-6, 6].map((x) => circle(x, 0, 2.6, { stroke: GOLD, width: 1.4 })),
  ...[-44, 44].map((x) =>
    rect(boxAround(x, 0, 12, 28), 2, { fill: '#948d83', stroke: INK, width: 1.3 }),
  ),
];

/** A door hangs between its walls, across the way through. */
function door(ground: Ground, cell: Point): Drawing {
  const [north, east, south, west] = FACINGS.map((way) =>
    Number(isSolid(ground, beside(cell, way))),
  );
  const upright = (north ?? 0) + (south ?? 0) > (east ?? 0) + (west ?? 0);
  return [group({ turn: upright ? 90 : 0 }, DOOR)];
}

export function walls(ground: Ground): Drawing {
  const shade = [10, 5].map((depth) =>
    rect({ x: -50, y: -50 - depth, width: SQUARE, height: depth }, 0, {
      fill: 'rgba(25,18,10,0.16)',
    }),
  );
  return [
    ...onOpenSides(ground, () => shade),
    ...patch(ground, ['wall'], ROCK),
    ...scatter(ground, ['wall'], veins),
    ...onOpenSides(ground, masonry),
    ...scatter(ground, ['door'], (cell) => door(ground, cell)),
  ];
}
