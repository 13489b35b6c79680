import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import type { Square } from '../../grid/square';
import type { TerrainLook } from '../../rules/schema/looks';
import type { Ground } from '../scene';
import { type Drawing, between, d, group, line, path } from '../shapes';
import type { Gate } from '../tilings/tiling';
import { tilingOf } from '../tilings/tilings';
import { bestAxis, lookAt, lookBeside, squaresLike } from './patches';

const WATER: readonly TerrainLook[] = ['river', 'bridge', 'ford'];
const BUILT_UP: readonly TerrainLook[] = ['village', 'ruins', 'domes'];
const STREETS: readonly TerrainLook[] = ['road', ...BUILT_UP];
const PAVED: readonly TerrainLook[] = [...STREETS, 'bridge', 'ford'];

const WANDER = { river: 10, road: 6 };

function isCrossing(look: TerrainLook): boolean {
  return look === 'bridge' || look === 'ford';
}

/** The two ends of a bridge or ford: across the river, or failing that along the road. */
export function crossingEnds(ground: Ground, square: Square): [Facing, Facing] {
  return bestAxis(ground, (side) => {
    const look = lookBeside(ground, square, side);
    return look === 'river' ? -3 : Number(STREETS.includes(look ?? 'open'));
  });
}

/** A way that ends at the board's edge runs off it, straight on if it can. */
function runningOff(ground: Ground, square: Square, links: Facing[]): Facing[] {
  if (links.length > 1) return links;
  const grid = gridOf(ground);
  const exits = grid.sides.filter((side) => grid.step(square, side) === null);
  const exit = exits.find((side) => links.includes(grid.opposite(side))) ?? exits[0];
  return exit ? [...links, exit] : links;
}

/** The sides of a square through which its water flows. */
export function riverLinks(ground: Ground, square: Square): Facing[] {
  const { sides } = gridOf(ground);
  const links = sides.filter((side) => WATER.includes(lookBeside(ground, square, side) ?? 'open'));
  if (isCrossing(lookAt(ground, square)) && links.length < 2) {
    const ends = crossingEnds(ground, square);
    return sides.filter((side) => !ends.includes(side) || links.includes(side));
  }
  return runningOff(ground, square, links);
}

/** The sides of a square through which its road or street leaves. */
export function roadLinks(ground: Ground, square: Square): Facing[] {
  const grid = gridOf(ground);
  const look = lookAt(ground, square);
  if (isCrossing(look)) return crossingEnds(ground, square);
  const links = grid.sides.filter((side) => {
    const next = grid.step(square, side);
    if (next === null) return false;
    const there = lookAt(ground, next);
    return isCrossing(there) ? crossingEnds(ground, next).includes(side) : STREETS.includes(there);
  });
  return look === 'road' ? runningOff(ground, square, links) : links;
}

function curve(from: Gate, to: Gate): string {
  const [a, b] = [from.handle, to.handle];
  return d`M${from.x} ${from.y}C${a.x} ${a.y} ${b.x} ${b.y} ${to.x} ${to.y}`;
}

/** Only the `plain` look wanders: beside a bridge or a street, a way keeps to the middle. */
function course(ground: Ground, square: Square, links: Facing[], plain: 'river' | 'road'): string {
  const grid = gridOf(ground);
  const centre = grid.centreOf(square);
  const gate = (way: Facing): Gate => {
    const looks = [lookAt(ground, square), lookBeside(ground, square, way) ?? plain];
    const wander = looks.every((look) => look === plain) ? WANDER[plain] : 0;
    return tilingOf(ground).gateOf(centre, way, wander);
  };
  const runsThrough = (way: Facing): boolean => links.includes(grid.opposite(way));
  const [first, second] = links;
  if (!first) return d`M${centre.x - 12} ${centre.y + 3}l24 -6`;
  const street = BUILT_UP.includes(lookAt(ground, square));
  if (second && links.length === 2 && !street) return curve(gate(first), gate(second));
  // A side turning ends on the middle of the way that runs through, wherever that has wandered.
  const main = links.find(runsThrough);
  const middle = main ? between(gate(main).handle, gate(grid.opposite(main)).handle, 0.5) : centre;
  const through = (way: Facing): Gate =>
    runsThrough(way) ? gate(grid.opposite(way)) : { ...middle, handle: middle };
  return links
    .filter((way) => !runsThrough(way) || grid.angleOf(way) < 180)
    .map((way) => curve(gate(way), through(way)))
    .join('');
}

export function roads(ground: Ground): Drawing {
  // A ford that no road reaches has only trodden banks.
  const reached = (square: Square): boolean =>
    lookAt(ground, square) !== 'ford' ||
    roadLinks(ground, square).some((way) =>
      PAVED.includes(lookBeside(ground, square, way) ?? 'open'),
    );
  const track = squaresLike(ground, PAVED)
    .filter(reached)
    .map((square) => course(ground, square, roadLinks(ground, square), 'road'))
    .join('');
  if (!track) return [];
  return [
    line(track, 'rgba(120,110,55,0.25)', 30),
    line(track, '#b3955f', 24),
    line(track, '#e4cd9b', 21),
    line(track, '#cfb47e', 11.5),
    line(track, '#e4cd9b', 8),
    line(track, '#b9b573', 2, [5, 13, 1, 9]),
  ];
}

export function rivers(ground: Ground): Drawing {
  const water = squaresLike(ground, WATER);
  if (water.length === 0) return [];
  const flow = water
    .map((square) => course(ground, square, riverLinks(ground, square), 'river'))
    .join('');
  const lakes = tilingOf(ground).lakes(gridOf(ground), water);
  const ripples = (shift: number, dash: number[]): Drawing => [
    group({ x: shift, y: shift }, [line(flow, 'rgba(235,248,255,0.55)', 1.5, dash)]),
  ];
  return [
    line(flow, 'rgba(70,105,45,0.3)', 70),
    line(flow, '#ddd09f', 63),
    line(flow, '#7c8f6c', 54),
    line(flow, '#8cc3cf', 51),
    line(flow, '#66a9c6', 42),
    line(flow, '#5398bf', 27),
    ...(lakes ? [path(lakes, { fill: '#5398bf' })] : []),
    ...ripples(-10, [13, 38, 4, 60]),
    ...ripples(1, [0.01, 34, 16, 70]),
    ...ripples(11, [0.01, 16, 7, 46, 12, 60]),
  ];
}
