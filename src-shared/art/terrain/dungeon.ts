import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import { sideLength } from '../../grid/layout';
import { SQUARE, type Point, type Square } from '../../grid/square';
import type { TerrainLook } from '../../rules/schema/looks';
import { assertDefined } from '../../util/result';
import { noise, oneOf, wobble } from '../noise';
import { GOLD, INK } from '../palette';
import type { Ground } from '../scene';
import { boxAround, circle, d, group, line, path, polygon, rect, type Drawing } from '../shapes';
import { tilingOf } from '../tilings/tilings';
import {
  bestPassage,
  flanksOf,
  lookBeside,
  middleOf,
  scatter,
  spanning,
  squaresLike,
} from './patches';

const UNDERGROUND: readonly TerrainLook[] = ['floor', 'door', 'wall'];
const FLAGS = ['#c4b9a2', '#bbb09a', '#cbc1ab', '#b4aa96', '#c0b7a6'] as const;
const BLOCKS = ['#7c7771', '#6f6b67', '#87817a', '#74706e'] as const;
const ROCK = '#35323a';

/** One path for a whole patch, so that no seam shows between its squares. */
function patch(ground: Ground, looks: readonly TerrainLook[], fill: string): Drawing {
  const grid = gridOf(ground);
  const squares = squaresLike(ground, looks).map((square) => {
    const centre = grid.centreOf(square);
    return polygon(grid.outline.map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y })));
  });
  return squares.length === 0 ? [] : [path(squares.join(''), { fill })];
}

function flagstones(ground: Ground, seed: Point): Drawing {
  const { outline } = gridOf(ground);
  const stones = tilingOf(ground)
    .flagstones(seed)
    .map((stone, at) => path(stone, { fill: oneOf(FLAGS, seed, 317 + at) }));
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
    ...scatter(ground, ['floor', 'door'], (seed) => flagstones(ground, seed)),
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
  const blocks = length < SQUARE ? [-1, 0, 1] : [-2, -1, 0, 1, 2];
  const width = length / blocks.length;
  return blocks.map((at) => {
    const depth = Math.abs(at) === blocks.at(-1) ? 20 : 17 + wobble(seed, 340 + 20 * at + side, 3);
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
  const grid = gridOf(ground);
  const isWall = (side: Facing): boolean => isSolid(ground, square, side);
  const through = bestPassage(ground, (side) => Number(!isWall(side)), isWall);
  // A post stands at the middle of one wall, or at the corner where two meet.
  const post = (flank: Facing[]): Point => {
    const solid = flank.some(isWall) ? flank.filter(isWall) : flank;
    const middle = assertDefined(solid[solid.length >> 1], 'a side');
    const corner = grid.outline[grid.sides.indexOf(middle)];
    return corner && solid.length === 2 && solid.includes(grid.turn(middle, -1))
      ? corner
      : middleOf(ground, middle);
  };
  const [one, other] = flanksOf(ground, through);
  const [right, left] = [post(one), post(other)];
  const scale = Math.hypot(right.x - left.x, right.y - left.y) / SQUARE;
  return [group({ ...spanning(right, left), scale }, [group({ turn: -90 }, DOOR)])];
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
