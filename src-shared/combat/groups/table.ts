import { z } from 'zod';
import { describeEffects } from '../../rules/schema/describeEffects';
import {
  effectsSchema,
  sumEffects,
  type Effect,
  type EffectNames,
  type Harm,
} from '../../rules/schema/effect';
import { id, name, notes, whole } from '../../rules/schema/fields';
import { repeats, validFields } from '../../rules/validate/findings';
import { LIMITS, poolLimit } from '../../util/limits';
import { memoize, memoizePair } from '../../util/memoize';
import type { Problem } from '../../util/result';
import type { CombatRules, TableFormat } from '../mechanic';

/** Cancel and group: each group of surviving dice earns the row whose target its sum meets. */
export const groupsTableSchema = z.strictObject({
  id,
  name,
  mechanic: z.literal('groups'),
  /** A row also gives the effects of every row below it. */
  cumulative: z.boolean().default(false),
  /** In any order. */
  rows: z
    .array(z.strictObject({ target: whole(1, 999), effects: effectsSchema }))
    .min(1)
    .max(LIMITS.groupsRows),
  notes,
});
export type GroupsTable = z.infer<typeof groupsTableSchema>;

/** What one group earns at each target, highest first. Of two rows with one target, the first. */
const effectsByTarget = memoize((table: GroupsTable): ReadonlyMap<number, Effect[]> => {
  const rows = table.rows
    .toSorted((a, b) => b.target - a.target)
    .filter((row, index, sorted) => row.target !== sorted[index - 1]?.target);
  return new Map(
    rows.map(({ target, effects }, index) => [
      target,
      table.cumulative ? rows.slice(index).flatMap((row) => row.effects) : effects,
    ]),
  );
});

/** Highest first. */
export function targetsOf(table: GroupsTable): number[] {
  return [...effectsByTarget(table).keys()];
}

export const rowsInWords = memoizePair(
  (table: GroupsTable, names: EffectNames): { target: number; text: string }[] =>
    [...effectsByTarget(table)].map(([target, effects]) => ({
      target,
      text: describeEffects(effects, names),
    })),
);

export function effectsEarned(table: GroupsTable, earned: readonly number[]): Effect[] {
  const effects = effectsByTarget(table);
  return earned.flatMap((target) => effects.get(target) ?? []);
}

/** Leaving out any effect that waits on more dice. */
export function harmOf(table: GroupsTable, earned: readonly number[]): Harm {
  return sumEffects(effectsEarned(table, earned));
}

function groupsWarnings({ rows }: GroupsTable, { die: faces }: CombatRules): Problem[] {
  const pool = poolLimit(faces);
  return rows.flatMap(({ target }, row) => {
    const path = ['rows', row, 'target'];
    if (rows.findIndex((other) => other.target === target) < row) {
      const message = `Two rows share the target ${target}, so the second can never be earned.`;
      return [{ code: 'same-target', message, path }];
    }
    if (target <= pool * faces) return [];
    const message = `The largest pool, ${pool}d${faces}, cannot reach the target ${target}.`;
    return [{ code: 'unreachable', message, path }];
  });
}

export const groupsFormat: TableFormat<GroupsTable> = {
  schema: groupsTableSchema,
  limits: [{ list: 'rows', most: LIMITS.groupsRows, things: 'rows in a groups table' }],
  effectsAt: ['rows.*.effects'],
  cells: null,
  *check(draft) {
    for (const [{ value, path }] of repeats(validFields(draft, 'rows.*.target', z.number()))) {
      const message = `Another row already has the target ${value}. Join their effects in one row.`;
      yield { code: 'duplicate-row', message, path };
    }
  },
  refuseDie: (faces) =>
    faces > LIMITS.groupsFaces
      ? `A d${faces} is too large for a groups table. The limit is a d${LIMITS.groupsFaces}.`
      : null,
  warnings: groupsWarnings,
};
