import { GOLD, INK, IVORY, STEEL, type SideColours } from '../palette';
import {
  type Drawing,
  type Paint,
  type Shape,
  boxAround,
  circle,
  ellipse,
  group,
  line,
  path,
  rect,
} from '../shapes';

// Every figure is seen from above and faces up the page, on a base about 68 wide by 44 deep.

export const SKIN = '#eab88b';
export const KHAKI = '#7f8650';
export const IRON = '#39362f';
export const PLANK = '#c79a5b';

export function inked(fill: string): Paint {
  return { fill, stroke: INK, width: 0.8 };
}

/** A pole, barrel or blade, outlined so that it shows against any base. */
export function rod(d: string, colour: string, width: number): Drawing {
  return [line(d, INK, width + 1.2), line(d, colour, width)];
}

export function rank(xs: number[], y: number, figure: Drawing): Shape[] {
  return xs.map((x) => group({ x, y }, figure));
}

export function scattered(
  figure: Drawing,
  scale: number,
  ...spots: [x: number, y: number, turn: number][]
): Drawing {
  return spots.map(([x, y, turn]) => group({ x, y, turn, scale }, figure));
}

/** `side` is -1 for the left and 1 for the right. */
export function bothSides(draw: (side: number) => Drawing): Drawing {
  return [...draw(-1), ...draw(1)];
}

/** An outlined box about its centre. */
export function slab(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  radius: number = 0,
): Shape {
  return rect(boxAround(x, y, width, height), radius, inked(fill));
}

export function man(coat: SideColours, hat: Drawing): Drawing {
  return [
    ellipse(0.8, 1.8, 7.6, 5, { fill: 'rgba(40,30,10,0.28)' }),
    path(
      'M-6.6 -3.4q1.4 -1.6 2.8 0v1.2h7.6v-1.2q1.4 -1.6 2.8 0V1q0 3.8 -4 3.8h-5.2q-4 0 -4 -3.8Z',
      inked(coat.main),
    ),
    circle(0, -2, 2.7, { fill: SKIN }),
    ...hat,
  ];
}

export function archer(coat: SideColours): Drawing {
  return [
    line('M-9 -5L0 0L9 -5', INK, 0.7),
    ...man(coat, HOOD),
    ...rod('M-9 -5Q0 -15 9 -5', '#a8672b', 1.3),
    line('M0 -3V-14m-1.6 2.4l1.6 -2.4l1.6 2.4', INK, 1),
  ];
}

export const HELMET = [circle(0, 0, 3.5, inked(STEEL)), line('M0 -3V3', '#7d8891', 0.9)];
export const SHAKO = [
  circle(0, 0, 3.1, inked('#3a3632')),
  line('M0 -1.6V-4.2', IVORY, 1.8),
  line('M-5.6 1h1.2M5.6 1h-1.2', GOLD, 1.4),
];
export const TIN_HAT = [
  circle(0, 0, 4.2, inked(KHAKI)),
  circle(-0.4, -0.4, 2.3, { fill: '#a4aa70' }),
];
export const HOOD = [path('M-3.4 -1A3.5 3.5 0 0 1 3.4 -1Q3 3 0 6Q-3 3 -3.4 -1Z', inked('#b98a4e'))];
export const BICORNE = [path('M-7 0Q0 -6 7 0Q0 6 -7 0Z', { fill: INK, stroke: GOLD, width: 1.1 })];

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
