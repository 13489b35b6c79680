import { z } from 'zod';
import type { GridName } from '../../grid/square';
import { id, notes } from '../../rules/schema/fields';
import type { Ruleset } from '../../rules/schema/ruleset';
import {
  boardSchema,
  objectiveSchema,
  placementSchema,
  scenarioSchema,
  type Scenario,
} from '../../rules/schema/scenario';
import { valueAt } from '../../rules/validate/findings';
import { checkScenario } from '../../rules/validate/scenario';
import { LIMITS } from '../../util/limits';
import { failAll, type Problem, type Result } from '../../util/result';

const { shape } = scenarioSchema;
const name = z.string();
const typed = z.union([z.number(), z.string()]);
const army = shape.sides.def.items[0].extend({
  name,
  exit: shape.sides.def.items[0].shape.exit
    .unwrap()
    .extend({ points: typed.default(1) })
    .optional(),
  commands: z.array(z.strictObject({ id, name, briefing: notes })).default([]),
});
const fire = shape.offBoardFire.unwrap().element.extend({ turn: typed, dice: typed });

/** Only what is typed may be half done. Squares and the board's size stay fit to be drawn. */
export const scenarioDraftSchema = scenarioSchema.extend({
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

/** The checks speak of ids and JSON, which a host in an editor never sees. */
function inEditorWords(problem: Problem, draft: ScenarioDraft): Problem {
  const { code, message, path = [] } = problem;
  if (code === 'empty-side') return { code, message, path };
  if (code === 'unknown-id' && path[0] === 'units') {
    return { ...problem, message: 'What was chosen here is gone. Choose again.' };
  }
  const isText = typeof valueAt(draft, path) === 'string';
  return isText && code === 'not-a-number' ? { ...problem, message: 'Type a number.' } : problem;
}

export function checkScenarioDraft(draft: ScenarioDraft): Result<Scenario> {
  const checked = checkScenario(draft);
  return checked.ok ? checked : failAll(checked.problems.map((one) => inEditorWords(one, draft)));
}
