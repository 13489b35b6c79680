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
  /** Any higher total is given as this. */
  ceiling: number;
}

export interface Tallied {
  /** For each handful, the chance of each face. */
  chances: [number[], number[]];
  tallies: DiceTally[];
  /** The same for any two that can share their work. */
  key: string;
}

export function talliedAs(chances: Tallied['chances'], tallies: DiceTally[]): Tallied {
  return { chances, tallies, key: JSON.stringify([chances, tallies]) };
}

/** For each way that the dice can fall: its chance, and in `totals` a number for each tally. */
export interface TallyOdds {
  totals: number[];
  chances: number[];
}

/** The totals that some dice can give. All of a roll's totals are packed into one number. */
interface Totals {
  packed: Int32Array;
  chances: Float64Array;
  work: number;
  /** Work is charged once to each budget, kept or not, so that no answer depends on an earlier question. */
  paidBy: Budget | null;
  /** Made when they are first asked for as a whole roll's. */
  odds: TallyOdds | null;
}

/** Tallies are the digits of a packed number. Each runs from `least`, and has `size` values. */
interface Digit {
  least: number;
  size: number;
  place: number;
  /** The digit at its tally's ceiling. */
  highest: number;
}

/** How many dice each handful has. */
type Counts = readonly [number, number];

const MOST_PACKED = 1 << 20;
/** Handfuls whose sizes round up to the same multiple of this share their work. */
const SHARED_SIZES = 12;

let scratch = new Float64Array(0);
const studies = recentValues<Study>(24);

/** The chance that so many of `dice` show a face, for each number from 0. */
export function binomial(dice: number, chance: number): Float64Array {
  const chances = new Float64Array(dice + 1);
  if (chance === 0 || chance === 1) chances[dice * chance] = 1;
  else {
    for (let hits = 0, ways = 1; hits <= dice; ways = (ways * (dice - hits)) / ++hits) {
      chances[hits] = ways * chance ** hits * (1 - chance) ** (dice - hits);
    }
  }
  return chances;
}

function digitsOf(tallies: readonly DiceTally[], dice: number): Digit[] {
  let place = 1;
  return tallies.map(({ worth, keeping, ceiling }) => {
    const most = Math.max(0, Math.min(dice, keeping?.count ?? dice));
    const least = most * Math.min(0, ...worth);
    const size = most * Math.max(0, ...worth) - least + 1;
    const digit = { least, size, place, highest: Math.min(size, ceiling - least) };
    place *= digit.size;
    return digit;
  });
}

/** How many of `dice` that show one face are kept, with so many dice `below` and `above` them. */
function kept(dice: number, { end, count }: Keeping, below: number, above: number): number {
  return Math.max(0, Math.min(dice, count - (end === 'highest' ? above : below)));
}

/** The totals of some dice, for every number of them up to `room`, worked out as they are wanted. */
class Study {
  readonly digits: Digit[];
  readonly size: number;
  private readonly known: Totals[] = [];
  private readonly nothing: Totals;
  /** By handful and face: the chance that a die shows the face, given that it shows none higher. */
  private readonly shares: number[][];

  /** `whole` is the size of the first handful, which matters only where some dice are kept. */
  constructor(
    private readonly tallied: Tallied,
    private readonly room: number,
    private readonly whole: number,
  ) {
    this.digits = digitsOf(tallied.tallies, room);
    this.size = this.digits.reduce((product, digit) => product * digit.size, 1);
    const packed = Int32Array.of(sum(this.digits.map(({ least, place }) => -least * place)));
    this.nothing = { packed, chances: Float64Array.of(1), work: 0, paidBy: null, odds: null };
    this.shares = tallied.chances.map((own) =>
      own.map((chance, face) => (face === 0 ? 1 : chance / (sum(own.slice(0, face + 1)) || 1))),
    );
  }

  /** `null` if the budget runs out. */
  totalsOf([first, second]: Counts, budget: Budget): Totals | null {
    if (scratch.length < this.size) scratch = new Float64Array(this.size);
    let totals = this.nothing;
    const last = this.tallied.chances[0].length - 1;
    for (let face = 0; face <= last; face++) {
      for (let ours = face === last ? first : 0; ours <= first; ours++) {
        for (let theirs = face === last ? second : 0; theirs <= second; theirs++) {
          totals = this.known[this.placeOf(face, ours, theirs)] ??= this.upTo(face, ours, theirs);
          if (totals.paidBy !== budget) budget.left -= totals.work;
          totals.paidBy = budget;
          if (budget.left < 0) return null;
        }
      }
    }
    return totals;
  }

  private placeOf(face: number, ours: number, theirs: number): number {
    return (face * (this.room + 1) + ours) * (this.room + 1) + theirs;
  }

  /** The totals of so many dice of each handful, given that none shows a face above this one. */
  private upTo(face: number, ours: number, theirs: number): Totals {
    const first = binomial(ours, this.shares[0]?.[face] ?? 0);
    const second = binomial(theirs, this.shares[1]?.[face] ?? 0);
    const touched: number[] = [];
    let work = 50;
    for (let a = 0; a <= ours; a++) {
      for (let b = 0; b <= theirs; b++) {
        const chance = (first[a] ?? 0) * (second[b] ?? 0);
        if (chance === 0) continue;
        const lower = face > 0 ? this.known[this.placeOf(face - 1, ours - a, theirs - b)] : null;
        const rest = lower ?? this.nothing;
        addShifted(rest, this.worthOf(face, a - b, ours), chance, touched);
        work += rest.packed.length + 10;
      }
    }
    return {
      packed: new Int32Array(touched),
      chances: takeFromScratch(touched),
      work,
      paidBy: null,
      odds: null,
    };
  }

  /** What one face adds to the packed totals, where the first handful has `lead` more of it. */
  private worthOf(face: number, lead: number, ours: number): number {
    const { tallies } = this.tallied;
    let packed = 0;
    for (let at = 0, tally = tallies[0]; tally; tally = tallies[++at]) {
      const left = Math.max(0, tally.handful === 0 ? lead : -lead);
      const dice = tally.keeping ? kept(left, tally.keeping, ours - lead, this.whole - ours) : left;
      packed += dice * (tally.worth[face] ?? 0) * (this.digits[at]?.place ?? 0);
    }
    return packed;
  }
}

/** `null` if the totals are too many to pack. With the budget spent, there are no ways at all. */
export function tallyFaceByFace(
  tallied: Tallied,
  counts: Counts,
  budget: Budget,
): TallyOdds | null {
  const { key, tallies } = tallied;
  const room = Math.ceil(Math.max(1, ...counts) / SHARED_SIZES) * SHARED_SIZES;
  const whole = tallies.some(({ keeping }) => keeping) ? counts[0] : 0;
  const study = studies(`${room} ${whole} ${key}`, () => new Study(tallied, room, whole));
  if (study.size > MOST_PACKED) return null;
  const totals = study.totalsOf(counts, budget);
  if (!totals) return { totals: [], chances: [] };
  budget.left -= totals.packed.length * tallies.length;
  return (totals.odds ??= unpacked(totals, study.digits));
}

/** Totals that are the same once they are held to their ceilings are given once. */
function unpacked({ packed, chances }: Totals, digits: readonly Digit[]): TallyOdds {
  const odds: TallyOdds = { totals: [], chances: [] };
  const touched: number[] = [];
  for (let at = 0; at < packed.length; at++) {
    const own = packed[at] ?? 0;
    let held = 0;
    for (let tally = 0, digit = digits[0]; digit; digit = digits[++tally]) {
      held += Math.min(((own / digit.place) | 0) % digit.size, digit.highest) * digit.place;
    }
    if (scratch[held] === 0) touched.push(held);
    scratch[held] = (scratch[held] ?? 0) + (chances[at] ?? 0);
  }
  for (let at = 0; at < touched.length; at++) {
    const held = touched[at] ?? 0;
    for (let tally = 0, digit = digits[0]; digit; digit = digits[++tally]) {
      odds.totals.push((((held / digit.place) | 0) % digit.size) + digit.least);
    }
    odds.chances.push(scratch[held] ?? 0);
    scratch[held] = 0;
  }
  return odds;
}

function takeFromScratch(touched: readonly number[]): Float64Array {
  const taken = new Float64Array(touched.length);
  for (let at = 0; at < touched.length; at++) {
    const place = touched[at] ?? 0;
    taken[at] = scratch[place] ?? 0;
    scratch[place] = 0;
  }
  return taken;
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
