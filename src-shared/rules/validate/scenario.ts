import { z } from 'zod';
import type { Square } from '../../grid/square';
import { LIMITS } from '../../util/limits';
import { didYouMean } from '../../util/nearest';
import type { Result } from '../../util/result';
import { quoted } from '../../util/words';
import { facing, id, name, side, square } from '../schema/fields';
import { bars, terrainSchema } from '../schema/ruleset';
import { scenarioSchema, type Scenario } from '../schema/scenario';
import { SIDES } from '../schema/side';
import { ATTACK_RULES, unitTypeSchema } from '../schema/unitType';
import { joinRules, placeBeforeJoining } from '../specialRules';
import {
  boardSizeOf,
  checkBoard,
  checkFacings,
  checkOnBoard,
  checkStacking,
  paintedSquares,
} from './board';
import {
  checkEach,
  checkReferences,
  checkUniqueIds,
  fieldsAt,
  isObject,
  itemWithId,
  repeats,
  validField,
  validFields,
  valueAt,
  type Field,
  type Findings,
} from './findings';
import { tabletopLimits } from './limits';
import { checkFieldedParties } from './party';
import { checkPool, rulesetFindings } from './ruleset';
import { checkWhole } from './shape';

function* checkBothSides(draft: unknown): Findings {
  const fielded = validFields(draft, 'units.*.side', side).map(({ value }) => value);
  if (typeof valueAt(draft, ['units']) !== 'object') return;
  // If any unit's side is mistyped, that may be why a side is empty, so say nothing more.
  if (fielded.length < fieldsAt(draft, 'units.*').length) return;
  for (const one of SIDES.filter((one) => !fielded.includes(one))) {
    const army = validField(draft, `sides.${one}.name`, name) ?? `Side ${one}`;
    const message = `${army} has no units. Each side needs at least one.`;
    yield { code: 'empty-side', message, path: ['units'] };
  }
}

/** `sides` is the path to them, since a battle keeps its sides with the setting. */
export function* checkCommands(draft: unknown, sides: string): Findings {
  for (const one of SIDES) {
    const list = `${sides}.${one}.commands`;
    yield* checkUniqueIds(draft, { list, noun: 'command' });
    const ids = fieldsAt(draft, `${list}.*.id`).map(({ value }) => value);
    for (const { value, path } of ['units', 'dummies'].flatMap((things) =>
      validFields(draft, `${things}.*.command`, id),
    )) {
      if (valueAt(draft, [...path.slice(0, -1), 'side']) !== one || ids.includes(value)) continue;
      const message = `Its side has no command with the id ${quoted(value)}.`;
      yield { code: 'unknown-id', message, path };
    }
  }
}

/** `lesson` is the path to it, since a battle keeps its lesson with the setting. */
export function* checkLesson(draft: unknown, lesson: string): Findings {
  const order = `${lesson}.steps.*.order`;
  const units = [`${order}.unit`, `${order}.deed.target`, `${order}.ticked.*.unit`];
  yield* checkReferences(draft, { list: 'units', noun: 'unit', usedAt: units });
  yield* checkFacings(boardSizeOf(draft), validFields(draft, `${order}.facing`, facing));
  const squares = [`${order}.to`, `${order}.deed.square`];
  for (const pattern of squares)
    yield* checkOnBoard(boardSizeOf(draft), validFields(draft, pattern, square));
}

function* checkGround(draft: unknown, squares: Field<Square>[]): Findings {
  if (squares.length === 0) return;
  const terrains = validFields(draft, 'ruleset.terrain.*', terrainSchema).map(({ value }) => value);
  const types = validFields(draft, 'ruleset.unitTypes.*', unitTypeSchema).map(({ value }) => value);
  const painted = new Map(paintedSquares(draft).map(({ value, path }) => [value, path]));
  for (const { value: at, path } of squares) {
    const ground = valueAt(draft, painted.get(at) ?? ['ruleset', 'terrain', 0, 'id']);
    const terrain = terrains.find(({ id }) => id === ground);
    const typeId = valueAt(draft, [...path.slice(0, -1), 'type']);
    const traits = types.find(({ id }) => id === typeId)?.traits ?? [];
    if (terrain && bars(terrain, traits)) {
      const message = `${at} is ${quoted(terrain.name)}, which this unit cannot enter.`;
      yield { code: 'closed-ground', message, path };
    }
  }
}

function* checkStartingState(draft: unknown): Findings {
  yield* checkReferences(draft, {
    list: 'ruleset.markers',
    noun: 'marker',
    usedAt: ['units.*.markers.*'],
  });
  for (const { path } of validFields(draft, 'units.*.sp', z.int())) {
    const unit = valueAt(draft, path.slice(0, -1));
    const type = itemWithId(
      valueAt(draft, ['ruleset']),
      'unitTypes',
      valueAt(unit, ['type']),
    )?.value;
    if (!valueAt(unit, ['party']) && !valueAt(type, ['party'])) continue;
    yield {
      code: 'bad-value',
      message: 'A party’s HP are its members’. Give them wounds instead.',
      path,
    };
  }
}

function* checkUnits(draft: unknown): Findings {
  yield* checkUniqueIds(draft, { list: 'units', noun: 'unit' });
  const usedAt = ['units.*.type'];
  yield* checkReferences(draft, { list: 'ruleset.unitTypes', noun: 'unit type', usedAt });
  const squares = validFields(draft, 'units.*.at', square);
  yield* checkOnBoard(boardSizeOf(draft), squares);
  // A reinforcement whose square is taken comes on beside it.
  const starting = squares.filter(({ path }) => !valueAt(draft, [...path.slice(0, -1), 'arrives']));
  yield* checkStacking(draft, starting);
  yield* checkFacings(boardSizeOf(draft), validFields(draft, 'units.*.facing', facing));
  yield* checkStartingState(draft);
  yield* checkGround(draft, squares);
  yield* checkBothSides(draft);
  yield* checkCommands(draft, 'sides');
  yield* checkOnBoard(boardSizeOf(draft), validFields(draft, 'sides.*.zone.*', square));
}

/** A dummy has a square to itself, on ground that some unit could stand on. */
function* checkDummies(draft: unknown): Findings {
  const squares = validFields(draft, 'dummies.*.at', square);
  const starting = validFields(draft, 'units.*.at', square).filter(
    ({ path }) => !valueAt(draft, [...path.slice(0, -1), 'arrives']),
  );
  yield* checkOnBoard(boardSizeOf(draft), squares);
  yield* checkFacings(boardSizeOf(draft), validFields(draft, 'dummies.*.facing', facing));
  yield* checkGround(draft, squares);
  for (const [{ value, path }] of repeats([...starting, ...squares])) {
    if (path[0] === 'dummies')
      yield { code: 'bad-value', message: `${value} is taken. A dummy stands alone.`, path };
  }
  if (squares.length + fieldsAt(draft, 'units.*').length > LIMITS.units && squares.length > 0)
    yield {
      code: 'limit',
      message: `The limit is ${LIMITS.units} units and dummies together.`,
      path: ['dummies'],
    };
}

function* checkOffBoardFire(draft: unknown): Findings {
  yield* checkOnBoard(boardSizeOf(draft), validFields(draft, 'offBoardFire.*.square', square));
  const ruleset = valueAt(draft, ['ruleset']);
  for (const pool of validFields(draft, 'offBoardFire.*.dice', z.int())) {
    yield* checkPool(ruleset, valueAt(ruleset, ['combat', ATTACK_RULES.plannedFire.use]), pool);
  }
}

function* checkTimetable(draft: unknown): Findings {
  const last = validField(draft, 'turnLimit', scenarioSchema.shape.turnLimit) ?? Infinity;
  for (const pattern of ['units.*.arrives', 'offBoardFire.*.turn']) {
    for (const { value, path } of validFields(draft, pattern, z.int().gt(last))) {
      const message = `Turn ${value} never comes: the battle ends after turn ${last}.`;
      yield { code: 'bad-value', message, path };
    }
  }
}

function* checkWithRulesInForce(draft: unknown): Findings {
  yield* checkBoard(draft);
  yield* checkUnits(draft);
  yield* checkDummies(draft);
  yield* checkFieldedParties(draft, 'units.*.party');
  yield* checkOffBoardFire(draft);
  yield* checkTimetable(draft);
  yield* checkLesson(draft, 'lesson');
  yield* checkEach(draft, 'ruleset', rulesetFindings);
}

/** A ruleset may name a command that this scenario lacks, but the scenario's own rules may not. */
function* checkCommandsNamed(draft: unknown): Findings {
  for (const pattern of ['moments.*.command', 'decks.*.cards.*.command']) {
    for (const { value, path } of validFields(draft, pattern, id)) {
      const whose = side.safeParse(valueAt(draft, path.with(-1, 'side'))).data ?? '*';
      const ids = fieldsAt(draft, `sides.${whose}.commands.*.id`).map((one) => String(one.value));
      const message = `There is no command with the id ${quoted(value)}.${didYouMean(value, ids)}`;
      if (!ids.includes(value)) yield { code: 'unknown-id', message, path };
    }
  }
}

function* scenarioFindings(draft: unknown): Findings {
  const ruleset = joinRules(valueAt(draft, ['ruleset']), draft);
  for (const finding of checkWithRulesInForce(isObject(draft) ? { ...draft, ruleset } : draft)) {
    yield { ...finding, path: placeBeforeJoining(draft, ruleset, finding.path) };
  }
  yield* checkCommandsNamed(draft);
}

/** Turns a draft into a scenario that can be played, or says all that is wrong with it. */
export function checkScenario(draft: unknown): Result<Scenario> {
  return checkWhole(scenarioSchema, draft, scenarioFindings(draft), tabletopLimits(draft));
}
