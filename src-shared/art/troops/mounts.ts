import { GOLD, INK, IVORY, type SideColours } from '../palette';
import { type Drawing, boxAround, ellipse, group, line, path, rect } from '../shapes';
import { inked, man } from './kit';

export function horse(hide: string, cloth: Drawing): Drawing {
  return [
    ellipse(1.2, 5, 6.2, 14, { fill: 'rgba(40,30,10,0.28)' }),
    line('M0 15q1.6 3 0 5.5', INK, 2.4),
    path(
      'M0 -20Q2 -20 2.8 -14L2.4 -9Q5.4 -6 5 1Q7 16 0 16T-5 1Q-5.4 -6 -2.4 -9L-2.8 -14Q-2 -20 0 -20Z',
      inked(hide),
    ),
    line('M0 -13V-5M-2.2 -13l-1 1.4M2.2 -13l1 1.4', INK, 1.5),
    line('M0 -19v3', IVORY, 1.1),
    ...cloth,
  ];
}

export function rider(coat: SideColours, hide: string, hat: Drawing): Drawing {
  const cloth = rect(boxAround(0, 4, 12, 12), 2, { fill: coat.dark, stroke: GOLD, width: 0.9 });
  return [...horse(hide, [cloth]), group({ y: 2, scale: 0.95 }, man(coat, hat))];
}
