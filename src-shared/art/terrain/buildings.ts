import type { Point, Square } from '../../grid/square';
import { noise, oneOf, wobble } from '../noise';
import { SHADOW, TIMBER } from '../palette';
import type { Ground } from '../scene';
import { boxAround, d, ellipse, group, line, path, rect, type Drawing } from '../shapes';
import { crossingEnds } from './links';
import { builtUp, contour, middleOf, patchEdges, scatter, spanning } from './patches';

type Roof = readonly [lit: string, shaded: string];
const ROOFS: [Roof, ...Roof[]] = [
  ['#dd8a5a', '#ad5a37'],
  ['#d47a4e', '#a14e30'],
  ['#dcbb6c', '#ab873f'],
  ['#93a0ab', '#64717e'],
];

function house(seed: Point, salt: number): Drawing {
  const [lit, shaded] = oneOf(ROOFS, seed, salt);
  const half = 15 + wobble(seed, salt + 1, 2);
  const walls = boxAround(0, 0, 2 * half, 21);
  // Either way round, the lit slope faces the north-west.
  const turn = (noise(seed, salt + 2) < 0.5 ? 0 : -90) + wobble(seed, salt + 3, 9);
  const tiles = [-7, -3.5, 3.5, 7].map((row) => d`M${-half} ${row}H${half}`).join('');
  return [
    group({ x: 3, y: 3.5, turn }, [rect(walls, 1, { fill: SHADOW })]),
    group({ turn }, [
      rect(walls, 0, { fill: lit }),
      rect({ ...walls, y: 0, height: 10.5 }, 0, { fill: shaded }),
      line(tiles, 'rgba(60,30,15,0.2)', 0.7),
      rect(walls, 0, { stroke: '#54341f', width: 1 }),
      line(d`M${-half} 0H${half}`, 'rgba(255,240,215,0.7)', 1.1),
      rect(boxAround(half - 7, -3, 4.5), 0, { fill: '#4a3b32', stroke: '#e6d8bf', width: 1.2 }),
    ]),
  ];
}

export function yards(ground: Ground): Drawing {
  const edge = contour(patchEdges(ground, 'village', 0), 4, 1.5, 0.22);
  if (!edge) return [];
  return [
    path(edge, { fill: '#cbbd8c', stroke: '#77705a', width: 3.6 }),
    line(edge, '#c9c4b0', 2.2, [3, 3.4]),
  ];
}

export function houses(ground: Ground): Drawing {
  return builtUp(ground, 'village', house);
}

export function works(ground: Ground): Drawing {
  const edges = patchEdges(ground, 'works', 0);
  if (edges.length === 0) return [];
  const ring = (inset: number): string => contour(edges, inset, 0, 0.16);
  return [
    path(ring(5), { stroke: '#4e3820', width: 10, dash: [1.7, 6.5], butt: true }),
    path(ring(12), { fill: '#b89f70', stroke: '#8a6b41', width: 15 }),
    line(ring(19), SHADOW, 4),
    line(ring(12), '#54401f', 9.5),
    line(ring(12), '#e0cc9a', 7, [5, 8.3]),
  ];
}

const DECK = 'M-21 -45Q-16 -38 -16 -26V26Q-16 38 -21 45H21Q16 38 16 26V-26Q16 -38 21 -45Z';
const PARAPETS = 'M-21 -45Q-16 -38 -16 -26V26Q-16 38 -21 45M21 45Q16 38 16 26V-26Q16 -38 21 -45';
const BRIDGE: Drawing = [
  rect(boxAround(2, 0, 50, 52), 3, { fill: 'rgba(15,40,60,0.3)' }),
  path('M-16 -17l-11 5l11 5ZM-16 7l-11 5l11 5ZM16 -17l11 5l-11 5ZM16 7l11 5l-11 5Z', {
    fill: '#b5ad9b',
    stroke: '#57524a',
    width: 1,
  }),
  path(DECK, { fill: '#cdc2a8' }),
  rect(boxAround(0, 0, 30, 34), 0, { fill: '#ddd4bd' }),
  ...[-9, -3, 3, 9].map((x, i) =>
    line(d`M${x} ${-41 + (i % 2) * 3}V42`, 'rgba(90,78,58,0.2)', 4, [1.5, 5.2]),
  ),
  line(PARAPETS, '#57524a', 7),
  path(PARAPETS, { stroke: '#e9e3d2', width: 4.6, dash: [8, 1], butt: true }),
];

function ford(seed: Point): Drawing {
  const stones = [-22, -11, 0, 11, 22].flatMap((y) =>
    [-8, 8].flatMap((side) => {
      const x = side + wobble(seed, 60 + y + side, 3);
      return [
        ellipse(x, y + 0.5, 7, 5.2, { fill: 'rgba(255,255,255,0.5)' }),
        ellipse(x, y, 5, 3.7, { fill: '#ddd3b8', stroke: '#736d5b', width: 0.9 }),
      ];
    }),
  );
  const bank = [
    path('M-27 27Q-14 34 -9 47Q0 52 9 47Q14 34 27 27Z', { fill: 'rgba(226,208,158,0.85)' }),
  ];
  return [
    ...bank,
    group({ turn: 180 }, bank),
    path('M-32 -26Q-18 0 -32 26H32Q18 0 32 -26Z', { fill: 'rgba(196,224,212,0.55)' }),
    path('M-20 -30Q-11 0 -20 30H20Q11 0 20 -30Z', { fill: 'rgba(226,214,168,0.7)' }),
    ...stones,
    line('M-18 -33h0.1M18 -33h0.1M-18 33h0.1M18 33h0.1', TIMBER, 4.5),
  ];
}

export function crossings(ground: Ground): Drawing {
  const laid = (square: Square, drawing: Drawing): Drawing => {
    const [from, to] = crossingEnds(ground, square);
    return [group(spanning(middleOf(ground, from), middleOf(ground, to)), drawing)];
  };
  return [
    ...scatter(ground, ['ford'], (seed, square) => laid(square, ford(seed))),
    ...scatter(ground, ['bridge'], (_, square) => laid(square, BRIDGE)),
  ];
}
