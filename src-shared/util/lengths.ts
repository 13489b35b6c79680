const CM_PER_INCH = 2.54;
const IN_INCHES: Record<string, number> = { cm: 1 / CM_PER_INCH, mm: 0.1 / CM_PER_INCH };

/** In inches, from `3`, `2.5"`, `7,5 cm` or `40 mm`. */
export function parseLength(text: string): number | null {
  const [, figure, unit = ''] =
    /^(\d*[.,]?\d+) ?(cm|mm|in|inch|inches|["”″])?$/.exec(text.trim().toLowerCase()) ?? [];
  if (figure === undefined) return null;
  return Number((Number(figure.replace(',', '.')) * (IN_INCHES[unit] ?? 1)).toFixed(4));
}

/**
 * Files hold inches. A size that is a round number only in millimetres was typed in millimetres.
 */
function isMetric(inches: number): boolean {
  const millimetres = inches * CM_PER_INCH * 10;
  return !Number.isInteger(inches * 8) && Math.abs(millimetres - Math.round(millimetres)) < 0.005;
}

/** So many squares on the table, in the units that the host measures a square in. */
export function lengthOf(squareInches: number, squares = 1): string {
  const inches = squareInches * squares;
  return isMetric(squareInches)
    ? `${Number((inches * CM_PER_INCH).toFixed(1))} cm`
    : `${Number(inches.toFixed(3))}″`;
}
