import { z } from 'zod';
import { tableSchema } from '../../combat/mechanics';
import { procedureSchema } from '../../combat/procedure/schema';
import { EDGES } from '../../grid/facing';
import { GRIDS } from '../../grid/square';
import { LIMITS } from '../../util/limits';
import { deckSchema } from './deck';
import { facing, id, name, notes, side, square, whole } from './fields';
import { modifierSchema } from './modifier';
import { momentSchema, victorySchema } from './moment';
import { scriptedOrderSchema } from './order';
import { partySchema } from './party';
import { backdropSchema, colour, pictureSchema } from './picture';
import { markerSchema, rulesetSchema } from './ruleset';
import { standingOrderSchema } from './standingOrder';
import { counterSchema } from './values';

const extent = whole(LIMITS.smallestBoard, LIMITS.largestBoard);
const turn = whole(1, 999);

export const boardSchema = z.strictObject({
  columns: extent,
  rows: extent,
  /** Squares, if it is left out. */
  grid: z.enum(GRIDS).optional(),
  /** With `diagonals`, every second diagonal step counts 2, in moves and in ranges. */
  alternating: z.boolean().optional(),
  /** From side to side, or across a hex's flats. */
  squareInches: z.number().positive().max(36).default(3),
  /** Terrain ids by square. */
  terrain: z.record(square, id).default({}),
  picture: backdropSchema.optional(),
});

/** What one objective may be worth. */
export const MOST_POINTS = 999;

export const objectiveSchema = z.strictObject({
  name,
  square,
  points: whole(1, MOST_POINTS),
  holder: side.nullable().default(null),
});
export type Objective = z.infer<typeof objectiveSchema>;

export const commandSchema = z.strictObject({
  id,
  name,
  briefing: notes,
  /** In place of its side's. */
  standingOrder: standingOrderSchema.optional(),
});

const armySchema = z.strictObject({
  name,
  /** Blue for the first side and red for the second, if it is left out. */
  colour: colour.optional(),
  /** The board edge behind it, from which its off-board fire comes. */
  edge: z.enum(EDGES),
  briefing: notes,
  /** With none, the computer judges for itself. */
  standingOrder: standingOrderSchema.optional(),
  /** The squares on which it may set up as it likes. With none, its units start where placed. */
  zone: z.array(square).default([]),
  /** The edges by which its units may leave the board, and the points that each unit then scores. */
  exit: z
    .strictObject({ edges: z.array(z.enum(EDGES)).min(1), points: whole(0, 999).default(1) })
    .optional(),
  surprised: z.boolean().default(false),
  /** Parts of the army, one for each player. */
  commands: z.array(commandSchema).default([]),
});
export type Army = z.infer<typeof armySchema>;

const lessonStepSchema = z.strictObject({
  title: name,
  text: z.string(),
  /** The order that the step asks for; `null` asks the player to end the turn. */
  order: scriptedOrderSchema.nullable(),
  /** What its rolls show, in order. */
  dice: z.array(z.array(whole(1, LIMITS.dieFaces))).default([]),
});
export type LessonStep = z.infer<typeof lessonStepSchema>;

/** Rules for one scenario alone. They join its ruleset's, and replace any that have the same id. */
export const specialRulesSchema = z.strictObject({
  moments: z.array(momentSchema).max(100).optional(),
  procedures: z.array(procedureSchema).max(200).optional(),
  tables: z.array(tableSchema).optional(),
  decks: z.array(deckSchema).max(100).optional(),
  counters: z.array(counterSchema).max(100).optional(),
  markers: z.array(markerSchema).optional(),
  modifiers: z.array(modifierSchema).optional(),
  victory: victorySchema.partial().optional(),
});
export type SpecialRules = z.infer<typeof specialRulesSchema>;

/** The part of a scenario that play never changes. */
export const settingSchema = z.strictObject({
  id,
  name,
  /** A line or two on why to play it. */
  summary: notes,
  notes,
  sides: z.tuple([armySchema, armySchema]),
  turnLimit: turn,
  /** Takes the place of the first roll for initiative. */
  firstSide: side.nullable().default(null),
  lesson: z
    .strictObject({ steps: z.array(lessonStepSchema), closing: z.string() })
    .nullable()
    .default(null),
  ...specialRulesSchema.shape,
});
export type Setting = z.infer<typeof settingSchema>;

/** Who a unit is and which way it faces. */
export const unitFields = {
  id,
  name,
  type: id,
  side,
  command: id.nullable().default(null),
  facing,
  /** In a scenario, members of its own in place of its type's. */
  party: partySchema.optional(),
  /** In place of its type's. */
  picture: pictureSchema.optional(),
};

/** Until it is seen or acts, the enemy is shown nothing of a unit, or only a blank base. */
export const concealmentSchema = z.enum(['hidden', 'blank']);

export const placementSchema = z.strictObject({
  ...unitFields,
  at: square,
  /** For a reinforcement, the turn on which it comes on at its square. One that is `called` waits for Arrive. */
  arrives: z
    .union([turn, z.literal('called')], {
      error: 'This should be a turn from 1 to 999, or "called"',
    })
    .nullable()
    .default(null),
  /** In place of its type's. Its losses count from this. */
  sp: whole(1, 99_999).optional(),
  markers: z.array(id).optional(),
  concealed: concealmentSchema.optional(),
});
export type Placement = z.infer<typeof placementSchema>;

/** A blank base with no unit under it. */
export const dummySchema = z.strictObject({
  side,
  at: square,
  facing,
  command: id.nullable().default(null),
});
export type Dummy = z.infer<typeof dummySchema>;

export const MOST_DUMMIES = 100;

export const sightSchema = whole(1, 99);
export const USUAL_SIGHT = 3;

export const scenarioSchema = z.strictObject({
  ...settingSchema.shape,
  board: boardSchema,
  objectives: z.array(objectiveSchema).default([]),
  units: z.array(placementSchema).max(LIMITS.units),
  dummies: z.array(dummySchema).max(MOST_DUMMIES).optional(),
  /** How far off a concealed unit in the open is seen. */
  sight: sightSchema.optional(),
  offBoardFire: z.array(z.strictObject({ side, turn, square, dice: whole(1, 999) })).default([]),
  ruleset: rulesetSchema,
});
export type Scenario = z.infer<typeof scenarioSchema>;

/** The latest turn that a battle can have, which stands for no limit. */
export const NO_TURN_LIMIT = 999;

/** In a battle, the turn of a reserve that waits to be called. It never comes. */
export const WHEN_CALLED = NO_TURN_LIMIT + 1;
