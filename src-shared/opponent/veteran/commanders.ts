import { contextOf } from '../../battle/fighting/context';
import { chanceToObey, foreseeMoments } from '../../battle/foresight/moments';
import { movedTo, type Placed } from '../../battle/movement/ground';
import { priceOf } from '../../battle/sequences/bars';
import { isCommander, subjectOf } from '../../battle/state/forces';
import type { Cell } from '../../grid/grid';
import { ORDER_PARTS } from '../../rules/schema/order';
import { bestOf, sum } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { edgeOver } from '../survey/matchUp';
import { meanOver } from '../survey/results';
import type { BoardPiece } from '../survey/roles';
import { withUnits } from '../survey/supposed';
import type { Appraisal } from './appraisal';
import { extraMovesIn } from './terms';

/** The troops will have moved on, so a distance counts a little as if it were one more. */
const DRIFT = 0.3;
/** For each step to each unit, so that a commander who is far out of touch still heads the right way. */
const TETHER = 0.02;

/** How well a unit does at each distance from a commander, in orders and in its next fight. */
function gauge(
  appraisal: Appraisal,
  leader: Placed,
  { unit, cell }: BoardPiece,
): (away: number) => number {
  const { view, grid, friends, enemies, doctrine } = appraisal;
  const foe = appraisal.nearest(cell, enemies, 1)[0]?.unit;
  const others = friends
    .filter((one) => one.unit.id !== leader.id && isCommander(view, one.unit))
    .map((one) => ({ ...one.unit, at: null, exited: true as const }));
  const known = new Map<number, number>();
  const measure = (away: number): number => {
    const square = bestOf(grid.all, (one) => -Math.abs(grid.range(unit.at, one) - away));
    const { onward: _onward, ...fresh } = unit;
    const table = withUnits(view, ...others, fresh, movedTo(leader, square));
    const tests = foreseeMoments(table, 'beforeAction', { ...subjectOf(unit), moved: 1 });
    const moves = chanceToObey(tests) + meanOver(tests, extraMovesIn) / 2;
    const cost = priceOf(table, fresh, ORDER_PARTS)?.cost ?? 0.5;
    const edge = foe
      ? edgeOver(table, [unit, contextOf(table, unit)], [foe, contextOf(table, foe)])
      : 0;
    return (
      (doctrine.order * moves) / (view.ruleset.orders?.counter ? cost : 1) + doctrine.support * edge
    );
  };
  return (away) => getOrCompute(known, away, () => measure(away));
}

/** What a commander on each cell does for the units whose rules read how far off it is; `null` if there are none. */
export function swayOf(
  appraisal: Appraisal,
  { unit, cell: start }: BoardPiece,
): ((cell: Cell) => number) | null {
  const { view, grid, friends, rules, stakes } = appraisal;
  if (!rules.readsDistance || stakes.lastTurn || !isCommander(view, unit)) return null;
  const leaders = friends.filter((one) => isCommander(view, one.unit));
  const led = friends.flatMap((piece) => {
    const own = leaders.filter((one) => one.unit.command === piece.unit.command);
    const heeded = own.length > 0 ? own : leaders;
    if (leaders.includes(piece) || !heeded.some((one) => one.unit.id === unit.id)) return [];
    const rivals = heeded.filter((one) => one.unit.id !== unit.id);
    return {
      piece,
      most: Math.min(...rivals.map((one) => grid.cells.range(one.cell, piece.cell))),
    };
  });
  // One unit stands for all, and those nearest to the enemy need their orders most.
  const sample = bestOf(led, ({ piece }) => -appraisal.gapAt(piece.cell));
  if (!sample) return null;
  const worthAt = gauge(appraisal, unit, sample.piece);
  const total = (cell: Cell): number =>
    sum(
      led.map(({ piece, most }) => {
        const away = Math.min(most, grid.cells.range(cell, piece.cell));
        const worth = (1 - DRIFT) * worthAt(away) + DRIFT * worthAt(away + 1) - TETHER * away;
        return worth * (appraisal.gapAt(piece.cell) <= piece.role.reach + 2 ? 1 : 0.6);
      }),
    );
  const now = total(start);
  return (cell) => total(cell) - now;
}
