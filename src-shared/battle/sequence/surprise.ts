import { SIDES, type Side } from '../../model/side';
import type { BattleView } from '../state';

export function isSurprised({ setting, ruleset, turn }: BattleView, side: Side): boolean {
  return setting.sides[side].surprised && turn <= ruleset.surprise.turns;
}

/** The side that must wait for the other this turn. Two surprised sides are even. */
export function laggard(view: BattleView): Side | null {
  const [side = null, both] = SIDES.filter((one) => isSurprised(view, one));
  return both === undefined ? side : null;
}
