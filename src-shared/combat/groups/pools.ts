import { poolLimit } from '../../util/limits';
import { type Pool, netModifier } from '../pool';

/** The dice on each side of one roll, within the pool limit. */
export interface Pools {
  faces: number;
  attack: number;
  defence: number;
}

export interface GroupsOdds {
  /** Best first. `targets` are highest first, and empty for no effect. */
  outcomes: { targets: number[]; probability: number }[];
  /** 0 when exact; otherwise the odds are simulated, and this is their 95% margin. */
  margin: number;
}

/** A unit with any value at all keeps one die, whatever the modifiers. */
export function attackDice(pool: Pool, faces: number): number {
  return Math.max(pool.base > 0 ? 1 : 0, defenceDice(pool, faces));
}

export function defenceDice(pool: Pool, faces: number): number {
  return Math.max(0, Math.min(pool.base + netModifier(pool), poolLimit(faces)));
}
