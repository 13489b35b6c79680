/**
 * How many seeded cases to try. `SANDTABLE_FUZZ` multiplies the number, and `npm run bench sweeps`
 * sets it for every test that asks here.
 */
export function sweepSize(quick: number): number {
  return quick * Number(process.env.SANDTABLE_FUZZ ?? 1);
}

/** The seeds of a sweep, from `first` up. */
export function sweepSeeds(quick: number, first = 1): number[] {
  return Array.from({ length: sweepSize(quick) }, (_, at) => first + at);
}
