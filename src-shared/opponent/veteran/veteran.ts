import { isPlaced } from '../../battle/movement/ground';
import { readyUnits } from '../../battle/sequences/sequences';
import type { Chance } from '../../dice/generator';
import { bestOf } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { explained, NOTHING_LEFT, type Player } from '../player';
import { orderFor } from '../survey/attacks';
import { piecesOf, type BoardPiece } from '../survey/roles';
import { Appraisal } from './appraisal';
import type { Doctrine } from './doctrine';
import { choose } from './options';
import { nextPart } from './teamwork';
import { why } from './why';

/** Far more than any attack is worth. */
const BOMBARDING = 100;

/**
 * Guns fire first, to shake their targets before others close in. Then come the best attacks, then
 * moves from the front backwards. Commanders follow their troops, and fire is planned last of all,
 * when most is known about where everyone will stand.
 */
function precedence(appraisal: Appraisal, piece: BoardPiece): number {
  const { cell, role } = piece;
  if (role.plansFire) return -300;
  const best = bestOf(appraisal.someAttacksOf(piece), (attack) => appraisal.worthOf(attack));
  const worth = best ? appraisal.worthOf(best) : 0;
  if (best?.option.kind === 'bombard') return BOMBARDING + worth;
  if (role.leader && worth < 1) return -200;
  return worth > 0 ? worth : -Math.min(99, appraisal.gapAt(cell));
}

/** The first in precedence, with a little chance. If a gun can fire, no other piece need be weighed. */
function nextPiece(
  appraisal: Appraisal,
  ready: BoardPiece[],
  chance: Chance,
): BoardPiece | undefined {
  const ranks = new Map<BoardPiece, number>();
  const rankOf = (piece: BoardPiece): number =>
    getOrCompute(ranks, piece, () => precedence(appraisal, piece));
  const lots = ready.map((piece) => ({ piece, luck: chance.die(64) / 6400 }));
  const firing = lots.filter(
    ({ piece }) => piece.role.type.bombard > 0 && rankOf(piece) > BOMBARDING / 2,
  );
  return bestOf(firing.length > 0 ? firing : lots, ({ piece, luck }) => rankOf(piece) + luck)
    ?.piece;
}

/** Picks the unit whose turn it should be, which is first any that a team needs, then weighs everything that the unit could do. */
export function veteran(doctrine: Doctrine, givesReasons = true): Player {
  return (view, chance) => {
    const ready = piecesOf(view, readyUnits(view).filter(isPlaced));
    if (!ready[0]) return NOTHING_LEFT;
    const appraisal = new Appraisal(view, ready[0].unit.side, doctrine);
    const part = nextPart(appraisal, ready);
    const next = part?.piece ?? nextPiece(appraisal, ready, chance);
    const choice = choose(appraisal, next ?? ready[0], chance, part);
    const { position, deed, attack } = choice.option;
    const order = orderFor(position, deed);
    // In a phase, each declares its own attack.
    if (deed && attack && view.sequence.kind !== 'phased') {
      const joining = attack.helpers.filter(({ kind }) => kind !== null);
      if (joining.length > 0) order.with = joining.map((one) => one.position.unit.id);
    }
    return givesReasons ? explained(view, order, why(appraisal, choice)) : { type: 'order', order };
  };
}
