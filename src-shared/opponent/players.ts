import type { Player } from './player';
import { random } from './random';

export const PLAYERS = { random } satisfies Record<string, Player>;
export type PlayerName = keyof typeof PLAYERS;

export const BEST_PLAYER: PlayerName = 'random';

export function isPlayerName(name: string): name is PlayerName {
  return Object.hasOwn(PLAYERS, name);
}
