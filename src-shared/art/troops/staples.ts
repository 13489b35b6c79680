import { GOLD, INK, IVORY, STEEL, type SideColours, TIMBER } from '../palette';
import { type Drawing, boxAround, circle, ellipse, group, line, path, rect, star } from '../shapes';
import {
  BICORNE,
  HELMET,
  KHAKI,
  SHAKO,
  TIN_HAT,
  archer,
  horse,
  inked,
  man,
  rank,
  rider,
  rod,
} from './kit';

// The commonest foot, horse and guns, of every age.

export function spearmen(coat: SideColours): Drawing {
  const spearman = [
    ...man(coat, HELMET),
    ...rod('M5.5 5V-12', '#c79a5b', 1),
    path('M5.5 -17.5l2 6h-4Z', inked(STEEL)),
    ellipse(-2, -5, 5.6, 3.2, inked('#e3b545')),
    circle(-2, -5.3, 1.3, { fill: coat.dark }),
  ];
  return [...rank([-24, -8, 8, 24], -4, spearman), ...rank([-24, -8, 8, 24], 14, spearman)];
}

export function archers(coat: SideColours): Drawing {
  return [...rank([-22, 0, 22], -6, archer(coat)), ...rank([-11, 11], 13, archer(coat))];
}

export function lineInfantry(coat: SideColours): Drawing {
  const musketeer = [
    rect(boxAround(0, 5, 8, 4.5), 1, inked('#a97843')),
    ...man(coat, SHAKO),
    line('M4.5 -9V-14', '#5d6770', 1),
    line('M4.5 -1V-9', '#4a2c14', 2),
  ];
  const files = [-27, -13.5, 0, 13.5, 27].map((x) => x / 0.92);
  return [group({ scale: 0.92 }, [...rank(files, -7, musketeer), ...rank(files, 13, musketeer)])];
}

export function riflemen(coat: SideColours): Drawing {
  const prone = [
    ...rod('M-2 8L-4.5 16M2 8L4 16', coat.dark, 2.8),
    rect(boxAround(0, 5, 9, 10), 3, inked(coat.main)),
    line('M3.5 0V-14', INK, 1.9),
    ...man(coat, TIN_HAT),
  ];
  return [
    [-24, 1, -10],
    [-8, -6, -3],
    [8, 2, 4],
    [24, -5, 9],
  ].map(([x, y, turn]) => group({ x, y, turn }, prone));
}

export function knights(coat: SideColours): Drawing {
  const caparison = [
    path('M-3 -9H3L7.5 -3L8 16L4 14L0 17L-4 14L-8 16L-7.5 -3Z', inked(coat.main)),
    line('M0 7V15M-5.5 11H5.5', IVORY, 2),
    path('M0 -20L2.6 -13H-2.6Z', inked(STEEL)),
  ];
  const knight = [
    ...horse('#efe8d8', caparison),
    group({ y: 1 }, man({ ...coat, main: '#aab4bd' }, HELMET)),
    path('M-10 -6h7v4q0 4 -3.5 6q-3.5 -2 -3.5 -6Z', inked(GOLD)),
    ...rod('M7 9V-22', IVORY, 1.1),
    path('M7.5 -21l5.5 2.6l-5.5 2.6Z', inked(coat.main)),
  ];
  return rank([-22, -1, 20], 1, knight);
}

export function cavalry(coat: SideColours): Drawing {
  return ['#8d5329', '#5b3a24', '#a96a34', '#744423'].map((hide, i) =>
    group({ x: -25 + 16.4 * i, y: i % 2 === 0 ? 0.5 : -0.5 }, [
      ...rider(coat, hide, SHAKO),
      ...rod('M6 0Q8.5 -6 6.4 -13', STEEL, 1),
    ]),
  );
}

export function general(coat: SideColours): Drawing {
  return [
    group({ x: -24, y: 3, scale: 0.82 }, rider(coat, '#744423', SHAKO)),
    group({ x: -6, scale: 1.08 }, rider(coat, '#f7f3e8', BICORNE)),
    ...rod('M8 18V-15', TIMBER, 1.4),
    path('M9 -13Q15 -16 21 -13T33 -13V10Q27 13 21 10T9 10Z', inked(coat.main)),
    group({ x: 21, y: -1 }, [star(5, 9.5, 3.9, { fill: GOLD })]),
  ];
}

export function fieldGuns(coat: SideColours): Drawing {
  const gun = [
    ...rod('M0 0V18', coat.main, 4.4),
    ...rod('M-9 -2H9', TIMBER, 2.4),
    ...rod('M-9 -10V6M9 -10V6', TIMBER, 2.6),
    path('M-2.2 -20h4.4L3.6 3a3.6 3.6 0 0 1 -7.2 0Z', inked('#e5b138')),
    line('M-2.6 -19h5.2M-3 -7h6M-3.4 1h6.8', '#7d5710', 1.1),
  ];
  return [
    ...rank([-16, 16], 0, gun),
    ...rank([-27, 0, 27], 14.5, [group({ scale: 0.85 }, man(coat, SHAKO))]),
  ];
}

export function howitzers(coat: SideColours): Drawing {
  return [
    ...rod('M-3 2L-14 18M3 2L14 18', KHAKI, 3.6),
    ...[-14, 14].map((x) => rect(boxAround(x, -2, 6.5, 19), 2.5, inked('#39362f'))),
    path('M-12 -4L-8 -9H8L12 -4V1H-12Z', inked(coat.main)),
    rect(boxAround(0, 1, 11, 16), 2, inked(KHAKI)),
    rect(boxAround(0, -7, 6.4, 26), 1, inked('#5d666c')),
    rect(boxAround(0, -19, 9, 4.4), 1, inked('#39362f')),
    line('M-1.2 -15V4', STEEL, 0.9),
    ...rod('M23 -14v7M27 -14v7M31 -14v7', '#e5b138', 2),
    ...rank([-25, 25], 9, man(coat, TIN_HAT)),
    ...rank([-25], -8, man(coat, TIN_HAT)),
  ];
}
