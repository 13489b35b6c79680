import { z } from 'zod';
import { LIMITS } from '../../util/limits';
import { id, name, notes, whole } from './fields';

// The values that an author adds to a ruleset, for procedures and modifiers to read.

export const statValue = z.number().min(-9999).max(9999);

/** A value that every unit has, such as a save. A unit type may set its own. */
export const statSchema = z.strictObject({ id, name, default: statValue.default(0), notes });
export type Stat = z.infer<typeof statSchema>;

/** A number, or the name of a symbol. */
export const faceSchema = z.union([
  whole(-9999, 9999),
  z.string().max(40).regex(/\S/, 'A face needs a number or a name'),
]);
export type DieFace = z.infer<typeof faceSchema>;

export const namedDieSchema = z.strictObject({
  id,
  name,
  faces: z.array(faceSchema).min(2).max(LIMITS.dieFaces),
  notes,
});
export type NamedDie = z.infer<typeof namedDieSchema>;

export const COUNTER_OWNERS = ['unit', 'command', 'side', 'game'] as const;

export const counterValue = whole(0, LIMITS.counter);

/** A number that effects change during a battle, such as ammunition. It never falls below 0. */
export const counterSchema = z.strictObject({
  id,
  name,
  /** Who has one. A unit in no command shares one with the others of its side that are in none. */
  of: z.enum(COUNTER_OWNERS).default('unit'),
  start: counterValue.default(0),
  /** It goes back to its start as each turn begins. */
  resets: z.boolean().optional(),
  notes,
});
export type Counter = z.infer<typeof counterSchema>;

/** Who stands round a unit. A commander that has joined a unit is not counted. */
export const NEIGHBOUR_COUNTS = {
  friendsBeside: 'Friends beside',
  friendsBehind: 'Friends behind',
  friendsWith: 'Friends in its square',
  enemiesAdjacent: 'Enemies in contact',
} as const;
export type NeighbourCount = keyof typeof NEIGHBOUR_COUNTS;

/** A number, or a formula that gives one. */
export const formulaSchema = z.union([z.number().min(-1e9).max(1e9), z.string()], {
  error: 'This should be a number, or a formula in quotation marks',
});
export type FormulaSource = z.infer<typeof formulaSchema>;
