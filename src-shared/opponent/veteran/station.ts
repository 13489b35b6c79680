import type { Cell } from '../../grid/grid';
import type { Objective } from '../../rules/schema/scenario';
import { otherSide } from '../../rules/schema/side';
import { bestOf } from '../../util/lists';
import type { BoardPiece } from '../survey/roles';
import type { Appraisal } from './appraisal';
import { walkOf } from './errands';
import type { Posture } from './posture';

/** Where a unit's posture would have it stand. */
export interface Station {
  /** About how many steps a cell is from there. */
  lagAt: (cell: Cell) => number;
  /** The objective that it is to stay near. */
  post?: Objective;
}

/** Each step past the line where an attack is gathering undoes this many towards the enemy. */
const AHEAD = 2;
/** From this near to an objective, a unit can strike at whoever takes it. Each step more counts for over one. */
const ON_HAND = 3;
const STRAYING = 1.5;
/** With an enemy this near to a friend, the reserves come up. */
const CONTACT = 3;

/** Of the objectives that the enemy has yet to take, one that is near, threatened and worth much. */
function postOf(appraisal: Appraisal, piece: BoardPiece): Objective | undefined {
  const { view, grid, side, stakes } = appraisal;
  const open = view.objectives.filter(
    (one) => one.holder !== otherSide(side) && stakes.ofObjective(one) > 0,
  );
  return bestOf(open, ({ square, points }) => {
    const cell = grid.cellOf(square);
    const away = walkOf(appraisal, piece, piece.cell, cell) + appraisal.gapAt(cell);
    return 2 * Math.log2(points) - away;
  });
}

function holding(appraisal: Appraisal, piece: BoardPiece, gapAt: Station['lagAt']): Station {
  const front = Math.min(...appraisal.friends.map(({ cell }) => appraisal.gapAt(cell)));
  const inRear = (cell: Cell): number =>
    front > CONTACT ? 0 : Math.max(0, gapAt(cell) - front - 1);
  const post = postOf(appraisal, piece);
  if (!post) return { lagAt: inRear };
  const goal = appraisal.grid.cellOf(post.square);
  const astray = (cell: Cell): number =>
    Math.max(0, walkOf(appraisal, piece, cell, goal) - ON_HAND);
  return { post, lagAt: (cell) => STRAYING * astray(cell) + inRear(cell) };
}

/** `quarry` is the nearest few enemies, and `standOff` as near to them as the piece need ever come. */
export function stationOf(
  appraisal: Appraisal,
  piece: BoardPiece,
  { order, isGiven, line }: Posture,
  quarry: readonly BoardPiece[],
  standOff: number,
): Station {
  if (order === 'escape' || quarry.length === 0) return { lagAt: () => 0 };
  const gapAt = (cell: Cell): number =>
    quarry.reduce(
      (least, enemy) => Math.min(least, walkOf(appraisal, piece, cell, enemy.cell)),
      Infinity,
    );
  if (order === 'delay') {
    // Just out of reach of a charge. It never goes looking for the enemy.
    const safe = Math.max(...quarry.map(({ role }) => role.stride + 2));
    const now = Math.max(safe, gapAt(piece.cell));
    return { lagAt: (cell) => Math.max(0, safe - gapAt(cell)) + Math.abs(gapAt(cell) - now) / 2 };
  }
  // Left to itself, a gun goes on looking for a target.
  if (order === 'hold' && (isGiven || !piece.role.gun)) return holding(appraisal, piece, gapAt);
  return {
    lagAt(cell) {
      const gap = gapAt(cell);
      // Steps count double for a unit that is out of the fighting, which brings the reserves up.
      const behind = Math.max(standOff, gap) + Math.max(0, gap - standOff - 2);
      return behind + AHEAD * Math.max(0, line - appraisal.gapAt(cell));
    },
  };
}
