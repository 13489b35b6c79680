import { INK, IVORY, STEEL, type SideColours, TIMBER } from '../palette';
import { type Drawing, circle, ellipse, group, line, path, star } from '../shapes';
import {
  IRON,
  PLANK,
  SHAKO,
  bothSides,
  horse,
  inked,
  man,
  rank,
  rider,
  rod,
  scattered,
  slab,
} from './kit';

const SLOUCH_HAT = [ellipse(0, 0, 5.2, 4.6, inked('#c9a26b')), circle(0, 0, 2.4, inked('#8a6238'))];

const BUSH = [star(7, 6.4, 4.4, inked('#5f8f45'))];

export function skirmishers(coat: SideColours): Drawing {
  const loading = [...man(coat, SHAKO), line('M-7 -2L9 -8', '#4a2c14', 2)];
  const firing = [
    group({ x: 3.6, y: -15 }, [star(5, 4, 1.7, inked('#ffa52e'))]),
    ...man(coat, SHAKO),
    line('M3.6 -1V-13', '#4a2c14', 2),
  ];
  return [
    ...scattered(BUSH, 1, [-9, -8, 0], [26, -2, 20]),
    ...scattered(firing, 1.15, [-25, 3, -3], [7, 2, 3]),
    ...scattered(loading, 1.15, [-10, 14, 0], [22, 15, 4]),
  ];
}

export function lancers(coat: SideColours): Drawing {
  const czapka = [star(2, 4.8, 4.8, inked(IVORY))];
  const lancer = [
    group({ y: 3, scale: 0.86 }, rider(coat, '#4a3324', czapka)),
    line('M6.4 15V-22', INK, 1.5),
    path('M7 -21h10l-4 3.6H7Z', inked(IVORY)),
    path('M7 -17.4h6l4 3.6H7Z', inked(coat.main)),
  ];
  return rank([-26, -5, 16], 0, lancer);
}

export function rockets(coat: SideColours): Drawing {
  const rocket = [
    line('M1.6 0V21', TIMBER, 1.5),
    path('M-2.6 -1L-4 7L-1.4 5L0 12L1.4 5L4 7L2.6 -1Z', inked('#ffa52e')),
    slab(0, -7, 6, 13, IRON),
    path('M0 -21L3.8 -13H-3.8Z', inked(coat.main)),
  ];
  return [
    ...rod('M-17 -5H17M-17 -5l-3 8M17 -5l3 8', PLANK, 2),
    ...scattered(rocket, 1, [-11, 0.5, -9], [0, 0, 0], [11, 0.5, 9]),
    ...rank([-26, 26], 13, man(coat, SHAKO)),
  ];
}

export function mountedRifles(coat: SideColours): Drawing {
  const trooper = [line('M3.6 0V-17', INK, 2), ...man(coat, SLOUCH_HAT)];
  const saddled = (hide: string): Drawing =>
    horse(hide, [slab(0, 3, 12, 11, coat.main), ellipse(0, 3, 2.8, 4, inked(TIMBER))]);
  return [
    ...scattered(saddled('#a96a34'), 1, [-26, 0, 0]),
    ...scattered(saddled('#5b3a24'), 1, [-12, 0, 4]),
    ...scattered(trooper, 1.2, [6, 2, 0], [23, 12, 5]),
  ];
}

export function gatlingGuns(coat: SideColours): Drawing {
  return [
    ...rod('M0 4V19', coat.main, 5),
    ...rod('M-14 1H14', TIMBER, 2.4),
    ...bothSides((side) => rod(`M${14 * side} -10V12`, TIMBER, 3)),
    slab(0, -10, 11, 21, IRON),
    line('M-3.4 -20V0M0 -20V0M3.4 -20V0', STEEL, 1.4),
    slab(0, -17, 13, 3, '#e5b138'),
    ...rod('M5 6h4v4', IRON, 1),
    slab(0, 3, 12, 13, '#e5b138'),
    circle(0, 3, 4, inked(IRON)),
    ...scattered(man(coat, SLOUCH_HAT), 1.05, [-25, 8, 20], [25, 8, -20]),
  ];
}
