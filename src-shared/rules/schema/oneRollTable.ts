import { z } from 'zod';
import { LIMITS } from '../../util/limits';
import { id, name, notes, whole } from './fields';
import { ARMOURS } from './party';

const points = z.number().min(-999).max(999);
const armour = z.enum(ARMOURS);

/** One roll: a party's attack power (AP) and one die give the damage that it deals in a round. */
export const oneRollTableSchema = z.strictObject({
  id,
  name,
  mechanic: z.literal('oneRoll'),
  /** The share of AP that each face of the die deals, from 1 up. The die has as many faces. */
  shares: z
    .array(
      z.strictObject({
        percent: z.number().min(0).max(1000),
        round: z.enum(['down', 'up', 'nearest']),
      }),
    )
    .min(2)
    .max(LIMITS.dieFaces),
  /** Rows that are read as they stand, in place of the shares. */
  rows: z
    .array(z.strictObject({ power: whole(1, 99_999), damage: z.array(whole(0, 99_999)) }))
    .max(LIMITS.tableRows)
    .default([]),
  /** What each thing is worth in AP. */
  power: z.strictObject({
    /** To each attacker, by what the first target wears. */
    armour: z.record(armour, points),
    /** To each attack on an average party, in place of `armour`. */
    averageParty: points,
    advantage: points,
    disadvantage: points,
    magicDie: points,
    /** For each point of combat value, in a unit with no members. */
    combatValue: points,
    /** For each net die of modifier. */
    modifier: points,
  }),
  /** The damage that is lost each time it rolls on after a kill. */
  tax: whole(0, 999),
  protection: z.strictObject({
    /** A protected member dies from full health only to more than this many times its HP. */
    times: z.number().min(1).max(999),
    heavyArmour: z.array(armour).max(ARMOURS.length),
  }),
  /** For a unit with no members. */
  hpPerSp: whole(1, 100),
  /** The ordinary combat that the table is compared with. Play never reads it. */
  ordinary: z.strictObject({
    die: whole(2, LIMITS.dieFaces),
    armourClass: z.record(armour, whole(-99, 999)),
    /** The damage of each magic die. */
    spell: z.string().max(200),
  }),
  notes,
});
export type OneRollTable = z.infer<typeof oneRollTableSchema>;
