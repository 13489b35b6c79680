import { distributionFrom, type Distribution } from '../../../dice/distribution';
import { seededChance } from '../../../dice/generator';
import { rollOut } from '../../../dice/roll';
import { harmKey } from '../../../rules/schema/effect';
import { getOrCompute, memoize, recentValues, type Recent } from '../../../util/memoize';
import { mergeOutcomes } from '../../forecasts';
import type { Grouping } from '../../groups/bestGroups';
import { countFaces } from '../../groups/lattice';
import { WORK, type Effort, type Forecast } from '../../mechanic';
import type { Program } from '../program';
import { runProgram, type Fighters } from '../resolve';
import { exactEndings, type Efforts, type Ending, type Endings } from './exact';

const FEWEST_RUNS = 25;
const STEP_COST = 300;
const DIE_COST = 60;
const NOBODY: Fighters = { attacker: '', defender: '' };

/** Runs it until the effort is spent. The seed is fixed, so the same question gets the same answer. */
function simulatedEndings(
  program: Program,
  inputs: readonly number[],
  effort: Effort,
  watched = -1,
): Endings {
  const chance = seededChance(1);
  const seen = new Map<string, Ending>();
  let overLimit: Forecast['overLimit'];
  let runs = 0;
  for (let left = WORK[effort]; left > 0 || runs < FEWEST_RUNS; runs++) {
    const { outcome, slots, story } = rollOut(runProgram(program, inputs, NOBODY), chance);
    const value = slots[watched] ?? 0;
    const key = `${value} ${harmKey(outcome.target)} / ${harmKey(outcome.striker)}`;
    getOrCompute(seen, key, () => ({ value, probability: 0, ...outcome })).probability++;
    left -= STEP_COST * (story.length + 2);
    for (const one of story) {
      if (one.did === 'group') left -= groupingCost(one.grouping);
      if (one.did !== 'roll') continue;
      left -= DIE_COST * one.count;
      if (one.wanted > one.count && one.slots === slots)
        overLimit ??= { step: one.step.at, wanted: one.wanted, most: one.count };
    }
  }
  const endings = [...seen.values()].map((one) => ({
    ...one,
    probability: one.probability / runs,
  }));
  return { endings, margin: 1.96 * Math.sqrt(0.25 / runs), ...(overLimit && { overLimit }) };
}

/** Grouping looks at every hand within a roll, a few times over. */
function groupingCost({ groups, unused }: Grouping): number {
  const counts = countFaces([...unused, ...groups.flatMap(({ dice }) => dice)]);
  return counts.reduce((hands, count) => hands * (count + 1), 5 * counts.length);
}

function endingsOf(
  program: Program,
  inputs: readonly number[],
  efforts: Efforts,
  watched?: number,
): Endings {
  const exact = exactEndings(program, inputs, efforts, { left: WORK[efforts.effort] }, watched);
  return exact ?? simulatedEndings(program, inputs, efforts.simulation, watched);
}

const forecasts = memoize<Program, Recent<Forecast>>(() => recentValues(2000));

/** Exact where the effort allows, and otherwise simulated. An equal question gets the same object. */
export function programOdds(
  program: Program,
  inputs: readonly number[],
  effort: Effort,
  simulation = effort,
): Forecast {
  const efforts = effort === simulation ? effort : `${effort} ${simulation}`;
  return forecasts(program)(inputs.length === 0 ? efforts : `${efforts} ${inputs.join()}`, () => {
    const { endings, ...rest } = endingsOf(program, inputs, { effort, simulation });
    const outcomes = endings.map(({ target, striker, probability }) => ({
      target,
      striker,
      probability,
    }));
    return {
      outcomes: mergeOutcomes(outcomes.filter(({ probability }) => probability > 0)),
      ...rest,
    };
  });
}

/** The odds of the number that a program's last step gives. */
export function lastValueOdds(
  program: Program,
  inputs: readonly number[],
  effort: Effort,
): { distribution: Distribution; margin: number } {
  const last = program.instructions.length - 1;
  const watched = { ...program, ceilings: program.ceilings.with(last, Infinity) };
  const { endings, margin } = endingsOf(watched, inputs, { effort, simulation: effort }, last);
  return {
    distribution: distributionFrom(endings.filter(({ probability }) => probability > 0)),
    margin,
  };
}
