import { isPlaced } from '../../battle/movement/ground';
import { readyUnits } from '../../battle/sequences/sequences';
import { bestOf } from '../../util/lists';
import { NOTHING_LEFT, type Player, explained } from '../player';
import { orderFor } from '../survey/attacks';
import { type BoardPiece, piecesOf } from '../survey/roles';
import { Appraisal } from './appraisal';
import type { Doctrine } from './doctrine';
import { choose } from './options';
import { why } from './why';

/**
 * Guns fire first, to shake their targets before others close in. Then come the best attacks, then
 * moves from the front backwards. Commanders follow their troops, and fire is planned last of all,
 * when most is known about where everyone will stand.
 */
function precedence(appraisal: Appraisal, piece: BoardPiece): number {
  const { cell, role } = piece;
  if (role.plansFire) return -300;
  const best = bestOf(appraisal.attacksOf(piece), (attack) => appraisal.worthOf(attack));
  const worth = best ? appraisal.worthOf(best) : 0;
  if (best?.option.kind === 'bombard') return 100 + worth;
  if (role.leader && worth < 1) return -200;
  return worth > 0 ? worth : -Math.min(99, appraisal.gapAt(cell));
}

/** Picks the unit whose turn it should be, then weighs everything that the unit could do. */
export function veteran(doctrine: Doctrine, givesReasons = true): Player {
  return (view, chance) => {
    const ready = piecesOf(view, readyUnits(view).filter(isPlaced));
    if (!ready[0]) return NOTHING_LEFT;
    const appraisal = new Appraisal(view, ready[0].unit.side, doctrine);
    const next = bestOf(ready, (piece) => precedence(appraisal, piece) + chance.die(64) / 6400);
    const choice = choose(appraisal, next ?? ready[0], chance);
    const { position, deed } = choice.option;
    const order = orderFor(position, deed);
    return givesReasons ? explained(view, order, why(appraisal, choice)) : { type: 'order', order };
  };
}
