import { movedTo, placedUnit, type Placed } from '../../battle/movement/ground';
import type { Situation } from '../../battle/state/state';
import type { Square } from '../../grid/square';
import { assertDefined } from '../../util/result';
import type { Moves } from '../player';
import { piecesOf } from '../survey/roles';
import { Appraisal } from './appraisal';
import type { Doctrine } from './doctrine';
import { errandOf } from './errands';
import { positionScorer, worthOfPosition } from './position';
import { postureOf } from './posture';
import { Replies } from './reply';

/** The choices of an advance include staying put, and those of a fall-back never do. */
function isAdvance(view: Situation, moves: Moves): boolean {
  return moves.some(({ unit, square }) => placedUnit(view, unit).at === square);
}

/** What each of some fall-backs or advances gains, judged as any other move is. */
export function gainsOfMoves(view: Situation, moves: Moves, doctrine: Doctrine): number[] {
  const advances = isAdvance(view, moves);
  const { side } = placedUnit(view, assertDefined(moves[0], 'a move').unit);
  const appraisal = new Appraisal(view, side, doctrine);

  function worthOn(unit: Placed, square: Square): number {
    const piece = assertDefined(piecesOf(view, [unit])[0], 'a piece');
    const scoreAt = positionScorer(appraisal, piece, errandOf(appraisal, piece), 0);
    const score = scoreAt(appraisal.grid.cellOf(square));
    // Falling back on to an objective does not take it.
    const untaken = !advances && appraisal.objectiveAt(square)?.holder !== side;
    const reply = new Replies(appraisal, unit).to(movedTo(unit, square));
    const fear = postureOf(appraisal, unit).doctrine.reply;
    return worthOfPosition(score) - (untaken ? score.objective : 0) - fear * reply;
  }

  return moves.map(({ unit: id, square }) => {
    const unit = placedUnit(view, id);
    return worthOn(unit, square) - (advances ? worthOn(unit, unit.at) : 0);
  });
}
