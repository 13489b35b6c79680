import { INK, STEEL, type SideColours } from '../palette';
import { type Drawing, boxAround, circle, ellipse, group, line, path, rect } from '../shapes';
import { HELMET, SHAKO, TIN_HAT, archer, inked, man, rank, rod } from './kit';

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
