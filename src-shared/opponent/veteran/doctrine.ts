import type { Temperament } from '../../model/seat';

/** What the veteran cares about. Worth is in SP of an army whose average unit has five. */
export interface Doctrine {
  /** Its own losses, against the enemy's. */
  ownLosses: number;
  /** The enemy's reply, against what happens now. */
  reply: number;
  /** Each step nearer to the fighting. */
  advance: number;
  /** Destroying an average unit, beyond its SP. */
  kill: number;
  marker: number;
  /** Driving a unit back with its rear exposed. */
  rout: number;
  /** An average objective at the start of the battle, and what the last turn adds. */
  objective: number;
  lateObjective: number;
  /** Each friend in the fighting that a commander stands beside. */
  command: number;
  /** A shot that a gun will have next turn, against one that it has now. */
  prospect: number;
  /** The most that chance adds to an order's worth, so that it cannot be read like a book. */
  whim: number;
}

const BALANCED: Doctrine = {
  ownLosses: 0.9,
  reply: 0.6,
  advance: 0.1,
  kill: 2,
  marker: 0.4,
  rout: 0.15,
  objective: 0.4,
  lateObjective: 4,
  command: 0.15,
  prospect: 0.6,
  whim: 0.04,
};

export const DOCTRINES: Record<Temperament, Doctrine> = {
  cautious: { ...BALANCED, ownLosses: 1.2, reply: 0.9, advance: 0.07, objective: 0.6 },
  balanced: BALANCED,
  rash: { ...BALANCED, ownLosses: 0.55, reply: 0.25, advance: 0.2, objective: 0.2, whim: 0.1 },
};
