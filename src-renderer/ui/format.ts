/** Never rounds a possibility to 0% or a doubt to 100%. */
export function percent(probability: number): string {
  if (probability > 0 && probability < 0.005) return '<1%';
  if (probability >= 0.995 && probability < 1 - 1e-9) return '>99%';
  return `${Math.round(probability * 100)}%`;
}

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`;
}
