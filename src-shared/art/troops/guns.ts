import { STEEL, type SideColours, TIMBER } from '../palette';
import { type Drawing, boxAround, group, line, path, rect } from '../shapes';
import { KHAKI, SHAKO, TIN_HAT, inked, man, rank, rod } from './kit';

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
