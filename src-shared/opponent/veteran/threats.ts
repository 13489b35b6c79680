import { isStuckIn } from '../../battle/movement/zones';
import { memoizePair } from '../../util/memoize';
import { attackOptionsOf, cellsOpenTo, gainsByMoving } from '../survey/attacks';
import type { BoardPiece } from '../survey/roles';
import { SAMPLED, type Appraisal } from './appraisal';

interface Target {
  id: string;
  worth: number;
}

/** The units that an enemy would gain by attacking as the table stands, best first. */
export const bestTargetsOf = memoizePair((appraisal: Appraisal, enemy: BoardPiece): Target[] => {
  const { view, grid, friends, samples } = appraisal;
  const targets = samples ? appraisal.nearest(enemy.cell, friends, SAMPLED + 1) : friends;
  const moves = gainsByMoving(grid, enemy, targets) && !isStuckIn(view, enemy.unit);
  const open = moves ? cellsOpenTo(view, enemy.unit) : [enemy.cell];
  const worths = new Map<string, number>();
  for (const option of attackOptionsOf(view, enemy, open, targets, appraisal.estimating)) {
    const { gain, cost } = appraisal.weigh(option);
    const { id } = option.target;
    worths.set(id, Math.max(worths.get(id) ?? 0, gain - cost));
  }
  return [...worths].map(([id, worth]) => ({ id, worth })).sort((a, b) => b.worth - a.worth);
});
