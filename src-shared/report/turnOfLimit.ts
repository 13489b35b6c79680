import type { BattleView } from '../battle/state';

/** The most that a scenario allows, which a game with no set end is given. */
const ENDLESS = 999;

/** `2 of 8`. */
export function turnOfLimit({ turn, setting: { turnLimit } }: BattleView): string {
  return turnLimit < ENDLESS ? `${turn} of ${turnLimit}` : `${turn}`;
}
