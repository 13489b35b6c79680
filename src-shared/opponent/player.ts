import type { Action } from '../battle/state/actions';
import type { View } from '../battle/view';
import type { Chance } from '../dice/generator';

/** Chooses for the acting side from that side's view. `chance` is its own, never the battle's. */
export type Player = (view: View, chance: Chance) => Action;
