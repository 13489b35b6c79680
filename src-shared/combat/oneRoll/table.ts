import { z } from 'zod';
import { type Distribution, distributionFrom } from '../../dice/distribution';
import { id, name, notes, whole } from '../../rules/schema/fields';
import { ARMOURS } from '../../rules/schema/party';
import {
  type Findings,
  anyList,
  checkDice,
  repeats,
  validField,
  validFields,
} from '../../rules/validate/findings';
import { LIMITS } from '../../util/limits';
import type { Problem } from '../../util/result';
import { counted } from '../../util/words';
import { type CurveFigures, spreadOf, tidied } from '../curves';
import type { TableFormat } from '../mechanic';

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

const ROUNDINGS = { down: Math.floor, up: Math.ceil, nearest: Math.round };

/** The damage for each face of the die, from 1 up. */
export function damageRow({ rows, shares }: OneRollTable, power: number): number[] {
  return (
    rows.find((row) => row.power === power)?.damage ??
    shares.map(({ percent, round }) => ROUNDINGS[round](tidied((power * percent) / 100)))
  );
}

export function damageDistribution(table: OneRollTable, power: number): Distribution {
  const row = damageRow(table, power);
  return distributionFrom(row.map((value) => ({ value, probability: 1 / row.length })));
}

export interface PowerRow extends CurveFigures {
  power: number;
  damage: number[];
}

export function powerRow(table: OneRollTable, power: number): PowerRow {
  return { power, damage: damageRow(table, power), ...spreadOf(damageDistribution(table, power)) };
}

function* checkOneRoll(draft: unknown): Findings {
  for (const [{ value, path }] of repeats(validFields(draft, 'rows.*.power', z.number()))) {
    yield { code: 'duplicate-row', message: `Another row is already for ${value} AP.`, path };
  }
  const faces = validField(draft, 'shares', anyList.min(2))?.length;
  for (const { value, path } of validFields(draft, 'rows.*.damage', anyList)) {
    if (faces === undefined || value.length === faces) continue;
    const message = `The row has ${counted(value.length, 'figure')}, but the die has ${faces} faces.`;
    yield { code: 'bad-row', message, path };
  }
  yield* checkDice(draft, 'ordinary.spell');
}

function oneRollWarnings({ shares }: OneRollTable): Problem[] {
  return shares.flatMap(({ percent }, at) => {
    if (percent >= (shares[at - 1]?.percent ?? 0)) return [];
    const message = `A ${at + 1} deals a smaller share of the AP than a ${at} does.`;
    return [{ code: 'falling-share', message, path: ['shares', at, 'percent'] }];
  });
}

export const oneRollFormat: TableFormat<OneRollTable> = {
  schema: oneRollTableSchema,
  limits: [{ list: 'rows', most: LIMITS.tableRows, things: 'rows in a table' }],
  effectsAt: [],
  cells: null,
  check: checkOneRoll,
  refuseDie: () => null,
  warnings: oneRollWarnings,
};
