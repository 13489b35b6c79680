import type { MarkerNames } from '../../rules/effectWords';
import { type Result, ok } from '../../util/result';
import { type SourceOptions, readWorkbook } from '../sheets/read';
import { findTables } from './find';
import { guessReading } from './guess';
import { pickColumn, pickTable } from './pick';
import { readTable } from './table';
import type { ImportedTable, Reading } from './types';

// A preview runs these stages in turn, and runs again from whichever one the user corrects.
export { readWorkbook, findTables, guessReading, readTable };
export { columnsOf } from './cells';
export { codeInNote, legendWords } from './legend';
export type { FoundTable, ImportedTable, LoneNumber, Reading, SheetTable } from './types';
export { ENCODINGS } from '../sheets/decode';
export type { SourceOptions } from '../sheets/read';
export type { Workbook } from '../sheets/sheet';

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
