import { z } from 'zod';
import type { Problem, Result } from '../../util/result';
import { counted } from '../../util/words';
import { type Chart, chartSchema } from '../schema/chart';
import { type Findings, checkEach, repeats, validField, validFields } from './findings';
import { checkWhole } from './shape';

function* checkRow(row: unknown, phases: number): Findings {
  const active = validFields(row, '*', z.int());
  for (const { value, path } of active.filter((phase) => phase.value > phases)) {
    const message = `There is no phase ${value}: the chart has ${counted(phases, 'phase')}.`;
    yield { code: 'bad-chart', message, path };
  }
  for (const [{ value, path }] of repeats(active)) {
    const message = `Phase ${value} is listed twice. A unit acts once in a phase.`;
    yield { code: 'bad-chart', message, path };
  }
}

export function* chartFindings(draft: unknown): Findings {
  const phases = validField(draft, 'phases', chartSchema.shape.phases) ?? Infinity;
  yield* checkEach(draft, 'rows.*', (row) => checkRow(row, phases));
  if (validField(draft, 'rows', chartSchema.shape.rows)?.every((row) => row.length === 0)) {
    const message = 'No row has an active phase, so nobody would ever act.';
    yield { code: 'bad-chart', message, path: ['rows'] };
  }
}

export function checkChart(draft: unknown): Result<Chart> {
  return checkWhole(chartSchema, draft, chartFindings(draft));
}

/** What an author probably did not mean, each with its `path` within the chart. */
export function chartWarnings({ rows }: Chart): Problem[] {
  return rows.flatMap((row, at) => {
    const path = ['rows', at];
    if (row.length === 0) {
      return [{ code: 'idle-row', message: `A unit on row ${at + 1} never acts.`, path }];
    }
    if (row.length >= (rows[at - 1]?.length ?? 0)) return [];
    const message = `Row ${at + 1} has fewer actions than row ${at}, so higher Initiative is slower.`;
    return [{ code: 'slower-row', message, path }];
  });
}
