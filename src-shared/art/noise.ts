import type { Point } from '../grid/square';

/** From 0 up to 1, and always the same for a place and a salt, so that scenery never shifts. */
export function noise({ x, y }: Point, salt: number): number {
  let hash = Math.imul(x + 71, 0x27d4eb2d) ^ Math.imul(y + 113, 0x165667b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ Math.imul(salt + 1, 0x9e3779b1), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Up to `most` either side of nothing. */
export function wobble(at: Point, salt: number, most: number): number {
  return (noise(at, salt) * 2 - 1) * most;
}

export function oneOf<T>(options: readonly [T, ...T[]], at: Point, salt: number): T {
  return options[Math.floor(noise(at, salt) * options.length)] ?? options[0];
}
