import type { Temperament } from '../../model/seat';

/** What the veteran cares about. Worth is in SP of an army whose average unit has five. */
export interface Doctrine {
  /** Its own losses, against the enemy's. */
  ownLosses: number;
  /** The enemy's reply, against what happens now. */
  reply: number;
  /** How far it counts on an enemy that has other targets to attack those instead. */
  elsewhere: number;
  /** Standing in the way of a friend's retreat, or of a friendly gun. */
  hindrance: number;
  /** What a shaken or repulsed enemy loses of its reply. */
  upset: number;
  rally: number;
  cover: number;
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
  ownLosses: 1.1,
  reply: 0.7,
  elsewhere: 0.4,
  hindrance: 0.1,
  upset: 0.5,
  rally: 0.35,
  cover: 0.05,
  advance: 0.05,
  kill: 1.5,
  marker: 0.9,
  rout: 0.2,
  objective: 0.2,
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
