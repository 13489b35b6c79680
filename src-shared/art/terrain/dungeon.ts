import type { Facing } from '../../grid/facing';
import { type Grid, gridOf } from '../../grid/grid';
import { sideLength } from '../../grid/layout';
import { type Point, SQUARE, type Square } from '../../grid/square';
import type { TerrainLook } from '../../rules/schema/looks';
import { noise, oneOf, wobble } from '../noise';
import { GOLD, INK } from '../palette';
import type { Ground } from '../scene';
import { type Drawing, boxAround, circle, d, group, line, path, polygon, rect } from '../shapes';
import { bestAxis, lookBeside, scatter, squaresLike } from './patches';

const UNDERGROUND: readonly TerrainLook[] = ['floor', 'door', 'wall'];
const FLAGS = ['#c4b9a2', '#bbb09a', '#cbc1ab', '#b4aa96', '#c0b7a6'] as const;
const BLOCKS = ['#7c7771', '#6f6b67', '#87817a', '#74706e'] as const;
const ROCK = '#35323a';
const THIRD = SQUARE / 3;

/** One path for a whole patch, so that no seam shows between its squares. */
function patch(ground: Ground, looks: readonly TerrainLook[], fill: string): Drawing {
  const grid = gridOf(ground);
  const squares = squaresLike(ground, looks).map((square) => {
    const centre = grid.centreOf(square);
    return polygon(grid.outline.map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y })));
  });
  return squares.length === 0 ? [] : [path(squares.join(''), { fill })];
}

function flagstones({ outline }: Grid, seed: Point): Drawing {
  const stones = [-1, 0, 1].flatMap((row) => {
    const joints = [-50, -17 + wobble(seed, 300 + row, 11), 17 + wobble(seed, 310 + row, 11), 50];
    return joints.slice(1).map((right, at) => {
      const left = joints[at] ?? 0;
      const box = boxAround((left + right) / 2, row * THIRD, right - left - 1.8, THIRD - 1.8);
      return rect(box, 2.5, { fill: oneOf(FLAGS, seed, 320 + 3 * row + at) });
    });
  });
  // The grid's own line is too faint among so many joints.
  stones.push(path(polygon(outline), { stroke: '#6b6252', width: 2.6 }));
  const crack = line('M-9 -8l6 5l-1 5l7 3l3 6M-4 2l-6 3', 'rgba(70,60,45,0.5)', 0.9);
  const where = {
    x: wobble(seed, 330, 32),
    y: wobble(seed, 331, 32),
    turn: wobble(seed, 332, 180),
  };
  return noise(seed, 333) < 0.5 ? [...stones, group(where, [crack])] : stones;
}

export function floors(ground: Ground): Drawing {
  return [
    ...patch(ground, UNDERGROUND, '#8d8370'),
    ...scatter(ground, ['floor', 'door'], (seed) => flagstones(gridOf(ground), seed)),
  ];
}

function isSolid(ground: Ground, square: Square, side: Facing): boolean {
  return (lookBeside(ground, square, side) ?? 'wall') === 'wall';
}

/** Draws along the top of the square, turned to each side that is not solid rock. */
function onOpenSides(ground: Ground, draw: (seed: Point, side: number) => Drawing): Drawing {
  const grid = gridOf(ground);
  return scatter(ground, ['wall'], (seed, square) =>
    grid.sides.flatMap((side, at) =>
      isSolid(ground, square, side) ? [] : group({ turn: grid.angleOf(side) }, draw(seed, at)),
    ),
  );
}

function masonry(length: number, seed: Point, side: number): Drawing {
  const width = length / 5;
  return [-2, -1, 0, 1, 2].map((at) => {
    const depth = Math.abs(at) === 2 ? 20 : 17 + wobble(seed, 340 + 20 * at + side, 3);
    const paint = { fill: oneOf(BLOCKS, seed, 400 + 20 * at + side), stroke: INK, width: 1.3 };
    return rect({ x: (at - 0.5) * width, y: -50, width, height: depth }, 2, paint);
  });
}

function veins(seed: Point): Drawing {
  const marks = [0, 1, 2, 3].map((at) => {
    const [x, y] = [wobble(seed, 350 + at, 36), wobble(seed, 360 + at, 36)];
    return d`M${x - 8} ${y}l${7} ${wobble(seed, 370 + at, 6)}l${9} ${wobble(seed, 380 + at, 5)}`;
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
function door(ground: Ground, square: Square): Drawing {
  const [through] = bestAxis(ground, (side) => Number(!isSolid(ground, square, side)));
  return [group({ turn: gridOf(ground).angleOf(through) }, DOOR)];
}

export function walls(ground: Ground): Drawing {
  const length = sideLength(gridOf(ground));
  const shade = [10, 5].map((depth) =>
    rect({ x: -length / 2, y: -50 - depth, width: length, height: depth }, 0, {
      fill: 'rgba(25,18,10,0.16)',
    }),
  );
  return [
    ...onOpenSides(ground, () => shade),
    ...patch(ground, ['wall'], ROCK),
    ...scatter(ground, ['wall'], veins),
    ...onOpenSides(ground, (seed, side) => masonry(length, seed, side)),
    ...scatter(ground, ['door'], (_, square) => door(ground, square)),
  ];
}
