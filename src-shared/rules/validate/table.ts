import { z } from 'zod';
import { counted, folded, plainForm, quoted } from '../../util/words';
import type { LookupTable } from '../schema/table';
import { type Findings, repeats, validField, validFields } from './findings';
import { checkDice } from './party';

const list = z.array(z.unknown());
const span = z.object({ from: z.number(), to: z.number() });

function* checkPowerRows(draft: unknown): Findings {
  for (const [{ value, path }] of repeats(validFields(draft, 'rows.*.power', z.number()))) {
    yield { code: 'duplicate-row', message: `Another row is already for ${value} AP.`, path };
  }
  const faces = validField(draft, 'shares', list.min(2))?.length;
  for (const { value, path } of validFields(draft, 'rows.*.damage', list)) {
    if (faces === undefined || value.length === faces) continue;
    const message = `The row has ${counted(value.length, 'figure')}, but the die has ${faces} faces.`;
    yield { code: 'bad-row', message, path };
  }
}

export function* checkTable(draft: unknown): Findings {
  yield* checkPowerRows(draft);
  for (const [{ value, path }] of repeats(validFields(draft, 'rows.*.target', z.number()))) {
    const message = `Another row already has the target ${value}. Join their effects in one row.`;
    yield { code: 'duplicate-row', message, path };
  }
  yield* checkDice(draft, 'dice');
  yield* checkDice(draft, 'ordinary.spell');
  for (const { value, path } of validFields(draft, 'rows.*', span)) {
    if (value.from <= value.to) continue;
    const message = `It runs from ${value.from} down to ${value.to}. Put the lower total first.`;
    yield { code: 'bad-row', message, path: [...path, 'from'] };
  }
  const columns = validField(draft, 'columns', list.min(1))?.length;
  for (const { value, path } of validFields(draft, 'rows.*.cells', list)) {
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

/** Every total on a planned-fire table must bring the shot down somewhere. */
export function* checkShotTable(table: LookupTable, mayDeviate: boolean): Findings {
  for (const [row, { cells }] of table.rows.entries()) {
    const [text = ''] = cells;
    const explains = (form: (text: string) => string): LookupTable['legend'][number] | undefined =>
      table.legend.find(({ code }) => form(code) === form(text));
    const shot = (explains(plainForm) ?? explains(folded))?.shot;
    if (shot !== undefined && (mayDeviate || shot !== 'deviates')) continue;
    const message = shot
      ? 'A shot that has already deviated cannot deviate again.'
      : `Planned fire uses this table, so its legend must give a "shot" for ${quoted(text)}.`;
    yield { code: 'bad-shot', message, path: ['rows', row, 'cells', 0] };
  }
  const spans = table.rows
    .map(({ from, to }, row) => ({ from: from ?? -Infinity, to: to ?? Infinity, row }))
    .filter(({ from, to }) => from <= to)
    .sort((a, b) => Number(a.from > b.from) - Number(a.from < b.from));
  let covered = spans[0]?.to ?? Infinity;
  for (const { from, to, row } of spans) {
    if (from > covered + 1) {
      const message = `Planned fire uses this table, but no row covers a total of ${covered + 1}.`;
      yield { code: 'bad-shot', message, path: ['rows', row, 'from'] };
    }
    covered = Math.max(covered, to);
  }
}
