import { GOLD, INK, IVORY, STEEL, type SideColours, TIMBER } from '../palette';
import { type Drawing, boxAround, circle, d, ellipse, group, line, path, rect } from '../shapes';
import {
  HELMET,
  IRON,
  PLANK,
  SKIN,
  bothSides,
  horse,
  inked,
  man,
  rank,
  rod,
  scattered,
  slab,
} from './kit';

const BRONZE = '#e3b545';

export function slingers(coat: SideColours): Drawing {
  const slinger = [
    line('M-6 -8Q-1 -15 6 -13.4M-3 -6.6Q0 -10.6 4.4 -10', '#8a6238', 0.9),
    line('M5.2 -3L9 -11.4', INK, 1.2),
    circle(9, -11.4, 2.5, inked('#8b8f92')),
    ...man(coat, [circle(0, 0, 3.2, inked('#d9b25f'))]),
    circle(-5.6, -3, 3.2, inked(PLANK)),
  ];
  return scattered(slinger, 1.1, [-23, -2, -4], [5, -3, 0], [-10, 15, 0], [19, 15, 4]);
}

export function warband(coat: SideColours): Drawing {
  const warrior = (shield: string): Drawing => [
    ...rod('M5.4 -3l2.6 -10', STEEL, 1.5),
    ...man({ ...coat, main: SKIN }, [circle(0, 0.4, 3.3, inked('#c8641f'))]),
    circle(-4, -5, 5.2, inked(coat.main)),
    circle(-4, -5, 1.9, inked(shield)),
  ];
  return [
    ...scattered(warrior(GOLD), 1.1, [1, -7, 0], [-24, 13, -14], [25, 13, 16]),
    ...scattered(warrior(IVORY), 1.1, [-15, 0, -10], [17, 1, 12], [1, 14, 4]),
  ];
}

export function legionaries(coat: SideColours): Drawing {
  const crested = [circle(0, 0, 3.4, inked(BRONZE)), line('M0 -2.4V4.4', coat.dark, 1.8)];
  const legionary = [
    ...rod('M7.6 -8V-21', STEEL, 0.8),
    group({ y: 7 }, man({ ...coat, main: '#aab4bd' }, crested)),
    rect(boxAround(0, -6, 14, 18), 2, inked(coat.main)),
    rect(boxAround(0, -6, 10.6, 14.6), 1, { stroke: GOLD, width: 1 }),
    line('M0 -12V0M-4 -6H4', GOLD, 1),
    circle(0, -6, 2.3, inked(GOLD)),
  ];
  return rank([-24, -8.3, 7.4, 23.1], 3, legionary);
}

export function chariots(coat: SideColours): Drawing {
  const chariot = [
    ...scattered(horse('#f1e8d2', []), 0.66, [-4.8, -7, 0], [4.8, -7, 0]),
    ...rod('M0 8V-9M-7.5 -9h15M-14 13h28', TIMBER, 1.2),
    ...bothSides((side) => rod(`M${11.5 * side} 6v14`, IRON, 2.2)),
    path('M-8.5 20V11Q-8.5 4 0 4T8.5 11V20Z', inked(BRONZE)),
    group({ y: 13.5, scale: 0.95 }, man(coat, HELMET)),
  ];
  return rank([-17, 17], 0, chariot);
}

export function elephants(coat: SideColours): Drawing {
  const hide = '#85898f';
  const ear = (side: number): Drawing => [
    group({ x: 13.5 * side, y: -4, turn: 22 * side }, [
      ellipse(0, 0, 9.4, 7.4, inked(hide)),
      ellipse(side, 0.6, 5.6, 4, { fill: '#b3a9ac' }),
    ]),
  ];
  const tusk = (side: number): Drawing => [
    path(
      d`M${3.4 * side} -11L${7 * side} -9Q${13 * side} -14 ${11 * side} -22Q${9 * side} -14 ${3.4 * side} -11Z`,
      inked(IVORY),
    ),
  ];
  return [
    ellipse(0, 9, 14.5, 12.5, inked(hide)),
    ...bothSides(ear),
    ...bothSides(tusk),
    ...rod('M0 -10Q-1.6 -17 0 -20Q2 -22.4 4.4 -20', hide, 3.8),
    ellipse(0, -5.5, 8.4, 8, inked(hide)),
    line('M-4.6 -9h0.1M4.6 -9h0.1', INK, 1.8),
    path('M-3.4 -5L0 -12L3.4 -5L0 -1Z', inked(coat.main)),
    slab(0, 11, 29, 11, coat.main, 2),
    slab(0, 11, 14, 14, BRONZE),
    group({ y: 11, scale: 0.8 }, man(coat, HELMET)),
    ...rank([-26, 26], 14, [...rod('M4.6 4V-11', PLANK, 0.9), ...man(coat, HELMET)]),
  ];
}

export function boltThrowers(coat: SideColours): Drawing {
  return [
    line('M-24 -3L0 11L24 -3', INK, 1.1),
    ...rod('M-8 19L0 12L8 19', TIMBER, 2),
    slab(0, 3, 6.4, 28, PLANK),
    ...bothSides((side) => rod(`M${7 * side} -10Q${18 * side} -10 ${24 * side} -3`, TIMBER, 2.8)),
    slab(0, -10, 22, 7, coat.main),
    ...rank([-7, 7], -10, [circle(0, 0, 2.8, inked(BRONZE))]),
    line('M0 11V-16', INK, 1.6),
    path('M0 -22l3 7h-6Z', inked(STEEL)),
    ...rank([-22, 22], 13, man(coat, HELMET)),
  ];
}
