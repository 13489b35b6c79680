// What a rule can stop to ask for. Each request has an `id` that tells it from the others of one
// action. Answers are matched by that id, so rewording or renaming never loses one.
import { z } from 'zod';

const id = z.string();
const face = z.int().min(1).max(1000);

/** In a battle, the blow that a request belongs to and the id of its table or procedure. */
const ofBlow = { blow: z.string().optional(), table: z.string().optional() };

/** Only this side and the host may see what is asked, and the answer. */
const secretOf = z.literal([0, 1]).optional();

const diceRequestSchema = z.strictObject({
  kind: z.literal('dice'),
  id,
  /** Whose dice they are: a unit's or a side's name. */
  who: z.string(),
  /** What they are for, such as `attack` or `fall of shot`. */
  purpose: z.string(),
  count: z.int().min(0).max(1000),
  faces: face,
  /** A handful of dice, which still makes sense if the players roll too many or too few. */
  pool: z.boolean().optional(),
  /** What is on each face of a named die. Its dice are given by their places here, from 1. */
  symbols: z.array(z.union([z.int(), z.string()])).optional(),
  /** Where the dice are only counted: what is counted, and the faces that pass. */
  counts: z.array(z.strictObject({ name: z.string(), faces: z.array(face) })).optional(),
  /** It is no die but a draw from a deck, whose cards are the `symbols`. */
  card: z.literal(true).optional(),
  secretOf,
  ...ofBlow,
});
export type DiceRequest = z.infer<typeof diceRequestSchema>;

/** One of `faces` things, such as a card. The app draws it even when the players roll real dice. */
const lotSchema = z.strictObject({ kind: z.literal('lot'), id, faces: z.int().min(1), secretOf });

/** Something that only a person can say. The first choice is the usual answer. */
const questionSchema = z.strictObject({
  kind: z.literal('question'),
  id,
  text: z.string(),
  choices: z.array(z.string()).min(1),
  /** Where the choices are units, the side of each. */
  sides: z.array(z.literal([0, 1]).nullable()).optional(),
  /** The side whose decision it is. With none, it is a fact about the table, for the host to give. */
  side: z.literal([0, 1]).optional(),
  /** Where the choices are moves: for each, a unit and the square on which it would then stand. */
  moves: z.array(z.strictObject({ unit: z.string(), square: z.string() })).optional(),
  /** Where the choices are cards to play: their deck, and the id of each. */
  hand: z.strictObject({ deck: z.string(), cards: z.array(z.string()) }).optional(),
  secretOf,
});
export type Question = z.infer<typeof questionSchema>;

/** What the players read off their own dice: a table's result, or counts. Play never waits for one. */
const pickSchema = z.strictObject({ kind: z.literal('pick'), id, ...ofBlow });

export type Request = DiceRequest | Question | z.infer<typeof lotSchema | typeof pickSchema>;

/** What play can wait for. */
export const owedSchema = z.discriminatedUnion('kind', [diceRequestSchema, questionSchema]);
export type Owed = z.infer<typeof owedSchema>;

/** `dice` are the faces rolled or, from 1, the places of what was drawn, chosen or picked. */
const answer = { dice: z.array(z.int().min(1)), by: z.enum(['app', 'table']) };

/** A request with its answer. */
export const rollSchema = z.discriminatedUnion('kind', [
  diceRequestSchema.extend(answer),
  lotSchema.extend(answer),
  questionSchema.extend(answer),
  pickSchema.extend(answer),
]);
export type Roll = z.infer<typeof rollSchema>;
export type DiceRoll = Extract<Roll, { kind: 'dice' }>;
