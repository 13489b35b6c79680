import { z } from 'zod';
import { describeAmount, roundedDown } from '../rules/formulas/evaluate';
import { poolLimit } from '../util/limits';
import { signed } from '../util/words';

/** A unit's value and each modifier that applies to it, kept apart so that all can be shown. */
export const poolSchema = z.strictObject({
  label: z.string(),
  base: z.number(),
  modifiers: z.array(
    z.strictObject({
      label: z.string(),
      amount: z.number(),
      times: z.number().optional(),
      /** It changes the stat behind an attack or a defence, such as Melee, and never a roll. */
      ofStat: z.literal(true).optional(),
      /** It is the value of another unit in a combined attack, which this one's multipliers leave alone. */
      joined: z.literal(true).optional(),
    }),
  ),
});
export type Pool = z.infer<typeof poolSchema>;
export type PoolModifier = Pool['modifiers'][number];

/** Additions come first, then multipliers. Fractions are kept. */
export function poolValue({ base, modifiers }: Pool): number {
  let value = base;
  let factor = 1;
  let others = 0;
  for (const { amount, times = 1, joined } of modifiers) {
    if (joined) others += amount;
    else value += amount;
    factor *= times;
  }
  return value * factor + others;
}

/** What a pool adds to a single roll. */
export function netModifier(pool: Pool): number {
  return pool.modifiers.reduce((net, { amount, ofStat }) => (ofStat ? net : net + amount), 0);
}

/** A pool's value, leaving out what `netModifier` adds to the roll. */
export function valueBeforeRoll(pool: Pool): number {
  return poolValue({ ...pool, base: pool.base - netModifier(pool) });
}

/** `+1`, `×2`, or `+1 ×2`. */
export function describeChange({
  amount,
  times,
}: {
  amount: number;
  times?: number | undefined;
}): string {
  if (times === undefined) return signed(amount);
  return `${amount === 0 ? '' : `${signed(amount)} `}×${describeAmount(times)}`;
}

/** `Melee 7, Charge +1`. */
export function describePool({ label, base, modifiers }: Pool): string {
  const changes = modifiers.map((one) => `${one.label} ${describeChange(one)}`);
  return [`${label} ${describeAmount(base)}`, ...changes].join(', ');
}

/** A unit with any value at all keeps one die, whatever the modifiers. */
export function attackDice(pool: Pool, faces: number): number {
  return Math.max(pool.base > 0 ? 1 : 0, defenceDice(pool, faces));
}

export function defenceDice(pool: Pool, faces: number): number {
  return Math.max(0, Math.min(roundedDown(poolValue(pool)), poolLimit(faces)));
}
