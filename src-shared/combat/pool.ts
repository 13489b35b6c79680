import { z } from 'zod';
import type { Rolling } from '../dice/roll';
import { poolLimit } from '../util/limits';

/** A unit's value and each modifier that applies to it, kept apart so that all can be shown. */
export const poolSchema = z.strictObject({
  label: z.string(),
  base: z.int(),
  modifiers: z.array(z.strictObject({ label: z.string(), amount: z.int() })),
});
export type Pool = z.infer<typeof poolSchema>;

export function netModifier(pool: Pool): number {
  return pool.modifiers.reduce((net, { amount }) => net + amount, 0);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** `Melee 7, Charge +1`. */
export function describePool({ label, base, modifiers }: Pool): string {
  return [`${label} ${base}`, ...modifiers.map((m) => `${m.label} ${signed(m.amount)}`)].join(', ');
}

/** A unit with any value at all keeps one die, whatever the modifiers. */
export function attackDice(pool: Pool, faces: number): number {
  return Math.max(pool.base > 0 ? 1 : 0, defenceDice(pool, faces));
}

export function defenceDice(pool: Pool, faces: number): number {
  return Math.max(0, Math.min(pool.base + netModifier(pool), poolLimit(faces)));
}

/** Asks for a pool's dice, unless it has none. `purpose` is also the id of the request. */
export function* rollPool(
  who: string,
  purpose: string,
  count: number,
  faces: number,
): Rolling<number[]> {
  return count === 0
    ? []
    : yield { kind: 'dice', id: purpose, who, purpose, count, faces, pool: true };
}
