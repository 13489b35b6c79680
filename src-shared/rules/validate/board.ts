import { z } from 'zod';
import { gridOf } from '../../grid/grid';
import { type GridSize, type Square, parseSquare } from '../../grid/square';
import { quoted } from '../../util/words';
import { square } from '../schema/fields';
import { boardSchema } from '../schema/scenario';
import {
  type Field,
  type Findings,
  checkReferences,
  fieldsAt,
  repeats,
  validField,
  validFields,
  valueAt,
} from './findings';

const sizeSchema = z.object({ columns: boardSchema.shape.columns, rows: boardSchema.shape.rows });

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

/** `squares` are the `at` fields of the draft's units. */
export function* checkStacking(draft: unknown, squares: Field<Square>[]): Findings {
  for (const [{ value, path }, first] of repeats(squares)) {
    const name = valueAt(draft, [...first.path.slice(0, -1), 'name']);
    const other = typeof name === 'string' ? quoted(name) : 'Another unit';
    yield {
      code: 'stacked',
      message: `${other} is already on ${value}. A square holds one unit.`,
      path,
    };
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
