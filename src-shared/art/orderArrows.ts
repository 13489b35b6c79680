import type { Side } from '../rules/schema/side';
import { IVORY, SIDE_COLOURS } from './palette';
import { type Drawing, line, path } from './shapes';

// The pieces of the arrow for a declared order. They point east.

type Kind = 'move' | 'attack';

export function orderDash(side: Side, kind: Kind): Drawing {
  const { main } = SIDE_COLOURS[side];
  if (kind === 'move') return [line('M0 0H10', main, 6.5)];
  return [line('M-3 0H3', IVORY, 7.5), line('M-3 0H3', main, 4.5)];
}

export function orderHead(side: Side, kind: Kind): Drawing {
  const outline = kind === 'move' ? 'M-8 -14L14 0L-8 14Z' : 'M-12 -13L13 0L-12 13L-5 0Z';
  return [path(outline, { fill: SIDE_COLOURS[side].main, stroke: IVORY, width: 2.2 })];
}
