import { z } from 'zod';
import { id, side, whole } from './fields';
import { ORDER_PARTS } from './order';
import { formulaSchema } from './values';

/** When a procedure can run, as a sentence would begin. */
export const MOMENT_TIMES = {
  battleStart: 'At the start of the battle',
  turnStart: 'At the start of each turn',
  goStart: 'At the start of each go',
  beforeAction: 'Before a unit acts',
  charged: 'When a unit is charged',
  afterLoss: 'After a loss',
  rally: 'To rally',
  turnEnd: 'At the end of each turn',
} as const;
export type MomentTime = keyof typeof MOMENT_TIMES;
export const momentTime = z.enum(Object.keys(MOMENT_TIMES) as MomentTime[]);

/** From the widest to the narrowest. */
export const MOMENT_SUBJECTS = ['game', 'side', 'command', 'unit'] as const;
export type MomentSubject = (typeof MOMENT_SUBJECTS)[number];

export function subjectsAt(at: MomentTime): readonly MomentSubject[] {
  if (at === 'beforeAction' || at === 'charged' || at === 'rally') return ['unit'];
  return at === 'goStart' ? MOMENT_SUBJECTS.slice(1) : MOMENT_SUBJECTS;
}

/** A procedure that runs by itself. Whatever it is `for` is its defender, and any enemy its attacker. */
export const momentSchema = z.strictObject({
  at: momentTime,
  for: z.enum(MOMENT_SUBJECTS),
  /** A table will do, and is rolled on. */
  procedure: id,
  /** It runs only if this holds. */
  when: formulaSchema.optional(),
  /** It runs only for this side, or this command. */
  side: side.optional(),
  command: id.optional(),
  /** At `beforeAction`: it runs only for an order with one of these in it. */
  actions: z.array(z.enum(ORDER_PARTS)).min(1).optional(),
});
export type Moment = z.infer<typeof momentSchema>;

/** How orders are given. Left out, every unit has one for nothing. */
export const ordersSchema = z.strictObject({
  /** The counter that orders are paid from. */
  counter: id.optional(),
  /** What one order costs; 1 if it is left out. It can read `unit.X`. */
  cost: formulaSchema.optional(),
  /** Only an order with one of these in it is paid for. Left out, all are. */
  actions: z.array(z.enum(ORDER_PARTS)).min(1).optional(),
  /** Neighbours of one command that face the same way may make the same move, as one order. */
  groups: z.boolean().optional(),
  /** The trait of commanders. Left out, it is the one that joins units, or else `commander`. */
  commander: id.optional(),
});
export type OrderRules = z.infer<typeof ordersSchema>;

export const victorySchema = z.strictObject({
  /** An army breaks on losing this share of its starting SP, rounded up. At 100 it fights to the last. */
  breakPercent: whole(1, 100),
  /** When time runs out, objective points decide and then losses, unless they are switched off here. */
  objectives: z.boolean().optional(),
  losses: z.boolean().optional(),
});
