import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Four 32-bit words: plain JSON, so that it can be saved and undone with the battle. */
export type GeneratorState = readonly number[];

/** A run of seeded chance. */
export interface Chance {
  die(faces: number): number;
  dice(count: number, faces: number): number[];
  pick<T>(items: readonly T[]): T;
  state(): number[];
}

function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  word = Math.imul(word ^ (word >>> 15), 0x846ca68b);
  return word ^ (word >>> 16);
}

/**
 * The seed is hashed because the generator's first draws from neighbouring states are nearly
 * equal. Each `stream` of one seed is independent of the others.
 */
export function seedGenerator(seed: number, stream = 0): number[] {
  const mixed = scramble(scramble(seed | 0) + scramble(Math.floor(seed / 2 ** 32)));
  return [1, 2, 3, 4].map((word) => scramble(mixed + Math.imul(4 * stream + word, 0x9e3779b9)));
}

export function resumeChance(state: GeneratorState): Chance {
  const generator = xoroshiro128plusFromState(state);
  const die = (faces: number): number => uniformInt(generator, 1, faces);
  return {
    die,
    dice(count: number, faces: number): number[] {
      const rolled: number[] = [];
      while (rolled.length < count) rolled.push(die(faces));
      return rolled;
    },
    pick<T>(items: readonly T[]): T {
      if (items.length === 0) throw new Error('There is nothing to pick from');
      return items[die(items.length) - 1] as T;
    },
    state: () => [...generator.getState()],
  };
}

export function seededChance(seed: number, stream = 0): Chance {
  return resumeChance(seedGenerator(seed, stream));
}
