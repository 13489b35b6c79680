import { GOLD, IVORY, STEEL, type SideColours, TIMBER } from '../palette';
import { type Drawing, group, line, path, star } from '../shapes';
import { BICORNE, HELMET, SHAKO, inked, man, rank, rod } from './kit';
import { horse, rider } from './mounts';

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
