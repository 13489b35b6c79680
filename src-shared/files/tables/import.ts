import type { MarkerNames } from '../../model/effectWords';
import { type Result, ok } from '../../result';
import { findTables } from './import/find';
import { guessReading } from './import/guess';
import { pickColumn, pickTable } from './import/pick';
import { readTable } from './import/table';
import type { ImportedTable, Reading } from './import/types';
import { type SourceOptions, readWorkbook } from './sheets/read';

// A preview runs these stages in turn, and runs again from whichever one the user corrects.
export { readWorkbook, findTables, guessReading, readTable };
export { columnsOf } from './import/cells';
export { codeInNote, legendWords } from './import/legend';
export type { FoundTable, ImportedTable, LoneNumber, Reading, SheetTable } from './import/types';
export { ENCODINGS } from './sheets/decode';
export type { SourceOptions } from './sheets/read';
export type { Workbook } from './sheets/sheet';

export interface ImportOptions extends SourceOptions {
  /** The markers that effects may name. */
  markers: MarkerNames;
  /** Which table, where there are several. */
  name?: string | undefined;
  /** Which kind, where the cells could be either. */
  mechanic?: Reading['mechanic'] | undefined;
  /** The heading of the one column of results to read. */
  column?: string | undefined;
  corrections?: Partial<Reading>;
}

/** Every stage of an import at once, from a file's bytes or pasted text. */
export async function importTable(
  source: Uint8Array | string,
  options: ImportOptions,
): Promise<Result<ImportedTable>> {
  const workbook = await readWorkbook(source, options);
  if (!workbook.ok) return workbook;
  const tables = findTables(workbook.value);
  const found = tables.ok ? pickTable(tables.value, options.name) : tables;
  if (!found.ok) return found;
  const { markers, mechanic, corrections } = options;
  const reading = { ...guessReading(found.value, markers, mechanic), ...corrections };
  if (options.column !== undefined) {
    const column = pickColumn(found.value, options.column);
    if (!column.ok) return column;
    reading.resultColumns = [column.value];
  }
  const read = readTable(found.value, reading, markers);
  if (!read.ok) return read;
  return ok({ ...read.value, warnings: [...workbook.value.warnings, ...read.value.warnings] });
}
