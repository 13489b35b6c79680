import type { Seat } from '../rules/schema/seat';
import type { Player } from './player';
import { random } from './random';
import { recruit } from './recruit';
import { DOCTRINES } from './veteran/doctrine';
import { veteran } from './veteran/veteran';
import { NOTHING_LEFT, explained } from './wording';

/** A computer player. Only the veteran heeds its temperament. */
export type Contender = Pick<Seat, 'player' | 'temperament'>;

export const BEST_PLAYER: Contender = { player: 'veteran', temperament: 'balanced' };

const explainedRandom: Player = (view, chance) => {
  const action = random(view, chance);
  return action.type === 'order' ? explained(view, action.order, 'Drawn by lot.') : NOTHING_LEFT;
};

export function playerFor({ player, temperament }: Contender): Player {
  if (player === 'veteran') return veteran(DOCTRINES[temperament]);
  return player === 'recruit' ? recruit : explainedRandom;
}

/** `rash veteran`. */
export function describeContender({ player, temperament }: Contender): string {
  return player === 'veteran' && temperament !== 'balanced' ? `${temperament} ${player}` : player;
}
