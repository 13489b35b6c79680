import { arcOf } from '../../battle/movement/ground';
import { hasBars } from '../../battle/sequences/bars';
import { ordersWait } from '../../battle/sequences/declaring';
import type { Chance } from '../../dice/generator';
import { bestOf, groupedBy, sum } from '../../util/lists';
import { assertDefined } from '../../util/result';
import { present } from '../../util/words';
import { explained, type Player } from '../player';
import type { Doctrine } from '../veteran/doctrine';
import { nextDecision, reasonFor, standDown, type Decision } from '../veteran/veteran';
import { candidatesBeside, type Candidate } from './candidates';
import { tryOut, type Trial } from './trial';

/** The work that one order may take. It is counted and never timed, so that a seed repeats on any machine. */
const WORK = 5000;
/** More trials than this in a round would change little. */
const MOST_TRIALS = 8;
/** In SP, shared among a plan's trials: the doubt of any order but the veteran's, and the share of its regret. */
const DOUBT = 0.3;
const REGRET = 0.5;
/**
 * The share of the veteran's fear of a reply that it keeps in a game of stages or priced orders.
 * There the enemy seldom makes every attack that it could, and the ground goes to whoever stays in range.
 */
const FEAR_OF_RATIONED = 0.5;

interface Plan extends Candidate {
  trials: Trial[];
}

/** Tries every plan on the same dice, drops the worse half, and goes on until one is left. */
function bestPlan(own: Decision, chance: Chance): Plan {
  let plans = candidatesBeside(own, chance).map((one): Plan => ({ ...one, trials: [] }));
  const merit = ({ decision, regret, trials }: Plan): number =>
    (sum(trials.map(({ worth }) => worth)) - REGRET * regret - (decision === own ? 0 : DOUBT)) /
    trials.length;
  let seed = chance.die(2 ** 30);
  let work = 0;
  const rounds = Math.ceil(Math.log2(plans.length));
  for (let round = 1; round <= rounds && work < WORK; round++) {
    for (let count = 0; count < MOST_TRIALS; count++) {
      seed++;
      for (const { decision, trials } of plans) {
        const trial = tryOut(decision, seed);
        trials.push(trial);
        work += trial.work;
        if (work > 2 * WORK) break;
      }
      if (work >= (WORK * round) / rounds) break;
    }
    plans = plans
      .filter(({ trials }) => trials.length > 0)
      .sort((a, b) => merit(b) - merit(a))
      .slice(0, Math.ceil(plans.length / 2));
  }
  return assertDefined(plans[0], 'a plan');
}

/** Names the friend that went on to attack the same target, if one did so in most of the trials. */
function whatFollows({ decision, trials }: Plan): string | undefined {
  // An attack that waits for a later stage may come after the friend's.
  const target = decision.order.deed && decision.judged.option.attack?.option.target;
  const next = trials.flatMap(({ sequel }) => {
    const step = sequel.find(
      ({ order, judged }) =>
        order.unit !== decision.order.unit && judged.option.attack?.option.target.id === target?.id,
    );
    return step?.judged.option.attack?.option ?? [];
  });
  const byUnit = groupedBy(next, ({ position }) => position.unit.id);
  const attacks = bestOf([...byUnit.values()], ({ length }) => length) ?? [];
  const [attack] = attacks;
  if (!target || !attack || 2 * attacks.length <= trials.length) return undefined;
  const { view } = decision.activations.appraisal;
  const isTurned = attacks.every(
    ({ position, target: then }) => arcOf(view, then, position.origin) !== 'front',
  );
  return `It prepares the way for ${attack.position.unit.name}${isTurned ? ', on the flank' : ''}.`;
}

/**
 * It takes the veteran's order and a few others, plays out the whole go after each, and gives the
 * one that led to most. It plans afresh for every order, since the dice may have upset the last plan.
 */
export function marshal(doctrine: Doctrine, givesReasons = true): Player {
  // Its own dice make it hard enough to predict.
  const steady = { ...doctrine, whim: 0.001 };
  const bold = { ...steady, reply: FEAR_OF_RATIONED * steady.reply };
  return (view, chance) => {
    const own = nextDecision(view, hasBars(view) ? bold : steady, chance);
    if (!own) return standDown(view);
    // Where orders wait, nothing happens between one and the next, so their order is of no account.
    const plan = ordersWait(view)
      ? { decision: own, regret: 0, trials: [] }
      : bestPlan(own, chance);
    const { order } = plan.decision;
    if (!givesReasons) return { type: 'order', order };
    return explained(view, order, present([reasonFor(plan.decision), whatFollows(plan)]).join(' '));
  };
}
