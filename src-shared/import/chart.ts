import { parseSpan } from '../dice/span';
import { type Chart, MOST_PHASES, phaseNumbers } from '../rules/schema/chart';
import { idFromName } from '../rules/schema/fields';
import { checkChart } from '../rules/validate/chart';
import { type Problem, type Result, fail, failAll, ok } from '../util/result';
import { folded, quoted } from '../util/words';
import { type SourceOptions, readWorkbook } from './sheets/read';
import type { SheetRow } from './sheets/sheet';

const ACTIVE = /^(?:[x×*+•●■✓✔]|y|yes|true|active|[1-9]\d*(?:[.,]0+)?)$/;
const IDLE = /^(?:[-.·]*|n|no|false|inactive|0(?:[.,]0+)?)$/;

/** Where a chart's header is, and the columns of its labels and of its phases. */
interface Header {
  at: number;
  labels: number;
  first: number;
  phases: number;
}

function phaseNamed(cell = ''): number {
  return Number(/^(?:phase|ph|p)?[ _]?(\d+)(?:[.,]0+)?$/.exec(folded(cell))?.[1]);
}

function headerOf({ cells }: SheetRow, at: number): Header | null {
  const first = cells.findIndex((cell, column) => column > 0 && phaseNamed(cell) === 1);
  if (first < 0 || cells.slice(0, first).some((cell) => parseSpan(cell))) return null;
  let phases = 1;
  while (phaseNamed(cells[first + phases]) === phases + 1) phases++;
  const named = cells.slice(0, first).findIndex((cell) => folded(cell).startsWith('init'));
  return { at, labels: named < 0 ? first - 1 : named, first, phases };
}

function slip(message: string, { number }: SheetRow, column?: number): Problem {
  const place = column === undefined ? `row ${number}` : `row ${number}, column ${column + 1}`;
  return { code: 'bad-chart', message, place };
}

function headerSlips(header: Header, row: SheetRow): Problem[] {
  const { first, phases } = header;
  if (phases > MOST_PHASES) {
    return [slip(`That is ${phases} phases. The limit is ${MOST_PHASES}.`, row)];
  }
  const stray = row.cells.findIndex((cell, at) => at >= first + phases && phaseNamed(cell) > 0);
  if (stray < 0) return [];
  return [slip(`Phase ${phases + 1} should come next. Number the phases in order.`, row, stray)];
}

function readGrid(name: string, all: SheetRow[], header: Header): Result<Chart> {
  const { labels, first, phases } = header;
  const [top, ...below] = all.slice(header.at);
  const problems = top ? headerSlips(header, top) : [];
  const lines = below.flatMap((row) => {
    const span = parseSpan(row.cells[labels] ?? '');
    const marks = phaseNumbers(phases).map((phase) => folded(row.cells[first + phase - 1] ?? ''));
    // A line of prose under the grid is a note.
    if (!span && !marks.some((mark) => ACTIVE.test(mark))) return [];
    if (!span) problems.push(slip('The row needs an Initiative, such as 3 or 21–30.', row, labels));
    for (const [at, mark] of marks.entries()) {
      if (ACTIVE.test(mark) || IDLE.test(mark)) continue;
      const message = `${quoted(mark)} is not a mark. Put X in an active phase, or leave it empty.`;
      problems.push(slip(message, row, first + at));
    }
    const active = phaseNumbers(phases).filter((phase) => ACTIVE.test(marks[phase - 1] ?? ''));
    return span ? [{ row, top: span.to ?? Infinity, active }] : [];
  });
  if (problems.length > 0) return failAll(problems);
  lines.sort((a, b) => a.top - b.top || 0);
  const step = lines.find(({ top }) => top !== Infinity)?.top ?? 1;
  const uneven = lines.findIndex(
    ({ top }, at) => top !== (at + 1) * step && (top !== Infinity || at < lines.length - 1),
  );
  const odd = lines[uneven]?.row;
  if (odd) {
    const message = `The rows go up in steps of ${step}, so one should end at ${(uneven + 1) * step}.`;
    return failAll([slip(message, odd, labels)]);
  }
  const rows = lines.map(({ active }) => active);
  return checkChart({ id: idFromName(name), name, phases, step, rows });
}

/**
 * Reads the charts in a spreadsheet, CSV or Markdown file, one to a sheet: a header that numbers
 * the phases from 1, then a row for each Initiative or band of them, with its active phases marked.
 */
export async function importCharts(
  source: Uint8Array | string,
  options: SourceOptions = {},
): Promise<Result<{ charts: Chart[]; warnings: Problem[] }>> {
  const workbook = await readWorkbook(source, options);
  if (!workbook.ok) return workbook;
  const charts: Chart[] = [];
  for (const { name, rows } of workbook.value.sheets) {
    const header = rows.map(headerOf).find((one) => one !== null);
    if (!header) continue;
    const chart = readGrid(name || workbook.value.name || 'Chart', rows, header);
    if (!chart.ok) return chart;
    charts.push(chart.value);
  }
  if (charts.length > 0) return ok({ charts, warnings: workbook.value.warnings });
  const form = 'Head the columns Initiative, 1, 2, 3 and so on, and put X in each active phase.';
  return fail('not-a-chart', `No row numbers the phases from 1. ${form}`);
}
