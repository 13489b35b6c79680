import type { GroupsTable } from '../../combat/groups/table';
import { highEnd, lowEnd } from '../../dice/span';
import { makeEffects, parseEffects } from '../../rules/effectWords';
import type { Effect, EffectNames } from '../../rules/schema/effect';
import { LIMITS } from '../../util/limits';
import type { Problem } from '../../util/result';
import { quoted } from '../../util/words';
import { cellAt, type SheetRow } from '../sheets/sheet';
import {
  columnsOf,
  identityOf,
  problemAt,
  rowWord,
  type CellReading,
  type FoundTable,
  type SheetKind,
  type TableCells,
  type TableRead,
} from './cells';
import { isLossHeading } from './headings';
import { readKeys, stretch, upperColumn } from './keys';

const LARGEST_TARGET = 999;

/** A cell's effects in words. Under a heading such as `SP`, a bare number is SP lost. */
export function effectWordsAt(found: FoundTable, row: SheetRow, column: number): string {
  const text = cellAt(row, column);
  return /^-?\d+$/.test(text) && isLossHeading(cellAt(found.header, column)) ? `${text} SP` : text;
}

/** A groups table's rows, highest target first, with every mistake in them. */
function readGroupsRows(
  found: FoundTable,
  reading: CellReading,
  names: EffectNames,
): { rows: GroupsTable['rows']; problems: Problem[]; warnings: Problem[] } {
  const { keyColumn, resultColumns } = reading;
  const { spans: written, problems, warnings } = readKeys(found, reading, ['target', '12']);
  const spans = stretch(written, reading.loneNumber);
  const effectsIn = (row: SheetRow): Effect[] =>
    resultColumns.flatMap((column) => {
      const effects = parseEffects(effectWordsAt(found, row, column), names);
      if (effects.ok) return effects.value;
      problems.push(...effects.problems.map((problem) => problemAt(found, row, column, problem)));
      return [];
    });

  const rows: GroupsTable['rows'] = [];
  const firstWith = new Map<number, SheetRow>();
  const lowest = Math.min(...spans.map((span) => (span ? lowEnd(span) : Infinity)));
  found.rows.forEach((row, at) => {
    const note = (list: Problem[], code: string, message: string, column = keyColumn): void => {
      list.push(problemAt(found, row, column, { code, message }));
    };
    const [span, effects] = [spans[at], effectsIn(row)];
    if (!span) return;
    const target = span.from ?? 1;
    // A row such as `0–5, No effect` only says what happens below the lowest target.
    const isFloor =
      lowEnd(span) === lowest &&
      (target < 1 || written[at]?.to !== written[at]?.from || span.from === null);
    if (isFloor && target <= 1 && effects.length === 0) return;
    const twin = firstWith.get(target);
    if (target < 1 || target > LARGEST_TARGET) {
      note(problems, 'bad-key', `A target is from 1 to ${LARGEST_TARGET}, and this is ${target}.`);
    } else if (twin) {
      const both = `${rowWord(found)}s ${twin.number} and ${row.number}`;
      note(
        problems,
        'same-target',
        `A target can be used only once, but ${both} share the target ${target}.`,
      );
    } else {
      firstWith.set(target, row);
      rows.push({ target, effects });
    }
    if (resultColumns.every((column) => cellAt(row, column) === '')) {
      note(
        warnings,
        'empty-cell',
        'The result is empty, so it was read as no effect.',
        resultColumns[0],
      );
    }
    const next = Math.min(
      ...spans.map((other) => (other ? lowEnd(other) : 0)).filter((low) => low > target),
    );
    if (written[at]?.from !== written[at]?.to && next < Infinity && highEnd(span) !== next - 1) {
      note(
        warnings,
        'gap',
        `Only a row's lowest number counts, so this covers ${target} to ${next - 1}.`,
      );
    }
  });

  // A line set apart from the table that has effects in it is a row with a mistyped target.
  for (const row of found.notes) {
    const cells = resultColumns.map((column) => parseEffects(cellAt(row, column), names));
    if (found.turnedFrom || !cells.some((cell) => cell.ok && cell.value.length > 0)) continue;
    const message = `${quoted(cellAt(row, keyColumn))} is not a target, so this line was kept as a note.`;
    warnings.push(problemAt(found, row, keyColumn, { code: 'bad-key', message }));
  }
  return { rows: rows.sort((a, b) => b.target - a.target), problems, warnings };
}

function readGroups(
  found: FoundTable,
  reading: CellReading,
  names: EffectNames,
): TableRead<GroupsTable> {
  const { rows, problems, warnings } = readGroupsRows(found, reading, names);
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
  const table: GroupsTable = {
    ...identityOf(found, found.notes),
    mechanic: 'groups',
    cumulative,
    rows,
  };
  return { table, problems, warnings };
}

function writeGroups(table: GroupsTable, names: EffectNames): TableCells {
  const rows = table.rows
    .toSorted((a, b) => b.target - a.target)
    .map(({ target, effects }) => [String(target), makeEffects(effects, names)]);
  return {
    grids: [[['Target', 'Result'], ...rows]],
    lines: table.cumulative ? [['Cumulative:', 'yes']] : [],
  };
}

export const groupsInCells: SheetKind<GroupsTable> = {
  keys: 'Targets',
  settings: ['cumulative'],
  hasLegend: false,
  read: readGroups,
  effectCells: ({ rows }, { resultColumns }) =>
    rows
      .slice(0, LIMITS.groupsRows)
      .flatMap(({ cells }) => resultColumns.map((column) => cells[column] ?? '')),
  inherit: (table, { cumulative }, stated) =>
    stated.cumulative ? table : { ...table, cumulative },
  write: writeGroups,
};
