import { type Effect, type Harm, sumEffects } from '../../rules/schema/effect';
import type { GroupsTable } from '../../rules/schema/table';
import { memoize } from '../../util/memoize';

/** What one group earns at each target, highest first. Of two rows with one target, the first. */
export const effectsByTarget = memoize((table: GroupsTable): ReadonlyMap<number, Effect[]> => {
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

export function harmOf(table: GroupsTable, earned: readonly number[]): Harm {
  const effects = effectsByTarget(table);
  return sumEffects(earned.flatMap((target) => effects.get(target) ?? []));
}
