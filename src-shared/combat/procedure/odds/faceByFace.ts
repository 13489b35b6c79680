import { sum } from '../../../util/lists';
import { recentValues } from '../../../util/memoize';
import type { Budget } from '../../groups/grouping';
import type { Keeping } from '../faces';

// Counts and sums of one handful, or of two that cancel, without listing a single roll. Dice are
// shared out one face at a time, and only the running totals are remembered.

/** A count or a sum of one of the two handfuls. */
export interface DiceTally {
  handful: 0 | 1;
  /** What a die of each face adds. Faces run from the lowest. */
  worth: number[];
  /** Only where nothing cancels. */
  keeping: Keeping | null;
}

export interface Tallied {
  /** For each handful, the chance of each face. */
  chances: [number[], number[]];
  counts: [number, number];
  tallies: DiceTally[];
}

/** The totals that some dice can give. All of a roll's totals are packed into one number. */
interface Totals {
  packed: Int32Array;
  chances: Float64Array;
  work: number;
  /** Work is charged once to each budget, kept or not, so that no answer depends on an earlier question. */
  paidBy: Budget | null;
}

/** Tallies are the digits of a packed number. Each runs from `least`, and has `size` values. */
interface Digit {
  least: number;
  size: number;
  place: number;
}

const MOST_PACKED = 1 << 20;
/** Handfuls whose sizes round up to the same multiple of this share their work. */
const SHARED_SIZES = 12;

let scratch = new Float64Array(0);
const studies = recentValues<Totals[]>(24);

/** The chance that so many of `dice` show a face, for each number from 0. */
export function binomial(dice: number, chance: number): number[] {
  const chances: number[] = [];
  for (let hits = 0, ways = 1; hits <= dice; ways = (ways * (dice - hits)) / ++hits) {
    chances.push(ways * chance ** hits * (1 - chance) ** (dice - hits));
  }
  return chances;
}

function digitsOf(tallies: readonly DiceTally[], dice: number): Digit[] {
  let place = 1;
  return tallies.map(({ worth, keeping }) => {
    const most = Math.max(0, Math.min(dice, keeping?.count ?? dice));
    const least = most * Math.min(0, ...worth);
    const digit = { least, size: most * Math.max(0, ...worth) - least + 1, place };
    place *= digit.size;
    return digit;
  });
}

/** How many of `dice` that show one face are kept, with so many dice `below` and `above` them. */
function kept(dice: number, { end, count }: Keeping, below: number, above: number): number {
  return Math.max(0, Math.min(dice, count - (end === 'highest' ? above : below)));
}

/** Gives each set of totals with its chance, or `false` if they are too many to pack. */
export function tallyFaceByFace(
  { chances, counts, tallies }: Tallied,
  budget: Budget,
  each: (totals: readonly number[], chance: number) => void,
): boolean {
  const room = Math.ceil(Math.max(1, ...counts) / SHARED_SIZES) * SHARED_SIZES;
  const digits = digitsOf(tallies, room);
  const size = digits.reduce((product, digit) => product * digit.size, 1);
  if (size > MOST_PACKED) return false;
  if (scratch.length < size) scratch = new Float64Array(size);
  const zero = sum(digits.map(({ least, place }) => -least * place));
  const nothing: Totals = {
    packed: Int32Array.of(zero),
    chances: Float64Array.of(1),
    work: 0,
    paidBy: null,
  };
  const isKeeping = tallies.some(({ keeping }) => keeping);
  const known = studies(JSON.stringify([chances, tallies, isKeeping ? counts : room]), () => []);
  const placeOf = (face: number, ours: number, theirs: number): number =>
    (face * (room + 1) + ours) * (room + 1) + theirs;

  /** The totals of so many dice of each handful, given that none shows a face above this one. */
  function totalsUpTo(face: number, ours: number, theirs: number): Totals {
    const [first = [], second = []] = [ours, theirs].map((dice, handful) => {
      const lower = chances[handful]?.slice(0, face + 1) ?? [];
      return binomial(dice, face === 0 ? 1 : (lower.at(-1) ?? 0) / (sum(lower) || 1));
    });
    const touched: number[] = [];
    let work = 0;
    for (let a = 0; a <= ours; a++) {
      for (let b = 0; b <= theirs; b++) {
        const chance = (first[a] ?? 0) * (second[b] ?? 0);
        if (chance === 0) continue;
        let shift = 0;
        tallies.forEach(({ handful, worth, keeping }, at) => {
          const left = Math.max(0, handful === 0 ? a - b : b - a);
          const dice = keeping ? kept(left, keeping, ours - a, counts[0] - ours) : left;
          shift += dice * (worth[face] ?? 0) * (digits[at]?.place ?? 0);
        });
        const rest =
          face === 0 ? nothing : (known[placeOf(face - 1, ours - a, theirs - b)] ?? nothing);
        addShifted(rest, shift, chance, touched);
        work += rest.packed.length + 10;
      }
    }
    const found = new Float64Array(touched.length);
    touched.forEach((packed, at) => {
      found[at] = scratch[packed] ?? 0;
      scratch[packed] = 0;
    });
    return { packed: Int32Array.from(touched), chances: found, work: work + 50, paidBy: null };
  }

  let totals = nothing;
  const last = chances[0].length - 1;
  for (let face = 0; face <= last; face++) {
    for (let ours = face === last ? counts[0] : 0; ours <= counts[0]; ours++) {
      for (let theirs = face === last ? counts[1] : 0; theirs <= counts[1]; theirs++) {
        totals = known[placeOf(face, ours, theirs)] ??= totalsUpTo(face, ours, theirs);
        if (totals.paidBy !== budget) budget.left -= totals.work;
        totals.paidBy = budget;
        if (budget.left < 0) return true;
      }
    }
  }
  const unpacked = digits.map(() => 0);
  totals.packed.forEach((packed, at) => {
    digits.forEach(({ least, size, place }, tally) => {
      unpacked[tally] = (Math.floor(packed / place) % size) + least;
    });
    each(unpacked, totals.chances[at] ?? 0);
  });
  return true;
}

/** The inner loop, in a function of its own so that it is compiled early. */
function addShifted(
  { packed, chances }: Totals,
  shift: number,
  chance: number,
  touched: number[],
): void {
  const into = scratch;
  for (let at = 0; at < packed.length; at++) {
    const to = (packed[at] ?? 0) + shift;
    const before = into[to] ?? 0;
    const more = (chances[at] ?? 0) * chance;
    if (before === 0 && more > 0) touched.push(to);
    into[to] = before + more;
  }
}
