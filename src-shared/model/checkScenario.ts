import { z } from 'zod';
import type { Square } from '../grid/square';
import type { Result } from '../result';
import { quoted } from '../text/words';
import { boardSizeOf, checkBoard, checkOnBoard, checkStacking, paintedSquares } from './checkBoard';
import {
  type Field,
  type Findings,
  fieldsAt,
  soundField,
  soundFields,
  under,
  valueAt,
} from './checkDraft';
import { tabletopLimits } from './checkLimits';
import { checkReferences, checkUniqueIds } from './checkReferences';
import { checkPool, rulesetFindings } from './checkRuleset';
import { checkWhole } from './checkShape';
import { name, side, square } from './fields';
import { terrainSchema } from './ruleset';
import { type Scenario, scenarioSchema } from './scenario';
import { SIDES } from './side';
import { unitTypeSchema } from './unitType';

/** `lesson` is the path to it, since a battle keeps its lesson with the setting. */
export function* checkLesson(draft: unknown, lesson: string): Findings {
  const order = `${lesson}.steps.*.order`;
  const units = [`${order}.unit`, `${order}.deed.target`, `${order}.ticked.*.unit`];
  yield* checkReferences(draft, { list: 'units', noun: 'unit', usedAt: units });
  const squares = [`${order}.to`, `${order}.deed.square`];
  yield* checkOnBoard(
    boardSizeOf(draft),
    squares.flatMap((pattern) => soundFields(draft, pattern, square)),
  );
}

function* checkFooting(draft: unknown, squares: Field<Square>[]): Findings {
  const terrains = soundFields(draft, 'ruleset.terrain.*', terrainSchema).map(({ value }) => value);
  const types = soundFields(draft, 'ruleset.unitTypes.*', unitTypeSchema).map(({ value }) => value);
  const painted = new Map(paintedSquares(draft).map(({ value, path }) => [value, path]));
  for (const { value: at, path } of squares) {
    const ground = valueAt(draft, painted.get(at) ?? ['ruleset', 'terrain', 0, 'id']);
    const terrain = terrains.find(({ id }) => id === ground);
    const typeId = valueAt(draft, [...path.slice(0, -1), 'type']);
    const traits = types.find(({ id }) => id === typeId)?.traits ?? [];
    if (terrain?.movement === 'closed' || terrain?.closedTo.some((id) => traits.includes(id))) {
      const message = `${at} is ${quoted(terrain.name)}, which this unit cannot enter.`;
      yield { code: 'closed-ground', message, path };
    }
  }
}

export function* checkBothSides(draft: unknown, sides: string): Findings {
  const fielded = soundFields(draft, 'units.*.side', side).map(({ value }) => value);
  if (typeof valueAt(draft, ['units']) !== 'object') return;
  // A unit whose side is mistyped may well be the missing army.
  if (fielded.length < fieldsAt(draft, 'units.*').length) return;
  for (const one of SIDES.filter((one) => !fielded.includes(one))) {
    const army = soundField(draft, `${sides}.${one}.name`, name) ?? `Side ${one}`;
    const message = `${army} has no units. Each side needs at least one.`;
    yield { code: 'empty-side', message, path: ['units'] };
  }
}

function* checkUnits(draft: unknown): Findings {
  yield* checkUniqueIds(draft, { list: 'units', noun: 'unit' });
  const usedAt = ['units.*.type'];
  yield* checkReferences(draft, { list: 'ruleset.unitTypes', noun: 'unit type', usedAt });
  const squares = soundFields(draft, 'units.*.at', square);
  yield* checkOnBoard(boardSizeOf(draft), squares);
  yield* checkStacking(draft, squares);
  yield* checkFooting(draft, squares);
  yield* checkBothSides(draft, 'sides');
}

function* checkOffBoardFire(draft: unknown): Findings {
  yield* checkOnBoard(boardSizeOf(draft), soundFields(draft, 'offBoardFire.*.square', square));
  const last = soundField(draft, 'turnLimit', scenarioSchema.shape.turnLimit) ?? Infinity;
  for (const { value, path } of soundFields(draft, 'offBoardFire.*.turn', z.int())) {
    if (value <= last) continue;
    const message = `Fire on turn ${value} would never land: the battle ends after turn ${last}.`;
    yield { code: 'bad-value', message, path };
  }
  const ruleset = valueAt(draft, ['ruleset']);
  for (const pool of soundFields(draft, 'offBoardFire.*.dice', z.int())) {
    yield* checkPool(ruleset, valueAt(ruleset, ['combat', 'artillery']), pool);
  }
}

function* scenarioFindings(draft: unknown): Findings {
  yield* checkBoard(draft);
  yield* checkUnits(draft);
  yield* checkOffBoardFire(draft);
  yield* checkLesson(draft, 'lesson');
  yield* under(['ruleset'], rulesetFindings(valueAt(draft, ['ruleset'])));
}

/** Turns a draft into a scenario that can be played, or says all that is wrong with it. */
export function checkScenario(draft: unknown): Result<Scenario> {
  return checkWhole(scenarioSchema, draft, {
    limits: tabletopLimits(draft),
    sense: scenarioFindings(draft),
  });
}
