import { rallyTest } from '../../battle/fighting/rally';
import { type Placed, movedTo } from '../../battle/movement/ground';
import { contextOnBoard } from '../../battle/orders/facts';
import { type PlannedPosition, refuseUnitAction } from '../../battle/orders/legality';
import { refuseOnBoard } from '../../battle/orders/orders';
import type { Chance } from '../../dice/generator';
import { bearing } from '../../grid/facing';
import type { Square } from '../../grid/square';
import type { UnitAction } from '../../rules/schema/order';
import type { Objective } from '../../rules/schema/scenario';
import { sum } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { assertDefined } from '../../util/result';
import { type AttackOption, canRally, orderFor, stayingPut } from '../survey/attacks';
import type { Appraisal, Weighed } from './appraisal';
import type { Doctrine } from './doctrine';
import { bestFirePlan } from './firePlan';
import {
  type PositionScore,
  errandOf,
  nearestUnits,
  positionScorer,
  worthOfPosition,
} from './position';
import { Replies } from './reply';

/** A unit that may act, with the squares and attacks that are open to it. */
export interface Candidate {
  unit: Placed;
  squares: Square[];
  attacks: Weighed[];
}

/** One whole activation. `worth` leaves out the enemy's reply. */
export interface Activation {
  position: PlannedPosition;
  deed?: UnitAction;
  attack?: Weighed;
  score: PositionScore;
  worth: number;
}

export interface ChosenActivation extends Activation {
  errand: Objective | undefined;
  /** The score of the square that it starts on. */
  before: PositionScore;
  /** How much less the enemy can do to it than if it stood as it is. */
  escapes: number;
}

function aimedAt({ declared }: Appraisal, unit: Placed): AttackOption[] {
  return declared.filter(({ target }) => target.id === unit.id);
}

/** What comes of the attacks declared on a unit if it stands here. It may step out of some. */
function declaredWorth(appraisal: Appraisal, target: Placed): number {
  const { view } = appraisal;
  return sum(
    aimedAt(appraisal, target).map(({ position, kind }) => {
      const then = { ...view, units: { ...view.units, [target.id]: target } };
      if (refuseUnitAction(then, position, { kind, target: target.id })) return 0;
      const { gain, cost } = appraisal.weigh({ position, kind, target });
      return cost - gain * appraisal.doctrine.ownLosses;
    }),
  );
}

type Add = (
  position: PlannedPosition,
  worth: number,
  rest?: Pick<Activation, 'deed' | 'attack'>,
) => void;

function listOptions(appraisal: Appraisal, { unit, squares, attacks }: Candidate, add: Add): void {
  const { view, enemies, stakes, doctrine } = appraisal;
  for (const attack of attacks) {
    const { position, kind, target } = attack.option;
    // Two units that declare melee on each other fight only once.
    const joined =
      kind === 'melee' &&
      aimedAt(appraisal, unit).some(
        (one) => one.kind === kind && one.position.unit.id === target.id,
      );
    add(position, joined ? 0 : appraisal.worthOf(attack), {
      deed: { kind, target: target.id },
      attack,
    });
  }

  const near = nearestUnits(unit.at, enemies, 3);
  const rallies = canRally(view, unit);
  const rallying = rallies ? rallyTest(view, contextOnBoard(view, unit)).chance : 0;
  for (const square of squares) {
    const facings = new Set(near.map(({ at }) => bearing(square, at, unit.facing)));
    for (const facing of facings.size > 0 ? facings : [unit.facing]) {
      const position = { ...stayingPut(unit), unit: movedTo(unit, square, facing) };
      add(position, 0);
      if (square === unit.at && rallies) {
        add(position, rallying * (stakes.lastTurn ? 0.1 : doctrine.rally), {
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
export function choose(
  appraisal: Appraisal,
  candidate: Candidate,
  chance: Chance,
): ChosenActivation {
  const { unit } = candidate;
  const { view, actual, doctrine } = appraisal;
  const errand = errandOf(appraisal, unit);
  const plan = bestFirePlan(appraisal, unit);
  const judge = positionScorer(appraisal, unit, errand, plan?.worth ?? 0);
  const scores = new Map<Square, PositionScore>();
  const scoreAt = (square: Square): PositionScore =>
    getOrCompute(scores, square, () => judge(square));

  const options: Activation[] = [];
  const add: Add = (position, worth, rest) => {
    if (view !== actual && refuseOnBoard(actual, orderFor(position, rest?.deed))) return;
    const score = scoreAt(position.unit.at);
    // Whim alone never moves a unit, since someone may have to pick it up.
    const whim = doctrine.whim * (position.unit.at === unit.at ? 1 : chance.die(64) / 65);
    const total = worth + worthOfPosition(score) + declaredWorth(appraisal, position.unit) + whim;
    options.push({ position, score, worth: total, ...rest });
  };
  listOptions(appraisal, candidate, add);
  if (plan) add(plan.position, plan.worth, { deed: { kind: 'plan', square: plan.square } });

  // A reply never adds worth, so the search can stop at the first option that starts too low.
  const replies = new Replies(appraisal, unit);
  let best: { option: Activation; reply: number; net: number } | undefined;
  for (const option of options.sort((a, b) => b.worth - a.worth)) {
    if (best && option.worth <= best.net) break;
    const { position, attack } = option;
    const spared = attack && { id: attack.option.target.id, chance: sparedBy(attack, doctrine) };
    const reply = replies.to(position.unit, spared);
    const net = option.worth - doctrine.reply * reply;
    if (!best || net > best.net) best = { option, reply, net };
  }
  const { option, reply } = assertDefined(best, 'an option');
  const escapes = option.deed ? 0 : doctrine.reply * (replies.to(unit) - reply);
  return { ...option, errand, before: scoreAt(unit.at), escapes };
}
