import { getOrCompute, recentValues } from '../../util/memoize';
import { WORK, type Effort } from '../mechanic';
import { bestFirst, bestGroupings, type GroupsOdds, type Pools } from './grouping';
import { allHands, countHands } from './lattice';
import { simulateOdds } from './simulate';
import { makeShape, survivalChances, type RollShape } from './survival';

/** What every hand of up to `dice` dice earns on a table. It serves any pools up to that size. */
interface Census {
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
function takeCensus(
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

/** All that is known of one list of targets on one kind of die. */
interface Study {
  censuses: Census[];
  /** The fewest attack dice known to be too many for exact odds. */
  tooMany: Record<Effort, number>;
  simulated: Map<string, GroupsOdds>;
}

const studies = recentValues<Study>(12);

/**
 * Fewer dice never take more work, so a larger census is reused only if this effort could have
 * afforded it. Whether odds are exact then never depends on what was asked before.
 */
function censusFor(
  study: Study,
  targets: readonly number[],
  { faces, attack }: Pools,
  effort: Effort,
): Census | null {
  if (attack >= study.tooMany[effort]) return null;
  const held = study.censuses.find(({ dice, work }) => dice >= attack && work <= WORK[effort]);
  if (held) return held;
  const census = takeCensus(targets, faces, attack, WORK[effort]);
  if (!census) study.tooMany[effort] = attack;
  else study.censuses = [census, ...study.censuses.filter(({ dice }) => dice > attack)];
  return census;
}

function exactOdds({ shapes, results }: Census, { faces, attack, defence }: Pools): GroupsOdds {
  const chances = shapes.map(survivalChances(faces, attack, defence));
  const outcomes = results.map(({ targets, hands }) => {
    let probability = 0;
    for (const { shape, count } of hands) probability += count * (chances[shape] ?? 0);
    return { targets, probability };
  });
  return { outcomes: outcomes.filter(({ probability }) => probability > 0), margin: 0 };
}

/**
 * The chance of each list of targets. `targets` are the table's, highest first. One count serves
 * many pools but a simulation only one, so a caller with many may ask less effort of `simulation`.
 */
export function groupsOdds(
  targets: readonly number[],
  pools: Pools,
  effort: Effort,
  simulation = effort,
): GroupsOdds {
  const study = studies(`${pools.faces}:${targets.join()}`, () => ({
    censuses: [],
    tooMany: { quick: Infinity, full: Infinity },
    simulated: new Map(),
  }));
  const census = censusFor(study, targets, pools, effort);
  if (census) return exactOdds(census, pools);
  const key = `${pools.attack} ${pools.defence} ${simulation}`;
  return getOrCompute(study.simulated, key, () => simulateOdds(targets, pools, WORK[simulation]));
}
