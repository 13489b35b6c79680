import { roundStep } from './columns';

/** To a tenth, and never rounding a possibility to nothing or a doubt to a certainty. */
export function finePercent(probability: number): string {
  if (probability > 0 && probability < 0.0005) return '<0.1%';
  if (probability >= 0.9995 && probability < 1 - 1e-9) return '>99.9%';
  return `${(probability * 100).toFixed(1)}%`;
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
