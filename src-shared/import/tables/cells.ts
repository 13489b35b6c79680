import { id, idFromName } from '../../rules/schema/fields';
import type { Problem } from '../../util/result';
import { type SheetRow, filledCells } from '../sheets/sheet';
import type { FoundTable } from './types';

export function cellAt(row: SheetRow | null | undefined, column: number): string {
  return row?.cells[column] ?? '';
}

/** The columns that have a heading or a value, with their headings, for the user to choose among. */
export function columnsOf({ header, rows }: FoundTable): { column: number; heading: string }[] {
  const used = new Set<number>();
  for (const { cells } of header ? [header, ...rows] : rows) {
    cells.forEach((cell, column) => cell !== '' && used.add(column));
  }
  return [...used]
    .sort((a, b) => a - b)
    .map((column) => ({ column, heading: cellAt(header, column) }));
}

/** What the sheet calls a table's row, which is a column if the table was turned. */
export function rowWord({ turned }: FoundTable): string {
  return turned ? 'column' : 'row';
}

export function problemAt(
  found: FoundTable,
  row: SheetRow,
  column: number,
  { code, message }: Problem,
): Problem {
  const [down, across] = found.turned ? [column + 1, row.number] : [row.number, column + 1];
  const sheet = found.sheet === '' ? '' : `sheet "${found.sheet}", `;
  return { code, message, place: `${sheet}row ${down}, column ${across}` };
}

/** From the top of the sheet down. */
export function inSheetOrder(problems: readonly Problem[]): Problem[] {
  return problems.toSorted((a, b) =>
    (a.place ?? '').localeCompare(b.place ?? '', 'en', { numeric: true }),
  );
}

/** What a table of any kind has. `notes` are the lines around it that nothing else has claimed. */
export function identityOf(
  found: FoundTable,
  notes: readonly SheetRow[],
): { id: string; name: string; notes: string } {
  return {
    id: id.safeParse(found.settings.id).data ?? idFromName(found.name),
    name: found.name,
    notes: notes
      .map((row) => filledCells(row).join(', '))
      .join('\n')
      .trim(),
  };
}
