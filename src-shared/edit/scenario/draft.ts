import { z } from 'zod';
import type { GridName } from '../../grid/square';
import { looseSchema, type Loose } from '../../rules/schema/loose';
import type { Ruleset } from '../../rules/schema/ruleset';
import {
  boardSchema,
  commandSchema,
  objectiveSchema,
  placementSchema,
  scenarioSchema,
  specialRulesSchema,
  type Scenario,
  type SpecialRules,
} from '../../rules/schema/scenario';
import { joinRules } from '../../rules/specialRules';
import { valueAt, type Path } from '../../rules/validate/findings';
import { checkScenario } from '../../rules/validate/scenario';
import { LIMITS } from '../../util/limits';
import { failAll, type Problem, type Result } from '../../util/result';
import { explainTypedEffects, inEditorWords as inWorkshopWords } from '../rulesetDraft';

const { shape } = scenarioSchema;
const name = z.string();
const typed = z.union([z.number(), z.string()]);
const army = shape.sides.def.items[0].extend({
  name,
  exit: shape.sides.def.items[0].shape.exit
    .unwrap()
    .extend({ points: typed.default(1) })
    .optional(),
  commands: z.array(commandSchema.extend({ name })).default([]),
});
const fire = shape.offBoardFire.unwrap().element.extend({ turn: typed, dice: typed });

type OwnRulesShape = {
  [Key in keyof SpecialRules]-?: z.ZodOptional<z.ZodType<Loose<NonNullable<SpecialRules[Key]>>>>;
};

/** Its own rules are edited as the Workshop's are, and so may be as half typed. */
const ownRulesShape = Object.fromEntries(
  Object.entries(specialRulesSchema.shape).map(([key, one]) => [key, looseSchema<unknown>(one)]),
) as OwnRulesShape;

/** Only what is typed may be half done. Squares and the board's size stay fit to be drawn. */
export const scenarioDraftSchema = scenarioSchema.extend({
  ...ownRulesShape,
  name,
  turnLimit: typed,
  sides: z.tuple([army, army]),
  board: boardSchema.extend({ squareInches: typed.default(3) }),
  objectives: z.array(objectiveSchema.extend({ name, points: typed })).default([]),
  units: z
    .array(
      placementSchema.extend({
        name,
        arrives: typed.nullable().default(null),
        sp: typed.optional(),
      }),
    )
    .max(LIMITS.units),
  sight: typed.optional(),
  offBoardFire: z.array(fire).default([]),
});

/** May be invalid, and can still be saved. `checkScenarioDraft` turns it into a scenario for play. */
export type ScenarioDraft = z.infer<typeof scenarioDraftSchema>;
export type UnitDraft = ScenarioDraft['units'][number];
export type ArmyDraft = ScenarioDraft['sides'][number];

export function emptyScenario(ruleset: Ruleset, grid?: GridName): ScenarioDraft {
  return scenarioDraftSchema.parse({
    id: 'my-scenario',
    name: 'New scenario',
    sides: [
      { name: 'Blue', edge: 'south' },
      { name: 'Red', edge: 'north' },
    ],
    turnLimit: 10,
    board: { columns: 8, rows: 8, ...(grid && { grid }) },
    units: [],
    ruleset,
  });
}

/** Under its own name and id. A lesson is left out, since any edit could make its steps illegal. */
export function copyOfScenario(scenario: Scenario): ScenarioDraft {
  return {
    ...scenario,
    id: `my-${scenario.id}`.slice(0, 80),
    name: `${scenario.name.slice(0, 190)} (my copy)`,
    lesson: null,
  };
}

/** Whether a place in a scenario is among its own rules. */
export function isOwnRule([field = '']: Readonly<Path>): boolean {
  return field in ownRulesShape;
}

/** The checks speak of ids and JSON, which a host in an editor never sees. */
function inEditorWords(problem: Problem, draft: ScenarioDraft): Problem {
  const { code, message, path = [] } = problem;
  if (code === 'empty-side') return { code, message, path };
  if (isOwnRule(path)) return { ...problem, message: inWorkshopWords(problem, draft) };
  if (code === 'unknown-id' && (path[0] === 'units' || path[0] === 'dummies')) {
    return { ...problem, message: 'What was chosen here is gone. Choose again.' };
  }
  const isText = typeof valueAt(draft, path) === 'string';
  return isText && code === 'not-a-number' ? { ...problem, message: 'Type a number.' } : problem;
}

export function checkScenarioDraft(draft: ScenarioDraft): Result<Scenario> {
  const checked = checkScenario(draft);
  if (checked.ok) return checked;
  const problems = explainTypedEffects(draft, checked.problems, joinRules(draft.ruleset, draft));
  return failAll(problems.map((one) => inEditorWords(one, draft)));
}
