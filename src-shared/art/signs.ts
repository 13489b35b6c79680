import type { Facing } from '../grid/facing';
import { degreesOf } from './base';
import { fitName } from './lettering';
import { GOLD, INK, IVORY } from './palette';
import { type Drawing, SQUARE, boxAround, circle, group, line, path, rect, star } from './shapes';

// What is drawn over a table to show choices and action. Anything that points faces east.

const AMBER = '#ff9d2e';
const DANGER = '#d8321f';
const EDGE = 'rgba(30,24,12,0.7)';

function edged(d: string, colour: string, width: number): Drawing {
  return [line(d, EDGE, width + 2.6), line(d, colour, width)];
}

const BRACKETS = 'M-47 -26V-47H-26M26 -47H47V-26M47 26V47H26M-26 47H-47V26';

const THREAT = rect(boxAround(0, 0, 94), 0, { fill: 'rgba(255,110,60,0.42)' });

function arrowhead(fill: string): Drawing {
  return [path('M-12 -14L12 0L-12 14L-6 0Z', { fill, stroke: EDGE, width: 2 })];
}

function patch(fill: string, stroke: string, width: number, dash?: number[]): Drawing {
  return [rect(boxAround(0, 0, 92), 9, { fill, stroke, width, dash })];
}

export const SIGNS = {
  move: [
    ...patch('rgba(255,255,240,0.3)', 'rgba(255,255,245,0.85)', 1.8),
    circle(0, 0, 6, { fill: IVORY, stroke: 'rgba(40,50,20,0.5)', width: 1.5 }),
  ],
  plottable: [
    circle(0, 0, 11, { stroke: 'rgba(110,45,5,0.75)', width: 2.2 }),
    line('M0 -17v10M0 17v-10M-17 0h10M17 0h-10', 'rgba(110,45,5,0.75)', 2.2),
  ],
  selected: patch('rgba(255,220,100,0.5)', GOLD, 3.5),
  fire: [THREAT, ...edged(BRACKETS, AMBER, 4)],
  melee: [THREAT, ...edged(BRACKETS, IVORY, 4)],
  swordsBadge: [
    group({ x: 37, y: -6 }, [
      circle(0, 0, 11.5, { fill: DANGER, stroke: IVORY, width: 1.5 }),
      line('M-6 6L6 -6M6 6L-6 -6M-6.5 1.5l5 5M6.5 1.5l-5 5', IVORY, 1.9),
    ]),
  ],
  blocker: [
    ...patch('rgba(40,10,5,0.3)', DANGER, 3.5),
    circle(0, 0, 17, { fill: DANGER, stroke: IVORY, width: 2.5 }),
    line('M-9 0H9', IVORY, 5),
  ],
  hint: [
    rect(boxAround(0, 0, 100), 14, { stroke: '#0d4750', width: 8 }),
    rect(boxAround(0, 0, 100), 14, { stroke: '#7df3ff', width: 4.5, dash: [14, 9.5] }),
  ],
  landing: patch('rgba(255,255,255,0.3)', IVORY, 4),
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

/** One square of a field of fire, with a border on the sides where the field ends. */
export function arcDrawing(ends: Facing[]): Drawing {
  return [
    rect(boxAround(0, 0, SQUARE), 0, { fill: 'rgba(255,222,120,0.2)' }),
    ...ends.map((side) =>
      group({ turn: degreesOf(side) }, [
        path('M-50 -48.5H50', { stroke: '#b85f0a', width: 2.6, dash: [7.5, 5], butt: true }),
      ]),
    ),
  ];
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
