import type { Temperament } from '../../rules/schema/seat';

/** What the veteran cares about. Each worth is in SP, scaled as if the average unit had five. */
export interface Doctrine {
  /** How much its own losses count, where the enemy's count 1. */
  ownLosses: number;
  /** Destroying an average unit, beyond its SP. */
  kill: number;
  marker: number;
  rally: number;
  /** Driving a unit back with its rear exposed. */
  rout: number;
  /** How much the enemy's likely reply counts, where its own attack counts 1. */
  reply: number;
  /** How far it counts on an enemy that has other targets to attack those instead. */
  elsewhere: number;
  /** The share of its reply that an enemy loses by being marked or driven back. */
  upset: number;
  /** Each step nearer to its station, which in an attack is the enemy. */
  advance: number;
  cover: number;
  /** Standing in the way of a friend's retreat, or of a friendly gun. */
  hindrance: number;
  /** Each friend in the fighting that a commander stands beside. */
  command: number;
  /** How much what a unit adds to a friend's next fights counts, where its own attack counts 1. */
  support: number;
  /** Each unit that is sure of its next order, and not beyond its commander's reach. */
  order: number;
  /** Each step off the way of an enemy that is making for its edge. */
  bar: number;
  /** Leaving the board, for as many points as an average objective has. */
  exit: number;
  /** How much a gun's shot next turn counts, where a shot now counts 1. */
  prospect: number;
  /** An average objective at the start of the battle, and what the last turn adds. */
  objective: number;
  lateObjective: number;
  /** The most that chance adds to an order's worth, so that it is harder to predict. */
  whim: number;
}

const BALANCED: Doctrine = {
  ownLosses: 1,
  kill: 2,
  marker: 0.8,
  rally: 0.4,
  rout: 0.2,
  reply: 0.78,
  elsewhere: 0.8,
  upset: 0.5,
  advance: 0.065,
  cover: 0.05,
  hindrance: 0.2,
  command: 0.16,
  support: 0.4,
  order: 0.4,
  bar: 0.15,
  exit: 3,
  prospect: 0.4,
  objective: 0.13,
  lateObjective: 2.4,
  whim: 0.04,
};

export const DOCTRINES: Record<Temperament, Doctrine> = {
  cautious: { ...BALANCED, ownLosses: 1.35, reply: 1.1, advance: 0.04, cover: 0.12, rally: 0.6 },
  balanced: BALANCED,
  rash: { ...BALANCED, ownLosses: 0.6, reply: 0.3, advance: 0.18, rally: 0.2, whim: 0.1 },
};
