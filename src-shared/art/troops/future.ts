import { GOLD, INK, IVORY, STEEL, type SideColours } from '../palette';
import { type Drawing, circle, ellipse, group, line, path, star } from '../shapes';
import { IRON, bothSides, inked, rank, rod, scattered, slab } from './kit';

const GLOW = '#4ff0e0';
const ALLOY = '#76828e';

function exhaust(x: number, y: number): Drawing {
  return [group({ x, y }, [path('M-3 0H3L0 7Z', inked(GLOW))])];
}

export function powerArmour(coat: SideColours): Drawing {
  const suit = [
    slab(0, 6, 11, 6, ALLOY, 1.4),
    slab(5.4, -8, 4.2, 13, IRON, 1),
    line('M5.4 -13v5', GLOW, 1.3),
    slab(-5.6, -4.6, 4, 6, ALLOY, 1.4),
    slab(0, 1, 12, 8, ALLOY, 2),
    ...rank([-6, 6], 0.6, [slab(0, 0, 6.4, 9, coat.main, 3)]),
    circle(0, -0.4, 3.8, inked(STEEL)),
    path('M-3 -2Q0 -6 3 -2Q0 -0.6 -3 -2Z', inked(GLOW)),
  ];
  return scattered(suit, 1.22, [-22, 8, -4], [0, -3, 0], [22, 8, 2]);
}

export function drones(coat: SideColours): Drawing {
  const rotor = [circle(0, 0, 4.5, inked(IVORY)), line('M-2.6 -1.6L2.6 1.6', INK, 1.2)];
  const drone = [
    line('M-6 -6L6 6M6 -6L-6 6', INK, 2.4),
    ...rank([-6, 6], -6, rotor),
    ...rank([-6, 6], 6, rotor),
    path('M0 -6.5L3.8 0L0 5.5L-3.8 0Z', inked(coat.main)),
    circle(0, -1, 1.3, { fill: GLOW }),
  ];
  return scattered(drone, 1, [-22, 8, 0], [0, -9, 0], [22, 8, 0]);
}

export function crawlers(coat: SideColours): Drawing {
  const crawler = [
    line('M-7 -6L-5 -2.4L5 2.4L7 6.4M7 -6L5 -2.4L-5 2.4L-7 6.4M-8 0.6L0 -0.6L8 0.6', INK, 1.2),
    ellipse(0, 1.6, 3.4, 4.4, inked(coat.main)),
    circle(0, -3.6, 2.3, inked(GLOW)),
  ];
  return [
    ...scattered(crawler, 1, [-24, -9, -18], [-8, -13, 6], [9, -11, -8], [25, -8, 20]),
    ...scattered(crawler, 1, [-24, 12, 10], [-9, 5, -14], [7, 12, 16], [24, 11, -10]),
  ];
}

export function hoverTanks(coat: SideColours): Drawing {
  return [
    ...bothSides((side) => [
      ...exhaust(21 * side, 14),
      group({ x: 21 * side }, [
        path('M0 -14Q6 -8 5 14H-5Q-6 -8 0 -14Z', inked(STEEL)),
        line('M0 -4V9', ALLOY, 2.4),
      ]),
    ]),
    path('M-8 -15H8L17 -1V13L10 19H-10L-17 13V-1Z', inked(coat.main)),
    ...rod('M-2.6 2V-21M2.6 2V-21', STEEL, 1.6),
    line('M0 -18V-4', GLOW, 1.6),
    path('M-5 -4H5L9.5 5L5 14H-5L-9.5 5Z', inked(STEEL)),
    circle(0, 5.4, 3.2, inked(GLOW)),
  ];
}

export function walkers(coat: SideColours): Drawing {
  const leg = (side: number, way: number): Drawing => [
    ...rod(
      `M${6 * side} ${2 + 3 * way}L${20 * side} ${1 + 6 * way}L${27 * side} ${14 * way}`,
      ALLOY,
      3.6,
    ),
    circle(20 * side, 1 + 6 * way, 3, inked(coat.main)),
    group({ x: 27 * side, y: 14.5 * way, turn: way < 0 ? 0 : 180 }, [star(3, 6.6, 3, inked(IRON))]),
  ];
  return [
    ...bothSides((side) => [...leg(side, -1), ...leg(side, 1)]),
    ...bothSides((side) => [
      ...rod(`M${10.5 * side} -4V-20`, IRON, 2.4),
      slab(10.5 * side, -3, 6.4, 13, STEEL, 1.6),
    ]),
    path('M-4.6 -13H4.6L9 -4V10L5 16H-5L-9 10V-4Z', inked(coat.main)),
    path('M-3 -10H3L5 -3H-5Z', inked(GLOW)),
    line('M-4.6 5H4.6M-4.6 8H4.6M-3.6 11H3.6', coat.light, 1.3),
  ];
}

export function missileBattery(coat: SideColours): Drawing {
  const missile = [
    path('M-2.4 4L-4.4 10H4.4L2.4 4Z', inked(ALLOY)),
    slab(0, -1, 5, 22, IVORY),
    path('M-2.5 -12Q-2.5 -17 0 -20Q2.5 -17 2.5 -12Z', inked('#ffa52e')),
  ];
  return [
    slab(0, 7, 62, 13, IRON, 4),
    slab(0, 6, 54, 26, coat.main, 3),
    ...rank([-15, 15], 2, [slab(0, 0, 19, 22, coat.dark, 1), ...rank([-4.6, 4.6], -1, missile)]),
    circle(0, 11, 3.6, inked(GLOW)),
  ];
}

export function commandSkimmer(coat: SideColours): Drawing {
  return [
    circle(0, 0, 20, { fill: 'rgba(79,240,224,0.3)', stroke: coat.dark, width: 1, dash: [4, 3] }),
    ...exhaust(-13, 13),
    ...exhaust(13, 13),
    path('M0 -21L9 -6L31 9V17L14 13L0 18L-14 13L-31 17V9L-9 -6Z', inked(coat.main)),
    line('M14 3L27 12M-14 3L-27 12', IVORY, 1.8),
    path('M0 -16L3.6 -8H-3.6Z', inked(GLOW)),
    group({ y: 5 }, [star(5, 10, 4.1, { fill: GOLD })]),
  ];
}
