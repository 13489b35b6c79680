import type { BattleView } from '../battle/state';
import { presentUnits } from '../battle/units';

export function hasBoard(view: BattleView): boolean {
  return presentUnits(view).every(({ at }) => at !== null);
}
