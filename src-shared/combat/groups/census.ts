import { bestFirst, bestGroupings } from './grouping';
import { allHands, countHands } from './lattice';
import { type RollShape, makeShape } from './survival';

/** What every hand of up to `dice` dice earns on a table. It serves any pools up to that size. */
export interface Census {
  dice: number;
  /** The steps that it took. */
  work: number;
  /** Fewest dice first. */
  shapes: RollShape[];
  /** Best first. `hands` counts, for each of `shapes`, the hands that earn these targets. */
  results: { targets: number[]; hands: { shape: number; count: number }[] }[];
}

/** Listing a hand and tallying it cost about as much as this many passes of the grouping. */
const LISTING_COST = 6;

/** One prime for each count of a face, so that their product names a shape. */
const PRIMES = [1];
for (let n = 2; PRIMES.length <= 32; n++) {
  if (PRIMES.every((prime) => prime === 1 || n % prime !== 0)) PRIMES.push(n);
}

/** Gives `null` if it would take more than `steps`. */
export function takeCensus(
  targets: readonly number[],
  faces: number,
  dice: number,
  steps: number,
): Census | null {
  const size = countHands(dice, faces);
  const budget = { left: steps - LISTING_COST * size * faces };
  if (budget.left < size * faces) return null;

  const shapes: RollShape[] = [];
  const shapeNumbers = new Map<number, number>();
  const shapeOf = new Uint16Array(size);
  const hands = new Array<number>(size);
  const lattice = allHands(dice, faces, (hand, counts) => {
    let key = 1;
    for (let face = 0; face < faces; face++) key *= PRIMES[counts[face] ?? 0] ?? 1;
    let shape = shapeNumbers.get(key);
    if (shape === undefined)
      shapeNumbers.set(key, (shape = shapes.push(makeShape(counts, dice)) - 1));
    shapeOf[hand] = shape;
    hands[hand] = hand;
  });
  const earnings = bestGroupings(lattice, hands, targets, budget);
  if (!earnings) return null;

  const results: Census['results'] = [];
  const tally = new Uint32Array(shapes.length);
  earnings.sort((a, b) => bestFirst(a.targets, b.targets));
  earnings.forEach((earning, index) => {
    for (const hand of earning.hands) {
      const shape = shapeOf[hand] ?? 0;
      tally[shape] = (tally[shape] ?? 0) + 1;
    }
    const next = earnings[index + 1];
    if (next && bestFirst(earning.targets, next.targets) === 0) return;
    const counted: Census['results'][number]['hands'] = [];
    tally.forEach((count, shape) => count > 0 && counted.push({ shape, count }));
    results.push({ targets: earning.targets, hands: counted });
    tally.fill(0);
  });
  return { dice, work: steps - budget.left, shapes, results };
}
