import { refuseAction } from '../../battle/engine/refusals';
import { isPlaced } from '../../battle/movement/ground';
import { readyUnits } from '../../battle/sequences/sequences';
import { rehearsal } from '../../battle/state/transaction';
import type { Chance } from '../../dice/generator';
import { piecesOf } from '../survey/roles';
import { Activations, type Activation, type Judged } from '../veteran/activations';
import { decisionTo, type Decision } from '../veteran/veteran';

/** An order that is worth trying out. */
export interface Candidate {
  decision: Decision;
  /** How much worse the veteran thinks it than the best order for the same unit. */
  regret: number;
}

/** The most units that might go first, orders for each, and orders in all. */
const UNITS = 8;
const WAYS = 4;
const CANDIDATES = 8;
/** In SP. No plan makes up for an order that is this much worse. */
const HOPELESS = 1.5;

function isAlike(one: Activation, other: Activation): boolean {
  if (one.deed?.kind !== other.deed?.kind) return false;
  if (!one.attack || !other.attack) return true;
  const isSameTarget = one.attack.option.target.id === other.attack.option.target.id;
  return isSameTarget && one.position.unit.at === other.position.unit.at;
}

/** A unit's best order, then its best with another action, target or square to attack from, and so on. */
function waysOf(activations: Activations): Judged[] {
  const ways: Judged[] = [];
  const isNew = (option: Activation): boolean => !ways.some((way) => isAlike(way.option, option));
  while (ways.length < WAYS) {
    const next = activations.best({ among: isNew });
    if (!next) break;
    ways.push(next);
  }
  return ways;
}

/** The veteran's order, then other orders for the same unit, and attacks that others could make first. */
export function candidatesBeside(own: Decision, chance: Chance): [Candidate, ...Candidate[]] {
  const { appraisal } = own.activations;
  const { actual, grid } = appraisal;
  const friends = readyUnits(actual).filter(({ id }) => id !== own.order.unit);
  const attackers = piecesOf(actual, friends.filter(isPlaced)).filter(
    (piece) => appraisal.attacksOf(piece).length > 0,
  );
  const near = appraisal.nearest(
    grid.cellOf(own.judged.option.position.unit.at),
    attackers,
    UNITS - 1,
  );
  const all = [own.activations, ...near.map((piece) => new Activations(appraisal, piece, chance))];
  const others = all.flatMap((activations) => {
    const ways = waysOf(activations);
    const isOwn = activations === own.activations;
    return ways
      .filter(({ option }) => (isOwn ? option !== own.judged.option : option.attack))
      .map((judged) => ({
        decision: decisionTo(activations, judged),
        regret: (ways[0]?.net ?? 0) - judged.net,
      }));
  });
  const { state } = rehearsal(actual);
  const rivals = others
    .filter(({ regret }) => regret < HOPELESS)
    .filter(({ decision: { order } }) => !refuseAction(state, { type: 'order', order }))
    .sort((a, b) => a.regret - b.regret);
  return [{ decision: own, regret: 0 }, ...rivals.slice(0, CANDIDATES - 1)];
}
