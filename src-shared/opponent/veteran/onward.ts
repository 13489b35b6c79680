import { chanceToObey, foreseeMoments } from '../../battle/foresight/moments';
import { type Placed } from '../../battle/movement/ground';
import { ordersWait } from '../../battle/sequences/declaring';
import { subjectOf } from '../../battle/state/forces';
import { isMovingOn } from '../../battle/state/units';
import type { Cell } from '../../grid/grid';
import { shallowCopy } from '../../util/copy';
import { getOrCompute } from '../../util/memoize';
import { cellsOpenTo } from '../survey/attacks';
import { attacksOpenTo } from '../survey/leeway';
import { meanOver } from '../survey/results';
import type { BoardPiece } from '../survey/roles';
import type { Appraisal } from './appraisal';
import { extraMovesIn } from './terms';

/** An attack that is a move away counts for less than one in hand, since its reply is not weighed. */
const A_MOVE_AWAY = 0.6;

/** The chance that a plain move, if it is made at all, is followed by an extra one. */
function chanceToMoveOn({ actual, rules }: Appraisal, unit: Placed): number {
  if (unit.onward?.moves) return ordersWait(actual) ? 0 : 1;
  if (!rules.testsGiveMoves || isMovingOn(unit) || ordersWait(actual)) return 0;
  const tests = foreseeMoments(actual, 'beforeAction', { ...subjectOf(unit), moved: 1 });
  const chance = meanOver(tests, (harm) => Number(extraMovesIn(harm) > 0));
  return chance > 0 ? Math.min(1, chance / chanceToObey(tests)) : 0;
}

/** What a plain move to each cell gains by bringing a further enemy within reach of an extra move. */
export function onwardWorthOf(appraisal: Appraisal, piece: BoardPiece): (cell: Cell) => number {
  const { grid, enemies } = appraisal;
  const { unit, role } = piece;
  const chance = chanceToMoveOn(appraisal, unit);
  if (chance === 0) return () => 0;
  const inReach = appraisal
    .attacksOf(piece)
    .map(({ option }) => `${option.kind} ${option.target.id}`);
  const worthFrom = (cell: Cell): number => {
    if (cell === piece.cell || appraisal.gapAt(cell) > role.reachOnTheMove) return 0;
    const there = shallowCopy(unit, {
      at: grid.squareOf(cell),
      movedFrom: unit.movedFrom ?? unit.at,
    });
    const table = appraisal.tableWith([there]);
    const targets = appraisal.nearest(cell, enemies, 1);
    const worths = attacksOpenTo(
      table,
      { unit: there, cell, role },
      cellsOpenTo(table, there),
      targets,
      'first',
    )
      .filter(({ kind, target }) => !inReach.includes(`${kind} ${target.id}`))
      .map((option) => appraisal.worthOf(appraisal.weigh(option)));
    return chance * A_MOVE_AWAY * Math.max(0, ...worths);
  };
  const known = new Map<Cell, number>();
  return (cell) => getOrCompute(known, cell, () => worthFrom(cell));
}
