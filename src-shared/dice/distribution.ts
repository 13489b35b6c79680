import { sum } from '../util/lists';
import type { DiceExpression } from './expression';

/** Every value that can come up, lowest first, with its chance. */
export type Distribution = readonly { value: number; probability: number }[];

export function certain(value: number): Distribution {
  return [{ value, probability: 1 }];
}

/** Sorts chances by value, and adds up those of one value. */
export function distributionFrom(chances: Distribution): Distribution {
  const merged = new Map<number, number>();
  for (const { value, probability } of chances) {
    merged.set(value, (merged.get(value) ?? 0) + probability);
  }
  return [...merged]
    .map(([value, probability]) => ({ value, probability }))
    .sort((a, b) => a.value - b.value);
}

/** One die, each pip of which is worth `times`. */
export function dieDistribution(faces: number, times = 1): Distribution {
  return distributionFrom(
    Array.from({ length: faces }, (_, at) => ({ value: (at + 1) * times, probability: 1 / faces })),
  );
}

/** The sum of two independent rolls, whose values are whole numbers. */
export function convolve(a: Distribution, b: Distribution): Distribution {
  const least = (a[0]?.value ?? 0) + (b[0]?.value ?? 0);
  const chances = new Float64Array((a.at(-1)?.value ?? 0) + (b.at(-1)?.value ?? 0) - least + 1);
  for (const first of a) {
    for (const second of b) {
      const at = first.value + second.value - least;
      chances[at] = (chances[at] ?? 0) + first.probability * second.probability;
    }
  }
  const total: Distribution[number][] = [];
  chances.forEach((probability, at) => {
    if (probability > 0) total.push({ value: least + at, probability });
  });
  return total;
}

/** The sum of `count` independent rolls of one kind. */
export function repeated(roll: Distribution, count: number): Distribution {
  return new Array<Distribution>(count).fill(roll).reduce(convolve, certain(0));
}

export function distributionOf({ terms, bonus }: DiceExpression): Distribution {
  const dice = terms.flatMap(({ count, faces, times, digits }) =>
    Array.from({ length: count }, (_, at) =>
      dieDistribution(faces, times * (digits ? 10 ** at : 1)),
    ),
  );
  return dice.reduce(convolve, certain(bonus));
}

export function mean(distribution: Distribution): number {
  return sum(distribution.map(({ value, probability }) => value * probability));
}

export function standardDeviation(distribution: Distribution): number {
  const centre = mean(distribution);
  return Math.sqrt(sum(distribution.map((at) => (at.value - centre) ** 2 * at.probability)));
}
