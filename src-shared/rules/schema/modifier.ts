import { z } from 'zod';
import { ARCS } from '../../grid/facing';
import { id, name, whole } from './fields';
import { formulaSchema, NEIGHBOUR_COUNTS, type NeighbourCount } from './values';

export const ATTACKS = ['melee', 'shooting', 'bombardment', 'plannedFire'] as const;
export type Attack = (typeof ATTACKS)[number];

/** What a modifier can change, besides any stat. */
export const POOLS = ['attack', 'defence', 'rally', 'fallOfShot'] as const;
export type PoolKind = (typeof POOLS)[number];

const not = z.boolean().default(false);
/** `self` is the unit whose pool it is. */
const about = { who: z.enum(['self', 'enemy']).default('self'), not };

/** The closed list of things that a modifier can test. Those marked "counts" multiply its amount. */
const conditionSchema = z.discriminatedUnion('test', [
  z.strictObject({ test: z.literal('attack'), kinds: z.array(z.enum(ATTACKS)).min(1), not }),
  /** The arc in which the unit is attacked. */
  z.strictObject({ test: z.literal('aspect'), arcs: z.array(z.enum(ARCS)).min(1), ...about }),
  z.strictObject({ test: z.literal('terrain'), terrain: id, ...about }),
  /** Counts the terrain's cover. */
  z.strictObject({ test: z.literal('cover'), ...about }),
  z.strictObject({ test: z.literal('higherGround'), ...about }),
  z.strictObject({ test: z.literal('marker'), marker: id, ...about }),
  z.strictObject({ test: z.literal('trait'), trait: id, ...about }),
  z.strictObject({ test: z.literal('friendAdjacent'), trait: id, ...about }),
  z.strictObject({ test: z.literal('moved'), ...about }),
  /** Counts the friends that support it, or the enemies in contact. */
  z.strictObject({
    test: z.literal('neighbours'),
    count: z.enum(Object.keys(NEIGHBOUR_COUNTS) as NeighbourCount[]),
    ...about,
  }),
  /** Counts the levels by which the unit leads its opponent. */
  z.strictObject({ test: z.literal('technology'), ...about }),
  /** A unit of the firing side sees the plotted square. */
  z.strictObject({ test: z.literal('observed'), not }),
  /** The gun hit the plotted square last turn. */
  z.strictObject({ test: z.literal('rangedIn'), not }),
  z.strictObject({ test: z.literal('byHand'), not }),
  /** It reads each value as it stands before any modifier. */
  z.strictObject({ test: z.literal('formula'), formula: formulaSchema, not }),
]);
export type Condition = z.infer<typeof conditionSchema>;

export const modifierSchema = z.strictObject({
  id,
  label: name,
  /** One of `POOLS`, or a stat, built in or the author's. */
  pool: z.string().max(200),
  amount: whole(-100, 100).default(0),
  /** Multiplies the value, after every addition. */
  times: z.number().min(0).max(100).optional(),
  /** The most that a counting condition can make it, either way. */
  limit: whole(1, 100).nullable().default(null),
  /** All must hold. */
  when: z.array(conditionSchema).max(20).default([]),
});
export type Modifier = z.infer<typeof modifierSchema>;
