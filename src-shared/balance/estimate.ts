// From a few noisy results on a ladder, what each of its rungs would give.
import { sum } from '../util/lists';

/** The battles that each side has won with a change of some size. */
export interface Sample {
  size: number;
  wins: readonly [number, number];
}

/** A rung's own results outweigh the curve once it has more decided battles than this. */
const CURVE_WEIGHT = 60;

/**
 * Fits an S-shaped curve: a straight line through the log odds, by weighted least squares. Lopsided
 * results weigh little, so the line is truest where it matters, near even.
 */
function curveThrough(samples: readonly Sample[]): (size: number) => number {
  const points = samples
    .filter(({ wins }) => sum(wins) > 0)
    .map(({ size, wins }) => {
      // The halves keep the odds finite when one side has won every battle.
      const [first, second] = [wins[0] + 0.5, wins[1] + 0.5];
      return { size, odds: Math.log(first / second), weight: (first * second) / (first + second) };
    });
  const total = sum(points.map(({ weight }) => weight));
  const mean = (valueOf: (point: (typeof points)[number]) => number): number =>
    sum(points.map((point) => point.weight * valueOf(point))) / total;
  const [midSize, midOdds] = [mean(({ size }) => size), mean(({ odds }) => odds)];
  const spread = mean(({ size }) => (size - midSize) ** 2);
  const slope = spread > 1e-9 ? mean(({ size, odds }) => (size - midSize) * odds) / spread : 0;
  return (size) => 1 / (1 + Math.exp(-midOdds - slope * (size - midSize)));
}

/**
 * The first side's likely share at a size. Each result informs its neighbours through the curve,
 * and a rung that is played often speaks for itself, since a ladder may rise in a sudden step.
 * At least one sample has a decided battle.
 */
export function estimator(samples: readonly Sample[]): (size: number) => number {
  const curve = curveThrough(samples);
  return (size) => {
    const wins = samples.find((sample) => sample.size === size)?.wins ?? [0, 0];
    return (wins[0] + CURVE_WEIGHT * curve(size)) / (sum(wins) + CURVE_WEIGHT);
  };
}
