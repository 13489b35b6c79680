import { GOLD, INK, IVORY, STEEL, type SideColours, TIMBER } from '../palette';
import { type Drawing, circle, group, line, path, star } from '../shapes';
import {
  HELMET,
  HOOD,
  IRON,
  PLANK,
  archer,
  bothSides,
  horse,
  inked,
  man,
  rank,
  rod,
  scattered,
  slab,
} from './kit';

const KETTLE_HAT = [circle(0, 0, 4.2, inked('#aab4bd')), circle(0, 0, 2.2, { fill: STEEL })];

function armoured(coat: SideColours): Drawing {
  return [
    ...rod('M6 -3V-16', STEEL, 1.7),
    ...rod('M3.2 -5h5.6', GOLD, 0.9),
    ...man({ ...coat, main: '#8d98a2' }, HELMET),
    path('M-9.5 -11h10v5q0 5.5 -5 8q-5 -2.5 -5 -8Z', inked(coat.main)),
    line('M-4.5 -10V-0.5M-8.4 -6.6h7.8', IVORY, 1.5),
  ];
}

export function menAtArms(coat: SideColours): Drawing {
  return scattered(armoured(coat), 1.45, [-19, 11, -4], [2, 4, 0], [23, 11, 2]);
}

export function pikemen(coat: SideColours): Drawing {
  const files = [-28, -17, -6, 5, 16, 27];
  const pike = (top: number): Drawing => [
    line(`M0 14V${top}`, '#4a2c14', 1.5),
    path(`M0 ${top - 4}l1.6 5h-3.2Z`, inked(STEEL)),
  ];
  const pikeman = [group({ scale: 0.8 }, man(coat, KETTLE_HAT))];
  return [
    ...rank(files, 0, [group({ x: -2 }, pike(-11)), group({ x: 3.4 }, pike(-18))]),
    ...rank(files, 7, pikeman),
    ...rank(files, 16, pikeman),
  ];
}

export function crossbowmen(coat: SideColours): Drawing {
  const crossbowman = [
    path('M-9.5 -12V-18L0 -21L9.5 -18V-12L0 -15Z', inked(coat.main)),
    line('M0 -20V-16', IVORY, 2.4),
    line('M-9 -2L0 4L9 -2', INK, 0.8),
    group({ y: 12.5, scale: 1.2 }, man(coat, KETTLE_HAT)),
    ...rod('M0 7V-9', TIMBER, 2),
    ...rod('M-9 -2Q0 -10 9 -2', IRON, 1.4),
  ];
  return rank([-22, 0, 22], 0, crossbowman);
}

export function horseArchers(coat: SideColours): Drawing {
  const mounted = (hide: string): Drawing => [
    ...horse(hide, [slab(0, 5, 13, 14, coat.main, 2)]),
    group({ x: -1, y: 3, turn: -80, scale: 1.25 }, archer(coat)),
  ];
  return [...rank([-10], 0, mounted('#5b3a24')), ...rank([21], 0, mounted('#efe8d8'))];
}

export function trebuchet(coat: SideColours): Drawing {
  return [
    ...rod('M-17 -16H17M-17 12H17', TIMBER, 2.6),
    ...bothSides((side) => rod(`M${12 * side} -20V17`, PLANK, 3.2)),
    slab(0, -13, 17, 13, coat.main),
    ...rod('M-15 -2H15', IRON, 2),
    path('M-2.6 -14h5.2L1.3 15h-2.6Z', inked(PLANK)),
    circle(0, 16, 4.4, inked('#8b8f92')),
    ...scattered([circle(0, 0, 3.4, inked('#8b8f92'))], 1, [23, -12, 0], [29, -9, 0], [24, -5, 0]),
    ...scattered(man(coat, HOOD), 1, [-25, -6, 40], [-25, 12, 60], [25, 12, -60]),
  ];
}

export function warlord(coat: SideColours): Drawing {
  const crown = [star(6, 5.4, 3.4, inked(GOLD)), circle(0, 0, 2.2, inked(STEEL))];
  const cloak = path('M-6 0H6L9.5 17L3 14.5L0 18L-3 14.5L-9.5 17Z', inked(coat.main));
  return [
    ...scattered(armoured(coat), 1, [-23, 10, -6]),
    group({ x: -6, scale: 1.05 }, [...horse('#3a3632', [cloak]), ...man(coat, crown)]),
    ...rod('M20 19V-20M9 -17H31', TIMBER, 1.4),
    path('M9.5 -16h21V13L20 6L9.5 13Z', inked(coat.main)),
    path('M13 0L12.4 -10L16.6 -5.6L20 -12L23.4 -5.6L27.6 -10L27 0Z', { fill: GOLD }),
  ];
}
