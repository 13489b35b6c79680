import { roundPercent } from '#shared/util/words';

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function percent(probability: number, digits = 0): string {
  const step = 0.01 / 10 ** digits;
  if (probability > 0 && probability < step / 2) return `<${roundPercent(step, digits)}`;
  const isNearlySure = probability >= 1 - step / 2 && probability < 1 - 1e-9;
  return isNearlySure ? `>${roundPercent(1 - step, digits)}` : roundPercent(probability, digits);
}

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`;
}
