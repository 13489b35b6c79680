import { squeezed } from './lettering';
import { INK, IVORY, type SidePalette } from './palette';
import type { Veil } from './scene';
import { circle, d, line, path, text, type Drawing } from './shapes';

// What marks a base as concealed.

/** A bank of cloud across the top of a base, from `y` down to its rear. */
export function mistBank(y: number): string {
  return d`M-33 20V${y}a8 8 0 0 1 14 -2a9 9 0 0 1 16 1a7 7 0 0 1 12 -1a8 8 0 0 1 13 1a7 7 0 0 1 11 1V20Z`;
}

/** In place of troops. A dummy's is paler, and ruled across, for its own side to tell it at a glance. */
export function mistyTop({ kind }: Veil, colours: SidePalette): Drawing {
  if (kind === 'dummy') {
    const rules = [-32, -18, -4, 10].map((x) => d`M${x} 18l22 -38`);
    return [line(rules.join(''), colours.light, 3.4)];
  }
  return [-7, 3, 13].map((y) => path(mistBank(y), { fill: 'rgba(255,255,255,0.2)' }));
}

/** It lies over troops that the enemy cannot see. */
export const MIST: Drawing = [8, 15].map((y) =>
  path(mistBank(y), { fill: 'rgba(255,255,255,0.55)' }),
);

/** A blank base's number, on a disc of some radius. */
export function roundel(number: number, radius: number, { dark }: SidePalette): Drawing {
  return [
    circle(0, 0, radius, { fill: dark, stroke: IVORY, width: radius / 7 }),
    squeezed(text(String(number), 0, 0, 1.4 * radius, IVORY), 1.5 * radius),
  ];
}

export const SHUT_EYE = 'M-6.5 -2Q0 5 6.5 -2M0 1.6V5.4M-4 0.4L-6 3.6M4 0.4L6 3.6';

/** Tells its own side that a unit is hidden, or which blank base it is under. */
export function veilSign(veil: Veil, colours: SidePalette): Drawing {
  if (veil.kind !== 'hidden') return roundel(veil.number, 11, colours);
  return [circle(0, 0, 11, { fill: INK, stroke: IVORY, width: 1.6 }), line(SHUT_EYE, IVORY, 2)];
}
