import { type Distribution, distributionOf, mean, standardDeviation } from '../dice/distribution';
import { parseExpression } from '../dice/expression';
import { type Result, ok } from '../util/result';

/** Removes floating-point error, which could make 14.5 into 14.4999… and round it the wrong way. */
export function tidied(amount: number): number {
  return Math.round(amount * 1e6) / 1e6;
}

export interface CurveFigures {
  mean: number;
  sd: number;
  /** The deviation as a fraction of the mean; 0 where the mean is. */
  rsd: number;
}

export function spreadOf(distribution: Distribution): CurveFigures {
  const [centre, sd] = [mean(distribution), standardDeviation(distribution)];
  return { mean: centre, sd, rsd: tidied(centre) === 0 ? 0 : sd / Math.abs(centre) };
}

/** One line on a plot. */
export interface Curve extends CurveFigures {
  label: string;
  distribution: Distribution;
}

export function curveOf(label: string, distribution: Distribution): Curve {
  return { label, distribution, ...spreadOf(distribution) };
}

/** For setting `30d6` beside `3d6×10`. */
export function expressionCurve(text: string): Result<Curve> {
  const dice = parseExpression(text);
  return dice.ok ? ok(curveOf(text.trim(), distributionOf(dice.value))) : dice;
}
