import { damageRow } from '../combat/oneRoll/damage';
import { oneRollTableSchema } from '../rules/schema/oneRollTable';
import { LIMITS } from '../util/limits';
import { assertDefined } from '../util/result';
import type { TableDraftOf } from './rulesetDraft';
import type { DraftSheet } from './sheet';
import { typedNumber } from './typed';

type OneRoll = TableDraftOf<'oneRoll'>;

/** For the next AP that has no row, and as the shares would give it, so that it changes nothing. */
function rowAfter(table: OneRoll, at: number): OneRoll['rows'][number] {
  const above = table.rows[at]?.power;
  let power = typeof above === 'number' ? above + 1 : 1;
  while (table.rows.some((row) => row.power === power)) power++;
  const valid = oneRollTableSchema.safeParse({ ...table, rows: [] }).data;
  return { power, damage: valid ? damageRow(valid, power) : table.shares.map(() => '') };
}

/** The rows that are read as they stand: an AP, then the damage for each face. */
export const PRINTED_SHEET: DraftSheet<OneRoll> = {
  headings: ({ shares }) => ['AP', ...shares.map((_, at) => `Roll ${at + 1}`)],
  height: ({ rows }) => rows.length,
  read({ rows }, { row, column }) {
    const line = rows[row];
    return String((column === 0 ? line?.power : line?.damage[column - 1]) ?? '');
  },
  write({ rows, shares }, { row, column }, text) {
    const line = assertDefined(rows[row], 'a cell within the sheet');
    // A row from a file may be too long or too short, and only a cell can be typed in.
    if (line.damage.length !== shares.length) {
      line.damage = shares.map((_, at) => line.damage[at] ?? '');
    }
    if (column === 0) line.power = typedNumber(text);
    else line.damage[column - 1] = typedNumber(text);
  },
  pathOf: ({ row, column }) =>
    column === 0 ? ['rows', row, 'power'] : ['rows', row, 'damage', column - 1],
  takesEffects: () => false,
  rows: {
    first: 0,
    most: LIMITS.tableRows,
    insert: (table, at) => table.rows.splice(at, 0, rowAfter(table, at - 1)),
    remove: ({ rows }, at) => rows.splice(at, 1),
  },
};

/** Gives the die one more face, which starts as a copy of the highest, in every printed row too. */
export function addFace({ shares, rows }: OneRoll): void {
  shares.push({ percent: 0, round: 'nearest', ...shares.at(-1) });
  for (const { damage } of rows) damage.push(damage.at(-1) ?? '');
}

export function removeFace({ shares, rows }: OneRoll): void {
  shares.pop();
  for (const { damage } of rows) damage.splice(shares.length);
}
