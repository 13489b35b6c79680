import type { Action } from '../battle/action';
import type { BattleView } from '../battle/state';
import { type Chance, seededChance } from '../dice/generator';
import type { Seat } from '../model/seat';
import { random } from './random';
import { recruit } from './recruit';

/** What the computer in a seat does next. `view` is that of the acting side. */
export function decide(view: BattleView, seat: Seat, chance: Chance): Action {
  return seat.player === 'random' ? random(view, chance) : recruit(view, chance);
}

/** What the best player would do in the acting side's place. Asking again gives the same answer. */
export function hint(view: BattleView): Action {
  return recruit(view, seededChance(0));
}
