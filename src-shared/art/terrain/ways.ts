import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import type { Square } from '../../grid/square';
import { BUILT_UP, PAVED, WATER } from '../../rules/schema/looks';
import { wobble } from '../noise';
import type { Ground } from '../scene';
import { between, circle, d, group, line, path, type Drawing } from '../shapes';
import type { Gate } from '../tilings/tiling';
import { tilingOf } from '../tilings/tilings';
import { isCrossing, isHexLake, riverLinks, roadLinks } from './links';
import { lookAt, lookBeside, squaresLike } from './patches';

const WANDER = { river: 10, road: 6 };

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
  const isLake = plain === 'river' && isHexLake(ground, square);
  if (second && links.length === 2 && !street && !isLake) {
    const [from, to] = [gate(first), gate(second)];
    const isDeck = plain === 'road' && isCrossing(lookAt(ground, square));
    const isBent = second !== grid.opposite(first);
    return isDeck && isBent ? d`M${from.x} ${from.y}L${to.x} ${to.y}` : curve(from, to);
  }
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
  const grid = gridOf(ground);
  const courses = (squares: Square[]): string =>
    squares.map((square) => course(ground, square, riverLinks(ground, square), 'river')).join('');
  const still = new Set(water.filter((square) => isHexLake(ground, square)));
  const running = courses(water.filter((square) => !still.has(square)));
  // A bay in each hex of a lake rounds off its shore.
  const centres = [...still].map((square) => grid.centreOf(square));
  const bays = centres.map((at) => circle(at.x, at.y, 14 + wobble(at, 1, 4), {}).d);
  const flow = running + courses([...still]) + bays.join('');
  const lakes = tilingOf(ground).lakes(grid, grid.shape === 'square' ? water : [...still]);
  const waves = centres.map((at) => d`M${at.x - 30} ${at.y + wobble(at, 2, 12)}h60`).join('');
  const ripples = (shift: number, dash: number[]): Drawing => [
    group({ x: shift, y: shift }, [line(running + waves, 'rgba(235,248,255,0.55)', 1.5, dash)]),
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
