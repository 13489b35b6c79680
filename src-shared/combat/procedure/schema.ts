import { z } from 'zod';
import { FIGHT_ROLES, type FightRole } from '../../rules/formulas/inputs';
import { id, name, notes } from '../../rules/schema/fields';
import { faceSchema, formulaSchema } from '../../rules/schema/values';
import { LIMITS } from '../../util/limits';

const formula = formulaSchema.optional();
/** A moment's words for the two roles are read too. */
const role = z
  .enum([...FIGHT_ROLES, 'unit', 'enemy'])
  .transform((word): FightRole =>
    word === 'attacker' || word === 'enemy' ? 'attacker' : 'defender',
  )
  .optional();

/** What later steps call a step's dice or its number. */
export const stepName = z
  .string()
  .max(60)
  .regex(
    /^\p{L}[\p{L}\p{M}\p{N} _-]*$/u,
    'A name is letters, digits, spaces and hyphens, starting with a letter',
  );

/** The name of an earlier `roll`. */
const handful = z.string().max(60);

/** All that are given must hold, so with none every die passes. A symbol fails the first two. */
const test = {
  atLeast: formula,
  atMost: formula,
  faces: z.array(faceSchema).max(LIMITS.dieFaces).optional(),
};

function step<Do extends string, Shape extends z.ZodRawShape>(
  does: Do,
  shape: Shape,
): z.ZodObject<{ do: z.ZodLiteral<Do> } & Shape & { when: typeof formula }, z.core.$strict> {
  return z.strictObject({ do: z.literal(does), ...shape, when: formula });
}

/** Unless it says otherwise, the attacker rolls and the defender suffers. */
export const stepSchema = z.discriminatedUnion('do', [
  /** `die` is a named die's id, or a number of faces. */
  step('roll', { name: stepName, by: role, count: formula, die: formula }),
  step('reroll', { dice: handful, ...test }),
  step('cancel', { dice: handful, against: handful }),
  step('count', { name: stepName, dice: handful, ...test }),
  step('sum', { name: stepName, dice: handful, highest: formula, lowest: formula }),
  step('let', { name: stepName, value: formulaSchema }),
  step('read', {
    table: id,
    /** With none, `by` rolls the table's own dice. */
    row: formula,
    by: role,
    /** Added to `row`, or to the dice. */
    modifier: formula,
    column: formula,
    ratio: z.tuple([formulaSchema, formulaSchema]).optional(),
    columnOf: role,
    /** The column with this heading. */
    heading: z.string().max(200).optional(),
    rowShift: formula,
    columnShift: formula,
    to: role,
    /** With one, the cell is a number and has no effect. */
    name: stepName.optional(),
  }),
  /** One card, which is not put back. It gives its number, and its effect falls on `to`. */
  step('draw', { name: stepName, deck: id, by: role, to: role }),
  step('group', { dice: handful, table: id, to: role }),
  /** The counter is that of `to`, or of its command, its side or the game. */
  step('set', { counter: id, value: formulaSchema, to: role }),
  step('apply', { effect: z.string().max(500), to: role, times: formula }),
]);
export type ProcedureStep = z.infer<typeof stepSchema>;
export type StepOf<Do extends ProcedureStep['do']> = Extract<ProcedureStep, { do: Do }>;

/** Where a step may hold a formula. */
export const FORMULA_FIELDS = [
  ...['count', 'die', 'atLeast', 'atMost', 'highest', 'lowest', 'value', 'row', 'modifier'],
  ...['column', 'ratio.*', 'rowShift', 'columnShift', 'times', 'when'],
];

/** In a melee, whether and when the defender runs its own procedure with the roles swapped. */
export const REPLIES = ['none', 'simultaneous', 'after'] as const;
export type MeleeReply = (typeof REPLIES)[number];

export const procedureSchema = z.strictObject({
  id,
  name,
  reply: z.enum(REPLIES).default('none'),
  steps: z.array(stepSchema).min(1).max(LIMITS.steps),
  notes,
});
export type Procedure = z.infer<typeof procedureSchema>;

export function hasEffects(step: ProcedureStep): boolean {
  return (
    step.do === 'apply' ||
    step.do === 'set' ||
    step.do === 'group' ||
    (step.do === 'read' && step.name === undefined)
  );
}

/** At a moment, dice and cards are its subject's unless the step says that they are the enemy's. */
export function madeBySubject(step: ProcedureStep): ProcedureStep {
  const takesDice = step.do === 'roll' || step.do === 'read' || step.do === 'draw';
  return takesDice && !step.by ? { ...step, by: 'defender' } : step;
}
