import { fitName } from './lettering';
import { GOLD, INK, IVORY, type SidePalette } from './palette';
import { boxAround, circle, group, line, path, rect, star, text, type Drawing } from './shapes';

// What is drawn over a table to show choices and action. Anything that points faces east.

export const AMBER = '#ff9d2e';
export const DANGER = '#d8321f';
const EDGE = 'rgba(30,24,12,0.7)';

export function edged(d: string, colour: string, width: number): Drawing {
  return [line(d, EDGE, width + 2.6), line(d, colour, width)];
}

function arrowhead(fill: string): Drawing {
  return [path('M-12 -14L12 0L-12 14L-6 0Z', { fill, stroke: EDGE, width: 2 })];
}

export const SIGNS = {
  plottable: [
    circle(0, 0, 11, { stroke: 'rgba(110,45,5,0.75)', width: 2.2 }),
    line('M0 -17v10M0 17v-10M-17 0h10M17 0h-10', 'rgba(110,45,5,0.75)', 2.2),
  ],
  swordsBadge: [
    group({ x: 37, y: -6 }, [
      circle(0, 0, 11.5, { fill: DANGER, stroke: IVORY, width: 1.5 }),
      line('M-6 6L6 -6M6 6L-6 -6M-6.5 1.5l5 5M6.5 1.5l-5 5', IVORY, 1.9),
    ]),
  ],
  step: [circle(0, 0, 4.4, { fill: GOLD, stroke: EDGE, width: 1.5 })],
  shot: edged('M-4 0H4', AMBER, 4.6),
  stray: edged('M-3 0H3', IVORY, 3.6),
  shotHead: arrowhead(AMBER),
  chargeHead: arrowhead(GOLD),
  strayHead: [
    circle(0, 0, 9, { fill: INK, stroke: IVORY, width: 2.4 }),
    line('M0 -9V9', IVORY, 2.4),
  ],
  tracer: edged('M-10 0H10', '#fff0b0', 2.6),
  flash: [
    star(9, 44, 21, { fill: AMBER, stroke: DANGER, width: 2 }),
    star(7, 25, 13, { fill: '#fff5c2' }),
  ],
  smoke: [
    circle(-11, 5, 17, { fill: '#d8d4c9' }),
    circle(12, 6, 15, { fill: '#c8c4b9' }),
    circle(0, -8, 19, { fill: '#f1eee6' }),
  ],
  swords: [
    ...edged('M-22 22L24 -24M22 22L-24 -24', IVORY, 5),
    ...edged('M-22 8L-8 22M22 8L8 22', GOLD, 4),
  ],
} satisfies Record<string, Drawing>;

export type Sign = keyof typeof SIGNS;

/** On a base: what it may or must do, or whether it is part of the attack or the move being made. */
export const BADGES = {
  holds: [
    circle(0, 0, 12, { fill: INK, stroke: IVORY, width: 1.8 }),
    line('M-3.5 -5V5M3.5 -5V5', IVORY, 3.2),
  ],
  goesOn: [
    circle(0, 0, 12, { fill: GOLD, stroke: INK, width: 1.8 }),
    line('M-6 -5L-1 0L-6 5M1 -5L6 0L1 5', INK, 2.4),
  ],
  mustAttack: [
    circle(0, 0, 12, { fill: DANGER, stroke: IVORY, width: 1.8 }),
    text('!', 0, 0, 19, IVORY),
  ],
  waits: [
    circle(0, 0, 12, { fill: IVORY, stroke: INK, width: 1.8 }),
    line('M-6 6L6 -6M6 6L-6 -6M-6.5 1.5l5 5M6.5 1.5l-5 5', INK, 1.9),
  ],
  canJoin: [rect(boxAround(0, 0, 22, 22), 4, { fill: IVORY, stroke: INK, width: 2 })],
  joins: [
    rect(boxAround(0, 0, 22, 22), 4, { fill: GOLD, stroke: INK, width: 2 }),
    line('M-6 0L-2 5L6 -5', INK, 3.2),
  ],
} satisfies Record<string, Drawing>;

export type Badge = keyof typeof BADGES;

/** A short figure in the middle of a square. */
export function labelOf(figure: string): Drawing {
  const plate = boxAround(0, 0, 18 + 12 * figure.length, 30);
  return [rect(plate, 15, { fill: IVORY, stroke: EDGE, width: 1.5 }), text(figure, 0, 0, 21, INK)];
}

type OrderArrow = 'move' | 'attack';

/** One piece of the arrow for a declared order. */
export function orderDash({ main, lettering }: SidePalette, kind: OrderArrow): Drawing {
  if (kind === 'move') return [line('M0 0H10', main, 6.5)];
  return [line('M-3 0H3', lettering, 7.5), line('M-3 0H3', main, 4.5)];
}

export function orderHead({ main, lettering }: SidePalette, kind: OrderArrow): Drawing {
  const outline = kind === 'move' ? 'M-8 -14L14 0L-8 14Z' : 'M-12 -13L13 0L-12 13L-5 0Z';
  return [path(outline, { fill: main, stroke: lettering, width: 2.2 })];
}

export function captionOf(words: string): { drawing: Drawing; width: number } {
  const lines = fitName(words, 21, 220, IVORY);
  const width = Math.max(...lines.map((row) => row.width ?? 0)) + 24;
  const height = lines.reduce((sum, row) => sum + row.size, 0);
  const plate = rect(boxAround(0, 0, width, height + 13), 9, {
    fill: INK,
    stroke: GOLD,
    width: 1.6,
  });
  return { drawing: [plate, group({ y: -height / 2 }, lines)], width };
}
