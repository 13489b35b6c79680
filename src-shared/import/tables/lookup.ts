import { lookupWarnings } from '../../combat/lookup/checks';
import { textsOf, type LookupTable } from '../../combat/lookup/table';
import { diceNamedIn, parseExpression } from '../../dice/expression';
import { makeSpan } from '../../dice/span';
import type { EffectNames } from '../../rules/schema/effect';
import type { Problem } from '../../util/result';
import { quoted } from '../../util/words';
import { cellAt } from '../sheets/sheet';
import {
  identityOf,
  problemAt,
  type CellReading,
  type FoundTable,
  type SheetKind,
  type TableCells,
  type TableRead,
} from './cells';
import { findDice } from './dice';
import { isWholeLegend } from './entries';
import { pairsBehindDate } from './headings';
import { likelyLoneNumber, readKeys, statedLoneNumber, stretch } from './keys';
import { legendGrid, legendWords, mergedLegend, readLegend } from './legend';

const SPREADSHEET_ERROR = /^#(?:REF!|NAME\?|VALUE!|DIV\/0!|N\/A|NUM!|NULL!|ERROR!)$/;

/** A spreadsheet takes the odds 3:1 for a time of day, and writes them back as 03:01. */
function labelOf(heading: string, place: number, columns: number): string {
  const odds = /^0?(\d+):0(\d)(?::00)?(?: AM)?$/i.exec(heading);
  if (odds) return `${odds[1]}:${odds[2]}`;
  return heading || (columns === 1 ? 'Result' : `Result ${place + 1}`);
}

/** Finds cells that a spreadsheet has spoilt. A date among pairs was 1/2 or 2/1, and nothing says which. */
function checkCells(
  found: FoundTable,
  reading: CellReading,
  problems: Problem[],
  warnings: Problem[],
): void {
  const rows = found.header ? [found.header, ...found.rows] : found.rows;
  const hasPairs = found.rows.some((row) =>
    reading.resultColumns.some((column) => /^[^/ ]{1,4}\/[^/ ]{1,4}$/.test(cellAt(row, column))),
  );
  for (const row of rows) {
    for (const column of reading.resultColumns) {
      const text = cellAt(row, column);
      if (SPREADSHEET_ERROR.test(text)) {
        const message = `${text} is a spreadsheet's error, not a result. Type the cell again as text.`;
        problems.push(problemAt(found, row, column, { code: 'error-cell', message }));
      } else if (/\d/.test(text) && pairsBehindDate(text)) {
        const message = `${quoted(text)} is a date, which a spreadsheet makes of 1/2 or 2-1. If that is what happened, format the cell as text and type it again.`;
        (hasPairs ? problems : warnings).push(
          problemAt(found, row, column, { code: 'date', message }),
        );
      }
    }
  }
}

/** A look-up table's columns and rows, in the order written, with every mistake in them. */
function readLookupRows(
  found: FoundTable,
  reading: CellReading,
): Pick<LookupTable, 'columns' | 'rows'> & { problems: Problem[]; warnings: Problem[] } {
  const { resultColumns, loneNumber, dice } = reading;
  const { spans, problems, warnings } = readKeys(found, reading);
  checkCells(found, reading, problems, warnings);

  const stated = found.settings.dice ?? 'none';
  const expression = parseExpression(dice || stated);
  if (!expression.ok && (dice !== '' || stated !== 'none')) {
    (dice === '' ? warnings : problems).push(...expression.problems);
  }
  const named = findDice(found);
  if (named.dice === dice) warnings.push(...named.caveats);
  const hasLone = spans.some((span) => span !== null && span.from === span.to);
  if (hasLone && loneNumber !== 'exactly' && !statedLoneNumber(found, reading.keyColumn)) {
    const meaning = loneNumber === 'atLeast' ? 'at least' : 'up to';
    warnings.push({ code: 'lone-number', message: `Each lone number was read as "${meaning}".` });
  }
  const rows = stretch(spans, loneNumber).flatMap((span, at) =>
    span ? [{ ...span, cells: resultColumns.map((column) => cellAt(found.rows[at], column)) }] : [],
  );
  const columns = resultColumns.map((column, place) =>
    labelOf(cellAt(found.header, column), place, resultColumns.length),
  );
  return { columns, rows, problems, warnings };
}

function readLookup(
  found: FoundTable,
  reading: CellReading,
  names: EffectNames,
): TableRead<LookupTable> {
  const { columns, rows, problems, warnings } = readLookupRows(found, reading);
  const { legend, notes, problems: inLegend, caveats } = readLegend(found, names);
  warnings.push(...caveats);
  const { dice, cumulative } = reading;
  const table: LookupTable = {
    ...identityOf(found, notes),
    mechanic: 'lookup',
    dice,
    ...(cumulative && { cumulative }),
    columns,
    rows,
    legend,
  };
  for (const warning of problems.length > 0 ? [] : lookupWarnings(table, names, false)) {
    const [part, index, , cell] = warning.path ?? [];
    const row = part === 'rows' ? found.rows[Number(index)] : undefined;
    const column = reading.resultColumns[Number(cell)] ?? reading.keyColumn;
    if (row) warnings.push(problemAt(found, row, column, warning));
    else if (part !== 'dice') warnings.push(warning);
  }
  return { table, problems: [...problems, ...inLegend], warnings };
}

function writeLookup(table: LookupTable, names: EffectNames): TableCells {
  const { dice, columns } = table;
  const hasDice = parseExpression(dice).ok;
  const rows = table.rows.map((row) => [
    makeSpan(row),
    ...columns.map((_, at) => row.cells[at] ?? ''),
  ]);
  const parts: TableCells = {
    grids: [[[hasDice ? dice : 'Roll', ...columns], ...rows]],
    lines: [],
  };
  // An empty legend keeps notes that only look like one from being read as one.
  const hasLegend =
    table.legend.length > 0 || isWholeLegend(table.notes.trim(), new Set(textsOf(table)));
  if (hasLegend) parts.grids.push(legendGrid(table.legend, names));
  if (table.cumulative) parts.lines.push(['Cumulative:', 'yes']);
  if (
    !hasDice &&
    (dice !== '' || table.cumulative || diceNamedIn(`${table.name} ${table.notes}`) !== '')
  ) {
    parts.lines.push(['Dice:', dice || 'none']);
  }
  if (likelyLoneNumber(table.rows, dice) !== 'exactly')
    parts.lines.push(['Lone numbers:', 'exactly']);
  return parts;
}

export const lookupInCells: SheetKind<LookupTable> = {
  keys: 'Rolls',
  settings: ['loneNumber', 'dice', 'cumulative'],
  hasLegend: true,
  read: readLookup,
  effectCells: legendWords,
  inherit: (table, old, stated) => ({
    ...table,
    ...(old.cumulative && !stated.cumulative && { cumulative: true }),
    dice: table.dice || old.dice,
    legend: mergedLegend(old.legend, table.legend),
  }),
  write: writeLookup,
};
