import { mechanicOf } from '../../combat/mechanics';
import type { EffectNames } from '../../rules/schema/effect';
import { LIMITS } from '../../util/limits';
import { fail, failAll, ok, type Failure, type Problem, type Result } from '../../util/result';
import { quoted } from '../../util/words';
import { takeReading } from '../readings';
import { readWorkbook, type SourceOptions } from '../sheets/read';
import { cellAt } from '../sheets/sheet';
import { inSheetOrder, type FoundTable } from './cells';
import { findTables } from './find';
import { guessReading, SHEET_KINDS, type Reading, type SheetTable } from './kinds';
import type { LayoutId } from './layoutIds';
import { pickColumn, pickTable } from './pick';

export interface ImportedTable {
  table: SheetTable;
  warnings: Problem[];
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

/** The last stage of an import. It fails with every mistake at once, each by row and column. */
export function readTable(
  found: FoundTable,
  reading: Reading,
  names: EffectNames,
): Result<ImportedTable> {
  if (found.doubt) return failAll([found.doubt]);
  const refusal = refuseShape(found, reading);
  if (refusal) return refusal;
  const draft = SHEET_KINDS[reading.mechanic].read(found, reading, names);
  if (draft.problems.length > 0) return failAll(inSheetOrder(draft.problems));
  const checked = mechanicOf(reading).table.schema.safeParse(draft.table);
  if (checked.success) {
    return ok({
      table: checked.data as SheetTable,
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

export interface ImportOptions extends SourceOptions {
  /** The markers that effects may name. */
  names: EffectNames;
  /** Which table, where there are several. */
  name?: string | undefined;
  /** How the table lies, where that is not clear or was judged wrongly. */
  layout?: LayoutId | undefined;
  /** Which kind, where the cells could be either. */
  mechanic?: Reading['mechanic'] | undefined;
  /** The heading of the one column of results to read. */
  column?: string | undefined;
  corrections?: Partial<Reading>;
}

/**
 * Every stage of an import at once, from a file's bytes or pasted text. A preview runs the same
 * stages in turn, and again from whichever one the user corrects.
 */
export async function importTable(
  source: Uint8Array | string,
  options: ImportOptions,
): Promise<Result<ImportedTable>> {
  const workbook = await readWorkbook(source, options);
  if (!workbook.ok) return workbook;
  const tables = findTables(workbook.value, () => options.layout);
  const found = tables.ok ? pickTable(tables.value, options.name) : tables;
  if (!found.ok) return found;
  const { names, mechanic, corrections, layout } = options;
  if (layout !== undefined && layout !== found.value.layout) {
    const message = `The table cannot be read with the layout ${quoted(layout)}.`;
    const taken = takeReading(found.value.layouts, { code: 'no-such-layout', message }, layout);
    if (!taken.ok) return taken;
  }
  const reading = { ...guessReading(found.value, names, mechanic), ...corrections };
  if (options.column !== undefined) {
    const column = pickColumn(found.value, options.column);
    if (!column.ok) return column;
    reading.resultColumns = [column.value];
  }
  const read = readTable(found.value, reading, names);
  if (!read.ok) return read;
  return ok({ ...read.value, warnings: [...workbook.value.warnings, ...read.value.warnings] });
}
