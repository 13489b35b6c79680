import { z } from 'zod';
import { describeAmount } from '../../rules/formulas/evaluate';
import { FIGHT_ROLES, isYesOrNo, type Input } from '../../rules/formulas/inputs';
import { groupedBy } from '../../util/lists';
import { present } from '../../util/words';
import type { Strike } from '../mechanic';
import { describeChange, poolSchema, poolValue } from '../pool';
import { poolOf } from './strikes';

/** A value that a procedure read, with its modifiers. */
export const valueReadSchema = poolSchema.extend({
  /** Whose it is, and that combatant's name. What belongs to the whole fight has neither. */
  role: z.enum(FIGHT_ROLES).optional(),
  owner: z.string().optional(),
  /** A trait, a marker or the like, whose name says all. */
  holds: z.literal(true).optional(),
});
export type ValueRead = z.infer<typeof valueReadSchema>;

/** Each value that a strike gives a procedure. A trait, marker or fact that is 0 goes without saying. */
export function valuesRead(inputs: readonly Input[], strike: Strike): ValueRead[] {
  const owners = { attacker: strike.striker.name, defender: strike.target.name };
  return inputs.flatMap((input) => {
    const { role, kind } = input;
    const pool = poolOf(strike, input);
    const isIdle = pool.base === 0 && pool.modifiers.length === 0;
    if (kind === 'card' || (isIdle && kind !== 'pool' && kind !== 'counter')) return [];
    const holds = isYesOrNo(input) && pool.base === 1 && { holds: true as const };
    return { ...pool, ...(role && { role, owner: owners[role] }), ...holds };
  });
}

function describeValue(value: ValueRead): string {
  const { label, base, modifiers, holds } = value;
  if (holds) return label;
  const changes = modifiers.map((one) => `${one.label} ${describeChange(one)}`);
  const making = changes.length > 0 ? ` (${[describeAmount(base), ...changes].join(', ')})` : '';
  return `${label} ${describeAmount(poolValue(value))}${making}`;
}

/** `Shooting 4 (5, Moved −1) · To hit 4 · Fierce`. */
export function describeValues(values: readonly ValueRead[]): string {
  return values.map(describeValue).join(' · ');
}

/** A line for each combatant, and one for the fight. */
export function valuesByOwner(values: readonly ValueRead[]): string[] {
  return [...groupedBy(values, ({ role }) => role).values()].map((own) =>
    present([own[0].owner, describeValues(own)]).join(': '),
  );
}
