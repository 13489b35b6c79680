import { poolLimit } from '../../util/limits';
import { sum } from '../../util/lists';
import { recentValues } from '../../util/memoize';

/**
 * The counts of a hand's faces with the faces forgotten: 6 6 2 and 1 1 4 are both [2, 1]. Hands of
 * one shape are equally likely to be what survives a cancelling.
 */
export interface RollShape {
  dice: number;
  absentFaces: number;
  /** At `k`: the weight of the ways that `k` more dice of the hand's own faces were cancelled. */
  cancelling: number[];
}

const SIDE = poolLimit(2) + 1;
const FACTORIALS = [1];
for (let n = 1; n < SIDE; n++) FACTORIALS.push(n * (FACTORIALS[n - 1] ?? 1));
const factorial = (n: number): number => FACTORIALS[n] ?? Infinity;

/** `mostDice` is the largest attack pool that the shape will be asked about. */
export function makeShape(counts: Iterable<number>, mostDice: number): RollShape {
  const all = [...counts];
  const present = all.filter((count) => count > 0);
  const dice = sum(present);
  const cancelling = new Array<number>(mostDice - dice + 1).fill(0).fill(1, 0, 1);
  for (const count of present) {
    for (let k = cancelling.length - 1; k >= 0; k--) {
      let weight = 0;
      for (let here = 0; here <= k; here++) {
        weight += (cancelling[k - here] ?? 0) / (factorial(count + here) * factorial(here));
      }
      cancelling[k] = weight;
    }
  }
  return { dice, absentFaces: all.length - present.length, cancelling };
}

const wipedOutCache = recentValues<Float64Array>(64);

/**
 * At `attack * SIDE + defence`: the weight of the ways to share that many dice among `faces` faces
 * so that no attack die survives.
 */
function wipedOut(faces: number): Float64Array {
  return wipedOutCache(String(faces), () => {
    const weights = new Float64Array(SIDE * SIDE);
    if (faces === 0) return weights.fill(1, 0, 1);
    const others = wipedOut(faces - 1);
    const inverse = Float64Array.from(FACTORIALS, (value) => 1 / value);
    for (let attack = 0; attack < SIDE; attack++) {
      for (let defence = attack; defence < SIDE; defence++) {
        let weight = 0;
        for (let a = 0; a <= attack; a++) {
          for (let d = a; d <= defence - attack + a; d++) {
            const rest = others[(attack - a) * SIDE + defence - d] ?? 0;
            weight += rest * (inverse[a] ?? 0) * (inverse[d] ?? 0);
          }
        }
        weights[attack * SIDE + defence] = weight;
      }
    }
    return weights;
  });
}

/** Gives the chance that one particular hand of a shape is exactly what survives these pools. */
export function survivalChances(
  faces: number,
  attack: number,
  defence: number,
): (shape: RollShape) => number {
  const scale = (factorial(attack) * factorial(defence)) / faces ** (attack + defence);
  const byAbsent = Array.from({ length: faces + 1 }, (_, absent) => wipedOut(absent));
  return ({ dice, absentFaces, cancelling }) => {
    const cancelled = attack - dice;
    const absent = byAbsent[absentFaces];
    let weight = 0;
    for (let k = 0; k <= cancelled && cancelled <= defence; k++) {
      weight += (cancelling[k] ?? 0) * (absent?.[(cancelled - k) * SIDE + defence - k] ?? 0);
    }
    return weight * scale;
  };
}
