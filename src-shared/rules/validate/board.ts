import { z } from 'zod';
import type { Facing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import { parseSquare, type GridSize, type Square } from '../../grid/square';
import { groupedBy } from '../../util/lists';
import { listed, quoted } from '../../util/words';
import { square } from '../schema/fields';
import { fitsWith, movementSchema, type Occupant } from '../schema/movement';
import { boardSchema } from '../schema/scenario';
import {
  checkReferences,
  fieldsAt,
  itemWithId,
  repeats,
  validField,
  validFields,
  valueAt,
  type Field,
  type Findings,
} from './findings';

const sizeSchema = z.object(boardSchema.pick({ columns: true, rows: true, grid: true }).shape);

/** `undefined` while the draft's board has no usable size. */
export function boardSizeOf(draft: unknown): GridSize | undefined {
  return validField(draft, 'board', sizeSchema);
}

export function* checkOnBoard(size: GridSize | undefined, squares: Field<Square>[]): Findings {
  if (!size) return;
  const grid = gridOf(size);
  for (const { value, path } of squares) {
    if (grid.has(value)) continue;
    const message = `${value} is off the board, which runs from A1 to ${grid.all.at(-1)}.`;
    yield { code: 'off-board', message, path };
  }
}

/** Why a facing is not one of a board's, or `null` if it is. */
export function refuseFacing(size: GridSize, facing: Facing): string | null {
  const { facings } = gridOf(size);
  return facings.includes(facing)
    ? null
    : `On this grid a unit faces ${listed(facings, 'or')}, and not ${facing}.`;
}

export function* checkFacings(size: GridSize | undefined, facings: Field<Facing>[]): Findings {
  for (const { value, path } of facings) {
    const message = size && refuseFacing(size, value);
    if (message) yield { code: 'bad-value', message, path };
  }
}

/** `squares` are the `at` fields of the draft's units. */
export function* checkStacking(draft: unknown, squares: Field<Square>[]): Findings {
  const shared = [...groupedBy(squares, ({ value }) => value).values()].filter(
    ({ length }) => length > 1,
  );
  if (shared.length === 0) return;
  const rules = validField(draft, 'ruleset.movement', movementSchema) ?? movementSchema.parse({});
  const occupant = ({ path }: Field<Square>): Occupant & { name: unknown } => {
    const [name, side, type] = ['name', 'side', 'type'].map((field) =>
      valueAt(draft, [...path.slice(0, -1), field]),
    );
    const unitType = itemWithId(valueAt(draft, ['ruleset']), 'unitTypes', type)?.value;
    return { name, side, traits: validField(unitType, 'traits', z.array(z.string())) ?? [] };
  };
  const one = gridOf(boardSizeOf(draft) ?? { columns: 3, rows: 3 }).words[0];
  for (const fields of shared) {
    const there: ReturnType<typeof occupant>[] = [];
    for (const field of fields) {
      const unit = occupant(field);
      const [first] = there;
      if (!first || fitsWith(rules, unit, there)) {
        there.push(unit);
        continue;
      }
      const other = typeof first.name === 'string' ? quoted(first.name) : 'Another unit';
      const limit = rules.stack === 1 ? 'one unit' : `${rules.stack} units of one side`;
      yield {
        code: 'stacked',
        message: `${other} is already on ${field.value}. A ${one} holds ${limit}.`,
        path: field.path,
      };
    }
  }
}

/** Each square that the board gives a terrain, however its name was typed. */
export function paintedSquares(draft: unknown): Field<Square>[] {
  return fieldsAt(draft, 'board.terrain.*').flatMap(({ path }) => {
    const value = parseSquare(String(path.at(-1)));
    return value === null ? [] : [{ value, path }];
  });
}

/** The terrain and objectives of a scenario or of a battle's state. */
export function* checkBoard(draft: unknown): Findings {
  const painted = paintedSquares(draft);
  const objectives = validFields(draft, 'objectives.*.square', square);
  yield* checkOnBoard(boardSizeOf(draft), [...painted, ...objectives]);
  for (const [{ value, path }] of repeats(painted)) {
    yield { code: 'duplicate-key', message: `${value} is given a terrain twice.`, path };
  }
  for (const [{ value, path }] of repeats(objectives)) {
    yield { code: 'stacked', message: `There is already an objective on ${value}.`, path };
  }
  const usedAt = ['board.terrain.*'];
  yield* checkReferences(draft, { list: 'ruleset.terrain', noun: 'terrain', usedAt });
}
