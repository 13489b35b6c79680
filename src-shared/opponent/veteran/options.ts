import { rallyTest } from '../../battle/fighting/rally';
import { type Placed, standing } from '../../battle/movement/ground';
import { stanceOnBoard } from '../../battle/orders/facts';
import { type Posture, refuseDeed } from '../../battle/orders/legality';
import { refuseOnBoard } from '../../battle/orders/orders';
import type { Chance } from '../../dice/generator';
import { bearing } from '../../grid/facing';
import type { Square } from '../../grid/square';
import type { Deed } from '../../rules/schema/order';
import type { Objective } from '../../rules/schema/scenario';
import { sum } from '../../util/lists';
import { recall } from '../../util/memoize';
import { known } from '../../util/result';
import { type Opening, canRally, orderFor, stayingPut } from '../survey/attacks';
import type { Appraisal, Weighed } from './appraisal';
import type { Doctrine } from './doctrine';
import { bestFirePlan } from './firePlan';
import { type Footing, errandOf, footingFor, nearestTo, worthOfFooting } from './position';
import { Replies } from './reply';

/** A unit that may act, with the squares and attacks that are open to it. */
export interface Candidate {
  unit: Placed;
  squares: Square[];
  attacks: Weighed[];
}

/** One whole activation. `worth` leaves out the enemy's reply. */
export interface Option {
  posture: Posture;
  deed?: Deed;
  attack?: Weighed;
  footing: Footing;
  worth: number;
}

export interface Choice extends Option {
  errand: Objective | undefined;
  /** The footing of the square that it starts on. */
  before: Footing;
  /** How much less the enemy can do to it than if it stood as it is. */
  escapes: number;
}

function aimedAt({ declared }: Appraisal, unit: Placed): Opening[] {
  return declared.filter(({ target }) => target.id === unit.id);
}

/** What comes of the attacks declared on a unit if it stands here. It may step out of some. */
function declaredWorth(appraisal: Appraisal, target: Placed): number {
  const { view } = appraisal;
  return sum(
    aimedAt(appraisal, target).map(({ posture, kind }) => {
      const then = { ...view, units: { ...view.units, [target.id]: target } };
      if (refuseDeed(then, posture, { kind, target: target.id })) return 0;
      const { gain, cost } = appraisal.weigh({ posture, kind, target });
      return cost - gain * appraisal.doctrine.ownLosses;
    }),
  );
}

type Add = (posture: Posture, worth: number, rest?: Pick<Option, 'deed' | 'attack'>) => void;

function listOptions(appraisal: Appraisal, { unit, squares, attacks }: Candidate, add: Add): void {
  const { view, enemies, stakes, doctrine } = appraisal;
  for (const attack of attacks) {
    const { posture, kind, target } = attack.opening;
    // Two units that declare melee on each other fight only once.
    const joined =
      kind === 'melee' &&
      aimedAt(appraisal, unit).some(
        (one) => one.kind === kind && one.posture.unit.id === target.id,
      );
    add(posture, joined ? 0 : appraisal.worthOf(attack), {
      deed: { kind, target: target.id },
      attack,
    });
  }

  const near = nearestTo(unit.at, enemies, 3);
  const rallies = canRally(view, unit);
  const rallying = rallies ? rallyTest(view, stanceOnBoard(view, unit)).chance : 0;
  for (const square of squares) {
    const facings = new Set(near.map(({ at }) => bearing(square, at, unit.facing)));
    for (const facing of facings.size > 0 ? facings : [unit.facing]) {
      const posture = { ...stayingPut(unit), unit: standing(unit, square, facing) };
      add(posture, 0);
      if (square === unit.at && rallies) {
        add(posture, rallying * (stakes.lastTurn ? 0.1 : doctrine.rally), {
          deed: { kind: 'rally' },
        });
      }
    }
  }
}

function sparedBy({ odds: { dealt } }: Weighed, { upset }: Doctrine): number {
  return Math.min(1, dealt.killed + upset * (dealt.marked + dealt.fallsBack));
}

/** The best activation for one unit. */
export function choose(appraisal: Appraisal, candidate: Candidate, chance: Chance): Choice {
  const { unit } = candidate;
  const { view, actual, doctrine } = appraisal;
  const errand = errandOf(appraisal, unit);
  const plan = bestFirePlan(appraisal, unit);
  const judge = footingFor(appraisal, unit, errand, plan?.worth ?? 0);
  const footings = new Map<Square, Footing>();
  const footingAt = (square: Square): Footing => recall(footings, square, () => judge(square));

  const options: Option[] = [];
  const add: Add = (posture, worth, rest) => {
    if (view !== actual && refuseOnBoard(actual, orderFor(posture, rest?.deed))) return;
    const footing = footingAt(posture.unit.at);
    // Whim alone never moves a unit, since someone may have to pick it up.
    const whim = doctrine.whim * (posture.unit.at === unit.at ? 1 : chance.die(64) / 65);
    const total = worth + worthOfFooting(footing) + declaredWorth(appraisal, posture.unit) + whim;
    options.push({ posture, footing, worth: total, ...rest });
  };
  listOptions(appraisal, candidate, add);
  if (plan) add(plan.posture, plan.worth, { deed: { kind: 'plan', square: plan.square } });

  // A reply never adds worth, so the search can stop at the first option that starts too low.
  const replies = new Replies(appraisal, unit);
  let best: { option: Option; reply: number; net: number } | undefined;
  for (const option of options.sort((a, b) => b.worth - a.worth)) {
    if (best && option.worth <= best.net) break;
    const { posture, attack } = option;
    const spared = attack && { id: attack.opening.target.id, chance: sparedBy(attack, doctrine) };
    const reply = replies.to(posture.unit, spared);
    const net = option.worth - doctrine.reply * reply;
    if (!best || net > best.net) best = { option, reply, net };
  }
  const { option, reply } = known(best, 'an option');
  const escapes = option.deed ? 0 : doctrine.reply * (replies.to(unit) - reply);
  return { ...option, errand, before: footingAt(unit.at), escapes };
}
