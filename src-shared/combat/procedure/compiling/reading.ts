import { inputOf, namesakesOf } from '../../../rules/formulas/inputs';
import { getOrCompute } from '../../../util/memoize';
import { joinCells } from '../../cells';
import { columnFor, columnHeaded, columnReached } from '../../lookup/columns';
import {
  effectsAt,
  meaningsOf,
  numberInCell,
  resultAt,
  shiftedRow,
  type LookupTable,
} from '../../lookup/table';
import type { CombatRules } from '../../mechanic';
import type { Amount, Operation, ReadCell, Slots } from '../program';
import type { StepOf } from '../schema';
import type { Consequences } from './consequences';
import type { Formulas } from './formulas';

interface Context {
  formulas: Formulas;
  consequences: Consequences;
  rules: CombatRules;
}

function columnOfStep(
  { column, ratio, columnOf, heading }: StepOf<'read'>,
  table: LookupTable,
  { formulas, rules }: Context,
): Amount {
  if (heading !== undefined) return () => columnHeaded(table, heading);
  if (ratio) {
    const [attack, defence] = [formulas.exact(ratio[0]), formulas.exact(ratio[1])];
    return (slots) => columnFor(table, attack(slots), defence(slots));
  }
  if (column !== undefined) {
    const value = formulas.amount(column);
    return (slots) => columnReached(table, value(slots));
  }
  if (!columnOf) return () => 0;
  const namesakes = table.columns.map((heading) =>
    namesakesOf(rules, heading).map((one) => formulas.slotOfInput(inputOf(columnOf, one))),
  );
  return (slots) => {
    const named = namesakes.findIndex((own) => own.some((slot) => slots[slot]));
    return named < 0 ? namesakes.length - 1 : named;
  };
}

/** A step that reads a table. Each cell is worked out when it is first read. */
export function reading(step: StepOf<'read'>, table: LookupTable, context: Context): Operation {
  const { formulas, consequences, rules } = context;
  const { by = 'attacker', to = 'defender' } = step;
  const givesNumber = step.name !== undefined;
  const meanings = givesNumber ? null : meaningsOf(table, rules, to);
  // Making these now has the program ask for whatever a cell's further rolls will read.
  for (const cell of meanings?.values() ?? []) consequences.of(cell);
  const columnAt = columnOfStep(step, table, context);
  const [rowShift, columnShift] = [
    formulas.amount(step.rowShift),
    formulas.amount(step.columnShift),
  ];
  const width = table.columns.length;
  const cells: ReadCell[] = [];
  const makeCell = (row: number, column: number): ReadCell => {
    const own = table.rows[row]?.cells[column] ?? '';
    const effects = meanings ? effectsAt(table, row, column, meanings) : joinCells([]);
    const text = givesNumber ? own : resultAt(table, row, column);
    const number = givesNumber ? (numberInCell(own) ?? 0) : 0;
    return { row, column, text, number, consequence: consequences.of(effects) };
  };
  // The odds read the same few totals many thousands of times. The first key is the shift.
  const rows = new Map<number, Map<number, number>>();
  const rowAt = (total: number, shift: number): number =>
    rows.get(shift)?.get(total) ??
    getOrCompute(
      getOrCompute(rows, shift, () => new Map<number, number>()),
      total,
      () => shiftedRow(table, total, shift),
    );
  const cell = (total: number, slots: Slots): ReadCell => {
    const row = rowAt(total, rowShift(slots));
    const column = Math.max(0, Math.min(width - 1, columnAt(slots) + columnShift(slots)));
    return (cells[(row + 1) * width + column] ??= makeCell(row, column));
  };
  const row = step.row === undefined ? null : formulas.shown(step.row);
  return {
    do: 'read',
    table,
    row,
    by,
    modifier: formulas.amount(step.modifier),
    rowShift,
    columnShift,
    cell,
    to,
    givesNumber,
  };
}
