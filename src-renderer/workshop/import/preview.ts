import type { SheetRow } from '#shared/import/sheets/sheet';
import { type FoundTable, columnsOf } from '#shared/import/tables/cells';
import { codeInNote } from '#shared/import/tables/legend';
import type { Choice } from '../../ui/form/slot';

export function columnChoices(found: FoundTable): Choice<number>[] {
  return columnsOf(found).map(({ column, heading }) => ({
    value: column,
    label: heading || `Column ${column + 1}`,
  }));
}

/** One cell typed over in the preview. It lapses if the source no longer has what it `was`. */
export interface Mend {
  part: 'rows' | 'legend' | 'notes';
  /** The row's number in the source. */
  row: number;
  column: number;
  was: string;
  text: string;
}

export function mended(found: FoundTable, { part, row, column, was, text }: Mend): FoundTable {
  const lines = found[part].map((line) => {
    if (line.number !== row || (line.cells[column] ?? '') !== was) return line;
    const length = Math.max(line.cells.length, column + 1);
    return {
      ...line,
      cells: Array.from({ length }, (_, at) => line.cells[at] ?? '').with(column, text),
    };
  });
  return { ...found, [part]: lines };
}

/** Part of a source as it was written, with the row numbers that its problems give. */
export interface Written {
  /** The first holds the headings. */
  rows: string[][];
  mendAt: (row: number, column: number, text: string) => Mend;
}

function written(
  part: Mend['part'],
  corner: string,
  columns: readonly Choice<number>[],
  lines: readonly SheetRow[],
): Written {
  const rows = [
    [corner, ...columns.map(({ label }) => label)],
    ...lines.map(({ number, cells }) => [
      String(number),
      ...columns.map(({ value }) => cells[value] ?? ''),
    ]),
  ];
  const mendAt: Written['mendAt'] = (row, column, text) => ({
    part,
    row: lines[row - 1]?.number ?? 0,
    column: columns[column - 1]?.value ?? 0,
    was: rows[row]?.[column] ?? '',
    text,
  });
  return { rows, mendAt };
}

export function cellsFound(found: FoundTable): Written {
  return written('rows', found.turned ? 'Column' : 'Row', columnChoices(found), found.rows);
}

/** The legend's table, and its loose lines. Those are picked from `source`, so a mend cannot hide one. */
export function legendsFound(found: FoundTable, source: FoundTable): Written[] {
  const [header, ...entries] = found.legend;
  const headings = (header?.cells ?? []).flatMap((label, value) => (label ? { value, label } : []));
  const isLine = source.notes.map((row) => codeInNote(source, row) !== null);
  const used = new Set(
    source.notes.flatMap(({ cells }, at) =>
      isLine[at] ? [...cells.keys()].filter((one) => cells[one]) : [],
    ),
  );
  const columns = [...used]
    .sort((a, b) => a - b)
    .map((value, at) => ({ value, label: at === 0 ? 'Legend' : 'Meaning' }));
  const lines = found.notes.filter((_, at) => isLine[at]);
  const parts = [
    written('legend', 'Row', headings, entries),
    written('notes', 'Row', columns, lines),
  ];
  return parts.filter(({ rows }) => rows.length > 1);
}
