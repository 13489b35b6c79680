import type { Action } from '#shared/battle/state/actions';
import type { View } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { decide } from '#shared/opponent/players';
import type { Seat } from '#shared/rules/schema/seat';
import { expose } from 'comlink';

let view: Partial<View> = {};

/** `changes` are the fields of the view that differ from the last one, and at first all of them. */
function think(changes: Partial<View>, seat: Seat, cursor: number): Action {
  view = { ...view, ...changes };
  return decide(view as View, seat, seededChance(seat.seed, cursor));
}

export type Thinking = typeof think;

expose(think);
