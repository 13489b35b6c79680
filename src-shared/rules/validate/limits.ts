import { mechanicNamedIn } from '../../combat/mechanics';
import { LIMITS } from '../../util/limits';
import {
  checkEach,
  fieldsAt,
  isObject,
  valueAt,
  type Finding,
  type Findings,
  type Path,
} from './findings';

/** Low enough that a battle's list of plots still has room for one from every gun. */
const MOST_OFF_BOARD_FIRE = 2 * LIMITS.units;

function sizeOf(value: unknown): number {
  if (Array.isArray(value)) return value.length;
  if (isObject(value)) return Object.keys(value).length;
  return typeof value === 'number' ? value : 0;
}

function overLimit(draft: unknown, path: Path, most: number, things: string): Finding[] {
  const size = sizeOf(valueAt(draft, path));
  if (size <= most) return [];
  const [has, limit] = [size, most].map((number) => number.toLocaleString('en-GB'));
  return [{ code: 'limit', message: `That is ${has} ${things}. The limit is ${limit}.`, path }];
}

export function* rulesetLimits(draft: unknown): Findings {
  yield* overLimit(draft, ['die'], LIMITS.dieFaces, 'faces on a die');
  for (const { value, path } of fieldsAt(draft, 'tables.*')) {
    for (const { list, most, things } of mechanicNamedIn(value)?.table.limits ?? []) {
      yield* overLimit(draft, [...path, list], most, things);
    }
  }
  for (const { path } of fieldsAt(draft, 'procedures.*.steps')) {
    for (const tooMany of overLimit(draft, path, LIMITS.steps, 'steps in a procedure')) {
      yield { ...tooMany, path: [...path, LIMITS.steps] };
    }
  }
}

/** For a scenario or a battle's state, which keep these parts under the same names. */
export function* tabletopLimits(draft: unknown): Findings {
  for (const way of ['columns', 'rows']) {
    yield* overLimit(draft, ['board', way], LIMITS.largestBoard, `${way} on a board`);
  }
  yield* overLimit(draft, ['units'], LIMITS.units, 'units');
  yield* overLimit(draft, ['offBoardFire'], MOST_OFF_BOARD_FIRE, 'rounds of off-board fire');
  yield* checkEach(draft, 'ruleset', rulesetLimits);
}
