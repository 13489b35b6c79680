import { degreesOf } from '#shared/art/base';
import { IVORY, SIDE_COLOURS } from '#shared/art/palette';
import {
  type Drawing,
  SQUARE,
  boxAround,
  circle,
  group,
  path,
  rect,
  text,
} from '#shared/art/shapes';
import { FACINGS, type Facing, step } from '#shared/grid/facing';
import type { GridSize, Square } from '#shared/grid/square';
import type { Side } from '#shared/rules/schema/side';
import { type Stamp, boardPicture, stampOn } from './stamp';
import type { Choices } from './types';

const WASHES: Record<Side, string> = { 0: 'rgba(37,89,184,0.24)', 1: 'rgba(192,47,43,0.22)' };

/** One side's border is whole and the other's broken, like the rear edges of their bases. */
function zoneDrawing(side: Side, ends: Facing[]): Drawing {
  const dash = side === 1 ? [12, 8] : undefined;
  const border = { stroke: SIDE_COLOURS[side].main, width: 4, dash, butt: true };
  return [
    rect(boxAround(0, 0, SQUARE), 0, { fill: WASHES[side] }),
    ...ends.map((end) => group({ turn: degreesOf(end) }, [path('M-50 -48H50', border)])),
  ];
}

export function zoneStamps(size: GridSize, { zones = [] }: Choices): Stamp[] {
  return zones.flatMap(({ side, squares }) => {
    const within = new Set<Square | null>(squares);
    return squares.map((square) => {
      const ends = FACINGS.filter((way) => !within.has(step(size, square, way)));
      const zone = boardPicture(`zone ${side} ${ends.join()}`, () => zoneDrawing(side, ends));
      return stampOn(square, zone);
    });
  });
}

const FAULT = boardPicture('fault', () => [
  rect(boxAround(0, 0, 94), 9, { stroke: IVORY, width: 7 }),
  rect(boxAround(0, 0, 94), 9, { stroke: '#d8321f', width: 4 }),
  circle(-38, -38, 14, { fill: '#d8321f', stroke: IVORY, width: 2 }),
  text('!', -38, -38, 21, IVORY),
]);

export function faultStamps({ faults = [] }: Choices): Stamp[] {
  return faults.map((square) => stampOn(square, FAULT));
}
