// Which squares of road and river join which.
import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import { angleBetween } from '../../grid/layout';
import type { Square } from '../../grid/square';
import { BUILT_UP, PAVED, STREETS, WATER, type TerrainLook } from '../../rules/schema/looks';
import type { Ground } from '../scene';
import { bestPassage, flanksOf, lookAt, lookBeside, type Passage } from './patches';

export function isCrossing(look: TerrainLook): boolean {
  return look === 'bridge' || look === 'ford';
}

/** The two ends of a bridge or ford: across the river, or failing that along the road. */
export function crossingEnds(ground: Ground, square: Square): Passage {
  const look = (side: Facing): TerrainLook => lookBeside(ground, square, side) ?? 'open';
  const isRiver = (side: Facing): boolean => look(side) === 'river';
  const score = (side: Facing): number =>
    isRiver(side) ? -3 : Number(STREETS.includes(look(side)));
  return bestPassage(ground, score, isRiver);
}

/** Of some sides, the one by which a way that came in by `link` would bend least. */
function straightest(ground: Ground, sides: Facing[], link: Facing | undefined): Facing[] {
  const grid = gridOf(ground);
  const spread = (side: Facing): number =>
    link ? angleBetween(grid.angleOf(side), grid.angleOf(link)) : 0;
  return sides.toSorted((a, b) => spread(b) - spread(a)).slice(0, 1);
}

/** A way that ends at the board's edge runs off it, straight on if it can. */
function runningOff(ground: Ground, square: Square, links: Facing[]): Facing[] {
  if (links.length > 1) return links;
  const grid = gridOf(ground);
  const exits = grid.sides.filter((side) => grid.step(square, side) === null);
  return [...links, ...straightest(ground, exits, links[0])];
}

/** How well a link carries a way straight on. It is the same from both ends, and differs from its rivals'. */
function worthOf(
  ground: Ground,
  way: readonly TerrainLook[],
  square: Square,
  side: Facing,
): number {
  const grid = gridOf(ground);
  const next = grid.step(square, side) ?? square;
  const end = (at: Square, out: Facing): number => {
    const look = lookAt(ground, at);
    const runsOn = way.includes(lookBeside(ground, at, out) ?? 'open');
    return (isCrossing(look) ? 9 : 0) + (BUILT_UP.includes(look) ? 0 : 1) + (runsOn ? 2 : 0);
  };
  const tieBreak = (grid.cellOf(square) + grid.cellOf(next)) / (2 * grid.all.length);
  return end(square, grid.opposite(side)) + end(next, side) + tieBreak;
}

/**
 * Where three hexes of a way all touch, as at any fork, the poorest of their three links is left
 * out. The other two still join them all. `open` gives each hex's links before any is left out.
 */
function withoutShortCuts(
  ground: Ground,
  way: readonly TerrainLook[],
  square: Square,
  open: (square: Square) => readonly Facing[],
): Facing[] {
  const grid = gridOf(ground);
  const worth = (from: Square, side: Facing): number => worthOf(ground, way, from, side);
  const sides = open(square);
  if (grid.shape === 'square') return [...sides];
  const isPoorest = (side: Facing, hand: number): boolean => {
    const next = grid.step(square, side) ?? square;
    const [toThird, fromNext] = [grid.turn(side, hand), grid.turn(side, 2 * hand)];
    if (!sides.includes(toThird) || !open(next).includes(fromNext)) return false;
    const three = [square, next, grid.step(square, toThird) ?? square];
    if (way === WATER && three.every((hex) => isHexLake(ground, hex))) return false;
    return worth(square, side) < Math.min(worth(square, toThird), worth(next, fromNext));
  };
  return sides.filter((side) => !isPoorest(side, 1) && !isPoorest(side, -1));
}

function wetSides(ground: Ground, square: Square): Facing[] {
  const { sides } = gridOf(ground);
  return sides.filter((side) => WATER.includes(lookBeside(ground, square, side) ?? 'open'));
}

/** As with squares, it takes four hexes of water in a block to make a lake. */
export function isHexLake(ground: Ground, square: Square): boolean {
  const grid = gridOf(ground);
  if (grid.shape === 'square') return false;
  const wet = wetSides(ground, square);
  return wet.some((side) => {
    const [next, onward] = [grid.step(square, side) ?? square, grid.turn(side, 1)];
    const isBlock = wet.includes(grid.turn(side, -1)) || wetSides(ground, next).includes(onward);
    return wet.includes(onward) && isBlock;
  });
}

/** The sides of a square through which its water flows. */
export function riverLinks(ground: Ground, square: Square): Facing[] {
  const { sides } = gridOf(ground);
  const links = withoutShortCuts(ground, WATER, square, (one) => wetSides(ground, one));
  if (!isCrossing(lookAt(ground, square)) || links.length > 1) {
    return runningOff(ground, square, links);
  }
  // Water shows on both hands of a crossing, even where no river has been painted.
  const [one, other] = flanksOf(ground, crossingEnds(ground, square));
  const from = links[0] ?? one[0];
  const flow = [one, other].flatMap((flank) =>
    from && flank.includes(from) ? from : straightest(ground, flank, from),
  );
  return sides.filter((side) => flow.includes(side) || links.includes(side));
}

/** The sides through which a square's road or street could leave. */
function openings(ground: Ground, square: Square): readonly Facing[] {
  if (isCrossing(lookAt(ground, square))) return crossingEnds(ground, square);
  const grid = gridOf(ground);
  return grid.sides.filter((side) => {
    const next = grid.step(square, side);
    if (next === null) return false;
    const there = lookAt(ground, next);
    if (!isCrossing(there)) return STREETS.includes(there);
    return crossingEnds(ground, next).includes(grid.opposite(side));
  });
}

/** The sides of a square through which its road or street leaves. */
export function roadLinks(ground: Ground, square: Square): Facing[] {
  const look = lookAt(ground, square);
  if (isCrossing(look)) return [...crossingEnds(ground, square)];
  const links = withoutShortCuts(ground, PAVED, square, (one) => openings(ground, one));
  return look === 'road' ? runningOff(ground, square, links) : links;
}
