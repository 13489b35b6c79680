import type { Point } from '../../grid/square';
import { noise, wobble } from '../noise';
import { SHADOW } from '../palette';
import type { Ground } from '../scene';
import { boxAround, circle, d, group, line, path, rect, star, type Drawing } from '../shapes';
import { builtUp, contour, patchEdges, scatter } from './patches';

const OUTLINE = '#4b4740';

function crater(seed: Point, x: number, y: number, size: number): Drawing {
  const salt = 400 + x;
  const at = { x: x + wobble(seed, salt, 6), y: y + wobble(seed, salt + 1, 6) };
  const bottom = noise(seed, salt + 2) < 0.4 ? '#7fa3a0' : '#5f4e37';
  return [
    group({ ...at, scale: size + wobble(seed, salt + 3, 0.15) }, [
      group({ turn: wobble(seed, salt + 4, 40) }, [star(11, 21, 14, { fill: '#b5a276' })]),
      circle(0, 0, 13, { fill: '#cdbb8c', stroke: '#75613f', width: 1 }),
      circle(-0.8, -0.8, 10, { fill: '#84704b' }),
      circle(0.8, 1, 5.5, { fill: bottom }),
    ]),
  ];
}

export function craters(ground: Ground): Drawing {
  const edge = contour(patchEdges(ground, 'craters'), 5, 8, 0.48);
  if (!edge) return [];
  return [
    path(edge, { fill: '#9c9062', stroke: 'rgba(150,140,92,0.45)', width: 8 }),
    ...scatter(ground, ['craters'], (seed) => [
      ...crater(seed, -17, -18, 1.1),
      ...crater(seed, 23, -14, 0.65),
      ...crater(seed, -22, 23, 0.6),
      ...crater(seed, 15, 19, 0.95),
    ]),
  ];
}

export function pavements(ground: Ground): Drawing {
  const ash = contour(patchEdges(ground, 'ruins', 0), 4, 3, 0.22);
  const apron = contour(patchEdges(ground, 'domes', 0), 4, 0, 0.14);
  return [
    ...(ash ? [path(ash, { fill: '#b9b096', stroke: '#8b846c', width: 2 })] : []),
    ...(apron ? [path(apron, { fill: '#c3c8c6', stroke: '#66727a', width: 2.4 })] : []),
  ];
}

function shell(seed: Point, salt: number): Drawing {
  const walls = 'M2 -11H-14V11H-5M3 11H14V-3M-3 -11V-1';
  const turn = 90 * Math.floor(4 * noise(seed, salt)) + wobble(seed, salt + 1, 8);
  const bricks = [0, 1, 2, 3, 4].map(
    (i) => d`M${10 + wobble(seed, salt + 2 + i, 7)} ${-9 + wobble(seed, salt + 9 + i, 6)}l2 1`,
  );
  return [
    group({ x: 2.5, y: 3, turn }, [line(walls, SHADOW, 5)]),
    group({ turn }, [
      rect(boxAround(0, 0, 28, 22), 0, { fill: 'rgba(70,60,50,0.35)' }),
      line('M-11 7L1 1M-8 -6L-5 8M4 -2L11 7', '#4a3826', 1.6),
      line(walls, OUTLINE, 5.2),
      line(walls, '#dcb69a', 3.2),
      line(bricks.join(''), '#a85f40', 2.6),
    ]),
  ];
}

export function ruins(ground: Ground): Drawing {
  return builtUp(ground, 'ruins', shell);
}

const DOME: Drawing = [
  circle(2.5, 3, 16, { fill: SHADOW }),
  circle(0, 0, 16, { fill: '#eef2f2', stroke: OUTLINE, width: 1.2 }),
  circle(0, 0, 12.5, { fill: '#8fd3d6', stroke: '#55808a', width: 0.9 }),
  star(3, 6, 6, { stroke: '#55808a', width: 0.9 }),
  line('M0 -6V-12.5M0 6V12.5M5 -3L11 -6M5 3L11 6M-5 -3L-11 -6M-5 3L-11 6', '#55808a', 0.9),
  line('M-9.5 -2A10 10 0 0 1 -2 -9.5', '#ffffff', 2),
];

const SOLAR_PANELS: Drawing = [
  rect(boxAround(2, 2.5, 28, 22), 1, { fill: SHADOW }),
  rect(boxAround(0, 0, 28, 22), 1, { fill: '#5f7899', stroke: OUTLINE, width: 1.2 }),
  line('M-14 0H14M-7 -11V11M0 -11V11M7 -11V11', '#d5e2ee', 0.9),
];

export function domes(ground: Ground): Drawing {
  return builtUp(ground, 'domes', (seed, salt) => [
    group(
      { scale: 1 + wobble(seed, salt, 0.12) },
      noise(seed, salt + 1) < 0.25 ? SOLAR_PANELS : DOME,
    ),
  ]);
}
