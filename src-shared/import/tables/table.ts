import { lookupWarnings } from '../../combat/lookup/warnings';
import type { MarkerNames } from '../../rules/effectWords';
import { id, idFromName } from '../../rules/schema/fields';
import { groupsTableSchema, lookupTableSchema } from '../../rules/schema/table';
import { LIMITS } from '../../util/limits';
import { type Failure, type Problem, type Result, fail, failAll, ok } from '../../util/result';
import { quoted } from '../../util/words';
import { type SheetRow, filledCells } from '../sheets/sheet';
import { cellAt, columnsOf, inSheetOrder, problemAt } from './cells';
import { readGroupsRows } from './groups';
import { upperColumn } from './keys';
import { readLegend } from './legend';
import { readLookupRows } from './lookup';
import type { FoundTable, ImportedTable, Reading, SheetTable } from './types';

interface Draft extends ImportedTable {
  problems: Problem[];
}

function identity(
  found: FoundTable,
  notes: readonly SheetRow[],
): Pick<SheetTable, 'id' | 'name' | 'notes'> {
  return {
    id: id.safeParse(found.settings.id).data ?? idFromName(found.name),
    name: found.name,
    notes: notes
      .map((row) => filledCells(row).join(', '))
      .join('\n')
      .trim(),
  };
}

function refuseShape({ rows }: FoundTable, { resultColumns }: Reading): Failure | null {
  if (rows.length > LIMITS.tableRows) {
    return fail('limit', `The table has ${rows.length} rows. The limit is 1,000.`);
  }
  if (resultColumns.length > LIMITS.tableColumns) {
    const limit = `The limit is ${LIMITS.tableColumns}.`;
    return fail('limit', `The table has ${resultColumns.length} columns. ${limit}`);
  }
  const filled = rows.some((row) => resultColumns.some((column) => cellAt(row, column) !== ''));
  return filled ? null : fail('no-results', 'The table has no column of results, or it is empty.');
}

function draftGroups(found: FoundTable, reading: Reading, markers: MarkerNames): Draft {
  const { rows, problems, warnings } = readGroupsRows(found, reading, markers);
  if (rows.length > LIMITS.groupsRows) {
    const limit = `The limit for a groups table is ${LIMITS.groupsRows}.`;
    problems.push({ code: 'limit', message: `The table has ${rows.length} rows. ${limit}` });
  }
  const read = [reading.keyColumn, upperColumn(found, reading.keyColumn), ...reading.resultColumns];
  for (const { column, heading } of columnsOf(found)) {
    const row = found.rows.find((row) => cellAt(row, column) !== '');
    if (!row || read.includes(column)) continue;
    const message = `${heading ? `The column ${quoted(heading)}` : 'This column'} was left out.`;
    warnings.push(problemAt(found, row, column, { code: 'column-left-out', message }));
  }
  const { cumulative } = reading;
  const table: SheetTable = {
    ...identity(found, found.notes),
    mechanic: 'groups',
    cumulative,
    rows,
  };
  return { table, problems, warnings };
}

function draftLookup(found: FoundTable, reading: Reading, markers: MarkerNames): Draft {
  const { columns, rows, problems, warnings } = readLookupRows(found, reading);
  const { legend, notes, problems: inLegend } = readLegend(found, markers);
  const { dice } = reading;
  const table: SheetTable = {
    ...identity(found, notes),
    mechanic: 'lookup',
    dice,
    columns,
    rows,
    legend,
  };
  for (const warning of problems.length > 0 ? [] : lookupWarnings(table, markers, false)) {
    const [part, index, , cell] = warning.path ?? [];
    const row = part === 'rows' ? found.rows[Number(index)] : undefined;
    const column = reading.resultColumns[Number(cell)] ?? reading.keyColumn;
    if (row) warnings.push(problemAt(found, row, column, warning));
    else if (part !== 'dice') warnings.push(warning);
  }
  return { table, problems: [...problems, ...inLegend], warnings };
}

/** The last stage of an import. It fails with every mistake at once, each by row and column. */
export function readTable(
  found: FoundTable,
  reading: Reading,
  markers: MarkerNames,
): Result<ImportedTable> {
  const refusal = refuseShape(found, reading);
  if (refusal) return refusal;
  const draft = (reading.mechanic === 'groups' ? draftGroups : draftLookup)(
    found,
    reading,
    markers,
  );
  if (draft.problems.length > 0) return failAll(inSheetOrder(draft.problems));
  const schema = reading.mechanic === 'groups' ? groupsTableSchema : lookupTableSchema;
  const checked = schema.safeParse(draft.table);
  if (checked.success) {
    return ok({
      table: checked.data,
      warnings: inSheetOrder([...found.warnings, ...draft.warnings]),
    });
  }
  return failAll(
    checked.error.issues.map(({ message, path }) => ({
      code: 'limit',
      message: `${message}.`,
      place: path.map((step) => (typeof step === 'number' ? step + 1 : String(step))).join(' '),
    })),
  );
}
