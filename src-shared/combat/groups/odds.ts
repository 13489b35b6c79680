import { recentValues } from '../../util/memoize';
import type { Effort } from '../mechanic';
import { type Census, takeCensus } from './census';
import type { GroupsOdds, Pools } from './grouping';
import { simulateOdds } from './simulate';
import { survivalChances } from './survival';

/** Steps of work, at roughly two hundred million a second. */
const STEPS: Record<Effort, number> = { quick: 5_000_000, full: 280_000_000 };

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
  const held = study.censuses.find(({ dice, work }) => dice >= attack && work <= STEPS[effort]);
  if (held) return held;
  const census = takeCensus(targets, faces, attack, STEPS[effort]);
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
  const odds = study.simulated.get(key) ?? simulateOdds(targets, pools, STEPS[simulation]);
  study.simulated.set(key, odds);
  return odds;
}
