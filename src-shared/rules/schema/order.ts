import { z } from 'zod';
import { ARCS } from '../../grid/facing';
import { LIMITS } from '../../util/limits';
import { facing, id, name, square, whole } from './fields';
import { tacticsSchema } from './party';
import { statValue } from './values';

export const ATTACK_ACTIONS = ['melee', 'shoot', 'bombard'] as const;
export const UNIT_ACTIONS = [...ATTACK_ACTIONS, 'plan', 'rally', 'leave'] as const;
export type UnitActionKind = (typeof UNIT_ACTIONS)[number];

/** What an order can have in it. Turning on the spot is a move, unless it is to attack. */
export const ORDER_PARTS = ['move', ...UNIT_ACTIONS] as const;
export type OrderPart = (typeof ORDER_PARTS)[number];

/** In place of a unit's id, for an attacker or a target that is only the numbers an umpire gave. */
export const BARE_NUMBERS = '?';

const combatant = z.union([id, z.literal(BARE_NUMBERS)]);
const attack = z.strictObject({ kind: z.enum(ATTACK_ACTIONS), target: combatant });
/** On a real table, the square may be any place in the umpire's words. */
const plan = z.strictObject({ kind: z.literal('plan'), square: name });
const rally = z.strictObject({ kind: z.literal('rally') });
/** By an edge that the scenario marks for its side. */
const leave = z.strictObject({ kind: z.literal('leave') });

/** What a unit does after any move. */
const unitActionSchema = z.discriminatedUnion('kind', [attack, plan, rally, leave]);
export type UnitAction = z.infer<typeof unitActionSchema>;
export type AttackAction = z.infer<typeof attack>;

/** What an umpire says of one combatant, in place of what a board would work out. */
const statedFactsSchema = z.strictObject({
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
  /** In place of anything else that a formula reads of it, by id: a stat, a trait, or the steps `moved`. */
  values: z.record(id, statValue).optional(),
});
export type StatedFacts = z.infer<typeof statedFactsSchema>;

/** One whole activation. With only `unit`, the unit holds its ground. */
export const orderSchema = z.strictObject({
  unit: combatant,
  to: square.optional(),
  facing: facing.optional(),
  deed: unitActionSchema.optional(),
  /** The friends that add their values to its attack from where they stand or, with no action, move as it does. */
  with: z.array(id).max(LIMITS.partners).optional(),
  /** Modifiers that only the players can judge, each with the unit that it is ticked for. */
  ticked: z.array(z.strictObject({ modifier: id, unit: id })).optional(),
  /** The choices for a round between parties, for the unit's party, its target's or both. */
  tactics: z
    .array(z.strictObject({ unit: id, ...tacticsSchema.shape }))
    .max(2)
    .optional(),
  /** With no board, what the umpire says of the unit and its target, and any column picked by hand. */
  stated: z
    .strictObject({
      own: statedFactsSchema.optional(),
      enemy: statedFactsSchema.optional(),
      column: whole(0, LIMITS.tableColumns).optional(),
      /** In squares; 1 if it is left out. */
      range: whole(0, 999).optional(),
    })
    .optional(),
});
export type Order = z.infer<typeof orderSchema>;

/** An order that a scenario writes out for its lesson, which is always played on the board. */
export const scriptedOrderSchema = orderSchema.omit({ stated: true }).extend({
  unit: id,
  deed: z
    .discriminatedUnion('kind', [
      attack.extend({ target: id }),
      plan.extend({ square }),
      rally,
      leave,
    ])
    .optional(),
});

/** The unit that an order attacks, or `BARE_NUMBERS`. */
export function targetOf({ deed }: Order): string | undefined {
  return deed && 'target' in deed ? deed.target : undefined;
}
