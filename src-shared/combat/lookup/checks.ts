import { z } from 'zod';
import { gapsBetween, highEnd, lowEnd, makeSpan } from '../../dice/span';
import { meansNothing } from '../../rules/effectWords';
import type { EffectNames } from '../../rules/schema/effect';
import {
  anyList,
  checkDice,
  repeats,
  validField,
  validFields,
  type Findings,
} from '../../rules/validate/findings';
import { LIMITS } from '../../util/limits';
import type { Problem } from '../../util/result';
import { counted, plainForm, quoted } from '../../util/words';
import { legendEntry, legendOf, readTableCell } from '../cells';
import type { TableFormat } from '../mechanic';
import { columnScale } from './columns';
import { lookupTableSchema, totalsOf, type LookupTable } from './table';

const atRow = (row: number, code: string, message: string): Problem => ({
  code,
  message,
  path: ['rows', row],
});

/** Dice such as d66 skip totals, and a table need not cover those. */
function gapWarnings(table: LookupTable, totals: readonly number[]): Problem[] {
  const [least = Infinity, most = -Infinity] = [totals[0], totals.at(-1)];
  const skipped = (from: number, to: number): boolean =>
    least < from && to < most && !totals.some((total) => from <= total && total <= to);
  return gapsBetween(table.rows)
    .filter(({ from, to }) => !skipped(from, to))
    .map((gap) => atRow(gap.row, 'gap', `No row covers a total of ${makeSpan(gap)}.`));
}

function rowWarning(table: LookupTable, row: number, totals: readonly number[]): Problem[] {
  const span = table.rows[row];
  if (!span) return [];
  const [low, high, label] = [lowEnd(span), highEnd(span), makeSpan(span)];
  if (low > high) return [atRow(row, 'unreachable', `The row ${label} runs backwards.`)];
  const earlier = table.rows
    .slice(0, row)
    .filter((other) => Math.max(low, lowEnd(other)) <= Math.min(high, highEnd(other)));
  if (earlier[0]) {
    const hidden =
      Math.min(...earlier.map(lowEnd)) <= low &&
      Math.max(...earlier.map(highEnd)) >= high &&
      gapsBetween(earlier).length === 0;
    const overlap = `The row ${label} overlaps the row ${makeSpan(earlier[0])}, which is read first`;
    return [
      hidden
        ? atRow(row, 'unreachable', `${overlap}, so it can never be reached.`)
        : atRow(row, 'overlap', `${overlap}.`),
    ];
  }
  if (totals.length === 0 || totals.some((total) => low <= total && total <= high)) return [];
  const message = `${table.dice} cannot roll ${label}, so only a modifier reaches that row.`;
  return [atRow(row, 'needs-modifier', message)];
}

const HEADING_ADVICE = {
  ratio: 'Head it with odds (2:1) or a percentage (150–199%), like the others.',
  difference: 'Head it with a difference (+2, or +1 to +2), like the others.',
  hand: 'Fights use the first, unless columns are headed with odds (2:1) or differences (+2).',
};

function columnWarnings(table: LookupTable, inPlay: boolean): Problem[] {
  const { by, least } = columnScale(table);
  return table.columns.flatMap((label, column) => {
    const path = ['columns', column];
    const first = table.columns.findIndex(
      (other, at) => other === label || (least[at] !== null && least[at] === least[column]),
    );
    if (first < column) {
      const message = `The column ${quoted(label)} repeats ${quoted(table.columns[first] ?? '')}, which is read first.`;
      return [{ code: 'same-column', message, path }];
    }
    if (!inPlay || least[column] !== null || (by === 'hand' && column === 0)) return [];
    const message = `No fight can reach the column ${quoted(label)}, unless an umpire picks it. ${HEADING_ADVICE[by]}`;
    return [{ code: 'unreachable-column', message, path }];
  });
}

function legendWarnings({ legend }: LookupTable): Problem[] {
  const codes = legend.map(({ code }) => plainForm(code));
  return codes.flatMap((code, entry) => {
    if (codes.indexOf(code) === entry) return [];
    const message = `The legend explains ${quoted(code)} twice, and the first is used.`;
    return [{ code: 'same-code', message, path: ['legend', entry] }];
  });
}

/** One warning for each different text, at the first cell that has it. */
function idleCells({ rows, legend }: LookupTable, names: EffectNames, inPlay: boolean): Problem[] {
  // A code with no effects is probably unfinished, unless it is one such as `NE`.
  const meant = legend.filter(
    ({ code, attacker, defender, shot }) =>
      attacker.length + defender.length > 0 || shot || meansNothing(code),
  );
  function faultIn(text: string): Problem | null {
    if (!readTableCell(legend, text, names)) {
      const message = `The legend does not explain ${quoted(text)}, so it has no effect in a battle.`;
      return { code: 'unexplained', message };
    }
    const entry = legendEntry(legend, text);
    if (!inPlay || (entry ? meant.includes(entry) : readTableCell(meant, text, names))) return null;
    const code = entry ? quoted(text) : `a code in ${quoted(text)}`;
    const message = `The legend gives ${code} no effect. Give it one, or put a dash in its place.`;
    return { code: 'no-effect', message };
  }
  const seen = new Set<string>();
  return rows.flatMap(({ cells }, row) =>
    cells.flatMap((text, column) => {
      const fault = seen.has(text) ? null : faultIn(text);
      seen.add(text);
      return fault ? [{ ...fault, path: ['rows', row, 'cells', column] }] : [];
    }),
  );
}

/** Free text in a cell is no fault, unless the table has a legend or settles fights. */
export function lookupWarnings(table: LookupTable, names: EffectNames, inPlay: boolean): Problem[] {
  const rolled = totalsOf(table);
  const totals = rolled.ok ? rolled.value.map(({ value }) => value) : [];
  return [
    ...(rolled.ok ? [] : rolled.problems.map((problem) => ({ ...problem, path: ['dice'] }))),
    ...gapWarnings(table, totals),
    ...table.rows.flatMap((_, row) => rowWarning(table, row, totals)),
    ...columnWarnings(table, inPlay),
    ...legendWarnings(table),
    ...(inPlay || table.legend.length > 0 ? idleCells(table, names, inPlay) : []),
  ];
}

const closedSpan = z.object({ from: z.number(), to: z.number() });

function* checkLookup(draft: unknown): Findings {
  yield* checkDice(draft, 'dice');
  for (const { value, path } of validFields(draft, 'rows.*', closedSpan)) {
    if (value.from <= value.to) continue;
    const message = `It runs from ${value.from} down to ${value.to}. Put the lower total first.`;
    yield { code: 'bad-row', message, path: [...path, 'from'] };
  }
  const columns = validField(draft, 'columns', anyList.min(1))?.length;
  for (const { value, path } of validFields(draft, 'rows.*.cells', anyList)) {
    if (columns === undefined || value.length === columns) continue;
    const cells = counted(value.length, 'cell');
    const message = `The row has ${cells}, but the table has ${counted(columns, 'column')}.`;
    yield { code: 'bad-row', message, path };
  }
  const codes = validFields(draft, 'legend.*.code', z.string().overwrite(plainForm));
  for (const [{ value, path }] of repeats(codes)) {
    yield { code: 'duplicate-id', message: `The legend already explains ${quoted(value)}.`, path };
  }
}

export const lookupFormat: TableFormat<LookupTable> = {
  schema: lookupTableSchema,
  limits: [
    { list: 'rows', most: LIMITS.tableRows, things: 'rows in a table' },
    { list: 'columns', most: LIMITS.tableColumns, things: 'columns in a table' },
  ],
  effectsAt: ['legend.*.attacker', 'legend.*.defender'],
  cells: { at: 'rows.*.cells.*', legend: legendOf },
  check: checkLookup,
  refuseDie: () => null,
  warnings: lookupWarnings,
};
