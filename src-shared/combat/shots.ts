import { z } from 'zod';
import type { Rolling } from '../dice/roll';
import { gapsBetween } from '../dice/span';
import type { Shot } from '../rules/schema/effect';
import type { Findings } from '../rules/validate/findings';
import { getOrCompute, memoize } from '../util/memoize';
import { quoted } from '../util/words';
import { cellChances, shotOf } from './lookup/table';
import { lookupBreakdownSchema, rollOnTable, type LookupBreakdown } from './lookup/working';
import { asKind, type Table } from './mechanics';

// Planned fire finds where a shot lands on a look-up table, whose legend gives each cell a shot.

export const shotReadingsSchema = z.array(lookupBreakdownSchema);
export type ShotReadings = z.infer<typeof shotReadingsSchema>;

/** `shot` is `null` where the table does not say. */
export function* rollForShot(
  table: Table,
  roll: { who: string; purpose: string; modifier: number },
): Rolling<{ shot: Shot | null; reading: LookupBreakdown }> {
  const lookup = asKind(table, 'lookup');
  const reading = yield* rollOnTable(lookup, roll);
  return { shot: shotOf(lookup, reading.text), reading };
}

type ShotChances = readonly (readonly [Shot | null, number])[];

const chancesByModifier = memoize<Table, Map<number, ShotChances>>(() => new Map());

export function shotChances(table: Table, modifier: number): ShotChances {
  return getOrCompute(chancesByModifier(table), modifier, () => {
    const lookup = asKind(table, 'lookup');
    const cells = cellChances(lookup, 0, modifier);
    return cells.map(({ text, probability }) => [shotOf(lookup, text), probability]);
  });
}

export function refuseShotTable({ name, mechanic }: Table): string | null {
  return mechanic === 'lookup'
    ? null
    : `Planned fire needs a look-up table here, and ${quoted(name)} is not one.`;
}

/** Every total on the table must bring the shot down somewhere. */
export function* checkShotTable(table: Table, mayDeviate: boolean): Findings {
  const lookup = asKind(table, 'lookup');
  for (const [row, { cells }] of lookup.rows.entries()) {
    const [text = ''] = cells;
    const shot = shotOf(lookup, text);
    if (shot !== null && (mayDeviate || shot !== 'deviates')) continue;
    const message = shot
      ? 'A shot that has already deviated cannot deviate again.'
      : `Planned fire uses this table, so its legend must give a "shot" for ${quoted(text)}.`;
    yield { code: 'bad-shot', message, path: ['rows', row, 'cells', 0] };
  }
  for (const { from, row } of gapsBetween(lookup.rows)) {
    const message = `Planned fire uses this table, but no row covers a total of ${from}.`;
    yield { code: 'bad-shot', message, path: ['rows', row, 'from'] };
  }
}
