import { type Facing, HEADINGS, opposite } from '../../grid/facing';
import type { Point } from '../../grid/square';
import { wobble } from '../noise';
import type { Ground } from '../scene';
import { type Drawing, SQUARE, between, d, group, line, middleOf, path } from '../shapes';
import { beside, cellsOf, lookAt } from './cells';
import { BUILT_UP, PAVED, WATER, isWater, riverLinks, roadLinks } from './links';

const WANDER = { river: 10, road: 6 };

/** Where a road or river crosses a square's side, and the handle that steers it inwards. */
export interface Gate extends Point {
  handle: Point;
}

/** Both squares work a gate out from the side that they share, so their curves meet smoothly. */
export function gateOf(cell: Point, way: Facing, wander: number): Gate {
  const out = HEADINGS[way];
  const side = { x: 2 * cell.x + out.x, y: 2 * cell.y + out.y };
  const shift = wobble(side, 3, wander);
  const lean = wobble(side, 4, wander * 0.7) * (out.x + out.y);
  const centre = middleOf(cell);
  const x = centre.x + (out.x * SQUARE) / 2 + Math.abs(out.y) * shift;
  const y = centre.y + (out.y * SQUARE) / 2 + Math.abs(out.x) * shift;
  const handle = {
    x: x - out.x * 30 + Math.abs(out.y) * lean,
    y: y - out.y * 30 + Math.abs(out.x) * lean,
  };
  return { x, y, handle };
}

function curve(from: Gate, to: Gate): string {
  const [a, b] = [from.handle, to.handle];
  return d`M${from.x} ${from.y}C${a.x} ${a.y} ${b.x} ${b.y} ${to.x} ${to.y}`;
}

/** Only the `plain` look wanders: beside a bridge or a street, a way keeps to the middle. */
function course(ground: Ground, cell: Point, links: Facing[], plain: 'river' | 'road'): string {
  const gate = (way: Facing): Gate => {
    const free = [cell, beside(cell, way)].every((at) => (lookAt(ground, at) ?? plain) === plain);
    return gateOf(cell, way, free ? WANDER[plain] : 0);
  };
  const centre = middleOf(cell);
  const [first, second] = links;
  if (!first) return d`M${centre.x - 12} ${centre.y + 3}l24 -6`;
  const street = BUILT_UP.includes(lookAt(ground, cell) ?? 'open');
  if (second && links.length === 2 && !street) return curve(gate(first), gate(second));
  // A side turning ends on the middle of the way that runs through, wherever that has wandered.
  const main = links.find((way) => links.includes(opposite(way)));
  const middle = main ? between(gate(main).handle, gate(opposite(main)).handle, 0.5) : centre;
  const through = (way: Facing): Gate =>
    links.includes(opposite(way)) ? gate(opposite(way)) : { ...middle, handle: middle };
  return links
    .filter((way) => !links.includes(opposite(way)) || way === 'north' || way === 'east')
    .map((way) => curve(gate(way), through(way)))
    .join('');
}

export function roads(ground: Ground): Drawing {
  // A ford that no road reaches has only trodden banks.
  const reached = (cell: Point): boolean =>
    lookAt(ground, cell) !== 'ford' ||
    roadLinks(ground, cell).some((way) =>
      PAVED.includes(lookAt(ground, beside(cell, way)) ?? 'open'),
    );
  const track = cellsOf(ground, PAVED)
    .filter(reached)
    .map((cell) => course(ground, cell, roadLinks(ground, cell), 'road'))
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
  const cells = cellsOf(ground, WATER);
  if (cells.length === 0) return [];
  const flow = cells
    .map((cell) => course(ground, cell, riverLinks(ground, cell), 'river'))
    .join('');
  // Four squares of water make a lake, not a ring around an island.
  const lakes = cells
    .filter((cell) => {
      const east = beside(cell, 'east');
      return [east, beside(cell, 'south'), beside(east, 'south')].every((at) =>
        isWater(ground, at),
      );
    })
    .map(middleOf)
    .map(({ x, y }) => d`M${x} ${y}h${SQUARE}v${SQUARE}h${-SQUARE}Z`)
    .join('');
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
