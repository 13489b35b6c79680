import { GOLD, INK, IVORY, STEEL, type SideColours } from '../palette';
import { type Drawing, circle, d, ellipse, group, line, path, star } from '../shapes';
import { IRON, KHAKI, TIN_HAT, bothSides, inked, man, rank, rod, scattered, slab } from './kit';

const BRASS = '#e5b138';
const OLIVE = '#a4aa70';

function sandbag(x: number, y: number, turn: number): Drawing {
  return [group({ x, y, turn }, [slab(0, 0, 10.5, 5.6, '#d9c48f', 2.6)])];
}

function wheels(across: number, ...ys: number[]): Drawing {
  return ys.flatMap((y) => rank([-across, across], y, [slab(0, 0, 4.4, 8.6, IRON, 1.6)]));
}

export function assaultInfantry(coat: SideColours): Drawing {
  const runner = [
    ...rod('M-2.4 4l-0.6 7M2.4 4v3', coat.dark, 2.6),
    ...man(coat, TIN_HAT),
    line('M4 -2V-11M4 -7.4H-0.6', INK, 2.1),
    group({ x: 4, y: -13.4 }, [star(4, 3.6, 1.4, inked(GOLD))]),
  ];
  return scattered(runner, 1, [-1, -4, 0], [-14, 3, -12], [13, 3, 8], [-25, 9, -20], [25, 9, 12]);
}

export function machineGuns(coat: SideColours): Drawing {
  const nest = [
    ...sandbag(-11, -3, -58),
    ...sandbag(11, -3, 58),
    ...sandbag(-5, -9.4, -18),
    ...sandbag(5, -9.4, 18),
    line('M1 1Q8 1 9 8', BRASS, 3.2, [0.1, 2.6]),
    slab(9.6, 11, 6, 7, KHAKI),
    line('M0 -21V0M0 -2l-6 7', INK, 1.8),
    slab(0, -6, 4.8, 20, IRON, 1.4),
    group({ y: 11.5 }, man(coat, TIN_HAT)),
  ];
  return rank([-16.5, 16.5], 0, nest);
}

export function armouredCars(coat: SideColours): Drawing {
  const car = [
    ...wheels(9.6, -11, 12),
    path('M-5 -19H5L8.6 -6V15L6 19H-6L-8.6 15V-6Z', inked(coat.main)),
    line('M-3 -16H3M-3.6 -13H3.6', coat.light, 1.1),
    ...rod('M0 2V-9', IRON, 1.5),
    circle(0, 6, 6.4, inked(OLIVE)),
    circle(0, 7, 2.6, inked(KHAKI)),
  ];
  return scattered(car, 1, [-16, -1, 0], [16, 1, 0]);
}

export function tanks(coat: SideColours): Drawing {
  const links = Array.from({ length: 8 }, (_, i) => d`M-4 ${-14 + 4 * i}h8`).join('');
  return [
    ...rank([-17.5, 17.5], 3, [slab(0, 0, 10, 35, IRON, 3), line(links, '#9a9a8c', 1.1)]),
    slab(0, 3.5, 28, 31, coat.main, 2),
    line('M-9 14.4H9M-9 17H9M-12 -8H12', coat.dark, 1.1),
    ...rod('M0 -4V-21', KHAKI, 3.2),
    slab(0, -20.5, 6.4, 3.6, IRON),
    path('M-5.5 -7H5.5L10.5 -1V7L6.5 12H-6.5L-10.5 7V-1Z', inked(OLIVE)),
    circle(3.4, 4.6, 3.6, inked(KHAKI)),
    slab(-5, 3, 4, 6, KHAKI),
  ];
}

export function antiTankGuns(coat: SideColours): Drawing {
  return [
    ...rod('M-2 5L-27 18M2 5L27 18', KHAKI, 2.4),
    ...wheels(14, 4),
    path('M-21 3L-9 -6H9L21 3L19 5.6L8 -1.4H-8L-19 5.6Z', inked(coat.main)),
    ...rod('M0 6V-20', IRON, 1.8),
    slab(0, 3, 6.4, 14, KHAKI, 1),
    slab(0, -20, 6, 3.4, IRON),
    ...rank([0], 16, man(coat, TIN_HAT)),
    ...rank([-25, 25], -11, [star(7, 7.5, 5, inked('#5f8f45'))]),
  ];
}

export function mortars(coat: SideColours): Drawing {
  const mortar = [
    circle(0, 3, 7.6, inked(KHAKI)),
    line('M-8 -13L0 -8L8 -13', INK, 1.8),
    ...rod('M0 3V-12', '#5d666c', 5.4),
    circle(0, -13, 3.8, inked(STEEL)),
    circle(0, -13, 2.3, { fill: INK }),
  ];
  const bomb = [line('M0 0v7M-1.8 7h3.6', INK, 1.2), ellipse(0, 0, 2, 3.8, inked(BRASS))];
  return [
    ...rank([-20, 20], -2, mortar),
    ...rank([-5.5, 0, 5.5], -10, bomb),
    ...scattered(man(coat, TIN_HAT), 1, [-9, 14, -30], [9, 14, 30]),
  ];
}

export function headquarters(coat: SideColours): Drawing {
  const car = [
    ...wheels(10, -12, 12),
    slab(0, 0, 19, 38, KHAKI, 3),
    slab(0, -12.5, 13, 10, OLIVE, 1),
    ...rod('M-9 -5.5H9', STEEL, 1.4),
    group({ y: 2 }, man(coat, TIN_HAT)),
    slab(0, 13, 14, 7, IRON, 1),
  ];
  return [
    group({ x: -19 }, car),
    line('M5 19V-12', INK, 1.8),
    ...bothSides((side) => [
      line(
        `M${5 + 3 * side} -17q${2 * side} 3 0 6M${5 + 6 * side} -20q${4 * side} 6 0 12`,
        INK,
        1.2,
      ),
    ]),
    circle(5, -14, 1.8, { fill: INK }),
    slab(19, 7, 26, 22, IVORY),
    line('M8 13Q14 6 20 12T30 9', '#66a9c6', 1.6),
    path('M12 14L17 5L13.6 3L23 -1.4L24.4 8.6L21 7L17 15Z', inked(coat.main)),
  ];
}
