import { percent } from '../ui/format';
import { roundStep } from './columns';

export function finePercent(probability: number): string {
  return percent(probability, 1);
}

/** Empty where the difference is too small to show. */
export function signedChange(change: number, digits: number): string {
  const size = Math.abs(change).toFixed(digits);
  return Number(size) === 0 ? '' : `${change < 0 ? '−' : '+'}${size}`;
}

/** No more than ten round whole numbers to label an axis with. */
export function roundTicks(from: number, to: number): number[] {
  const step = roundStep((to - from) / 9);
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, at) => (first + at) * step);
}
