import type { Chance } from '../../dice/generator';
import { bestOf } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import type { BoardPiece } from '../survey/roles';
import type { Appraisal } from './appraisal';

/** Far more than any attack is worth. */
const BOMBARDING = 100;
/** A shot may leave its target in disorder or with its back turned, for a charge to follow. */
const SOFTENING = 0.9;

/**
 * Guns fire first, to shake their targets before others close in. Then come the best attacks, with
 * shots favoured over charges, and then moves from the front backwards. Commanders follow their
 * troops, and fire is planned last of all, when most is known about where everyone will stand.
 */
export function precedence(appraisal: Appraisal, piece: BoardPiece): number {
  const { cell, role } = piece;
  if (role.plansFire) return -300;
  const best = bestOf(appraisal.someAttacksOf(piece), (attack) => appraisal.worthOf(attack));
  const worth = best ? appraisal.worthOf(best) : 0;
  if (best?.option.kind === 'bombard') return BOMBARDING + worth;
  if (role.leader && worth < 1) return -200;
  return worth > 0
    ? worth + (best?.option.kind === 'shoot' ? SOFTENING : 0)
    : -Math.min(99, appraisal.gapAt(cell));
}

/** The first in precedence, with a little chance. If a gun can fire, no other piece need be weighed. */
export function nextPiece(
  appraisal: Appraisal,
  ready: BoardPiece[],
  chance: Chance,
): BoardPiece | undefined {
  if (ready.length === 1) return ready[0];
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
