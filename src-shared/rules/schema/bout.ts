import { z } from 'zod';
import { ARCS } from '../../grid/facing';
import { LIMITS } from '../../util/limits';
import { id, name, whole } from './fields';

/** What an umpire says of one combatant in a fight, in place of what a board would work out. */
export const callSchema = z.strictObject({
  /** `null` for a combatant that is nothing but the two numbers below. */
  unit: id.nullable(),
  /** In place of its Melee, Shooting or Bombard. */
  value: whole(0, 999).optional(),
  morale: whole(0, 999).optional(),
  /** For bare numbers. A unit has its own. */
  markers: z.array(id).optional(),
  terrain: id.optional(),
  struckIn: z.enum(ARCS).optional(),
  moved: z.boolean().optional(),
  /** The traits of the friends next to it. */
  friendTraits: z.array(id).optional(),
  /** Ids of the modifiers ticked by hand. */
  ticked: z.array(id).optional(),
});
export type Call = z.infer<typeof callSchema>;

/** What a unit does on a real table. */
export const boutSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.enum(['melee', 'shoot', 'bombard']),
    own: callSchema,
    enemy: callSchema,
    /** Of a look-up table, when it is picked by hand. */
    column: whole(0, LIMITS.tableColumns).optional(),
  }),
  /** `place` is in the umpire's words. */
  z.strictObject({ kind: z.literal('plan'), own: callSchema, place: name }),
  /** `done` is an activation with nothing to resolve, such as a move. */
  z.strictObject({ kind: z.enum(['rally', 'done']), own: callSchema }),
]);
export type Bout = z.infer<typeof boutSchema>;
export type AttackBout = Extract<Bout, { enemy: Call }>;
