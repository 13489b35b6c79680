import { sideToDecide } from '#shared/battle/history/decisions';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { gridOf } from '#shared/grid/grid';
import { playerFor } from '#shared/opponent/players';
import type { Computer } from '#shared/rules/schema/seat';
import { Game, sureHits, type Setup } from '../command/game';
import { contender } from './matches';

export const BOTH = ['veteran', 'recruit'] as const;

export function decide(state, player: Computer = 'veteran') {
  return playerFor(contender(player))(viewFor(sideToDecide(state), state), seededChance(1));
}

/** Its next order with the reason, or its pass or answer. */
export function next({ state }: Game, player?: Computer) {
  const action = decide(state, player);
  if (action.type === 'answer') return { answer: state.owed.choices[action.choice - 1] };
  return { type: action.type, ...action.order, reason: action.reason };
}

/** Blue's orders until it passes or its go is over. Every die is a 6. */
export function goOf(game: Game, player?: Computer) {
  const orders = [];
  while (game.state.turn === 1 && game.state.acting === 0) {
    const { owed } = game.state;
    const action = owed
      ? { type: 'roll', dice: Array(owed.count).fill(6) }
      : decide(game.state, player);
    if (action.type === 'order') orders.push({ ...action.order, reason: action.reason });
    game.take(action);
  }
  return orders;
}

export const distance = (from: string, to: string) =>
  gridOf({ columns: 9, rows: 8 }).distance(from, to);
export const hitting = (setup: Setup, effect = '1 SP') =>
  new Game({ ...setup, rules: sureHits(effect, setup.rules) });
