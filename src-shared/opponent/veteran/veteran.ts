import { type Placed, isPlaced, unitAt } from '../../battle/movement/ground';
import { routesOf } from '../../battle/movement/routes';
import { abilitiesOf } from '../../battle/orders/legality';
import { readyUnits } from '../../battle/sequences/sequences';
import { typeOf } from '../../battle/state/units';
import { distance } from '../../grid/square';
import { assertDefined } from '../../util/result';
import type { Player } from '../player';
import { attackOptionsOf, orderFor } from '../survey/attacks';
import { bestOf } from '../survey/best';
import { isLeader } from '../survey/roles';
import { NOTHING_LEFT, explained } from '../wording';
import { Appraisal } from './appraisal';
import type { Doctrine } from './doctrine';
import { type Candidate, choose } from './options';
import { why } from './why';

function candidateOf(appraisal: Appraisal, unit: Placed): Candidate {
  const { view, actual } = appraisal;
  const squares = [
    unit.at,
    ...[...routesOf(actual, unit).keys()].filter((at) => !unitAt(view, at)),
  ];
  const attacks = attackOptionsOf(view, unit, squares).map((option) => appraisal.weigh(option));
  return { unit, squares, attacks };
}

/**
 * Guns fire first, to shake their targets before others close in. Then come the best attacks, then
 * moves from the front backwards. Commanders follow their troops, and fire is planned last of all,
 * when most is known about where everyone will stand.
 */
function precedence(appraisal: Appraisal, { unit, attacks }: Candidate): number {
  const { view, enemies } = appraisal;
  if (abilitiesOf(view, unit).includes('plan')) return -300;
  const best = bestOf(attacks, (attack) => appraisal.worthOf(attack));
  const worth = best ? appraisal.worthOf(best) : 0;
  if (best?.option.kind === 'bombard') return 100 + worth;
  if (isLeader(view.ruleset, typeOf(view, unit)) && worth < 1) return -200;
  if (worth > 0) return worth;
  return -Math.min(99, ...enemies.map(({ at }) => distance(at, unit.at)));
}

/** Picks the unit whose turn it should be, then weighs everything that the unit could do. */
export function veteran(doctrine: Doctrine): Player {
  return (view, chance) => {
    const units = readyUnits(view).filter(isPlaced);
    if (!units[0]) return NOTHING_LEFT;
    const appraisal = new Appraisal(view, units[0].side, doctrine);
    const candidates = units.map((unit) => candidateOf(appraisal, unit));
    const next = bestOf(candidates, (one) => precedence(appraisal, one) + chance.die(64) / 6400);
    const choice = choose(appraisal, assertDefined(next, 'a unit'), chance);
    return explained(view, orderFor(choice.position, choice.deed), why(appraisal, choice));
  };
}
