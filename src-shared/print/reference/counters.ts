import { counterOf, type Holder } from '../../battle/state/counters';
import type { Situation } from '../../battle/state/state';
import type { UnitType } from '../../rules/schema/unitType';
import type { Counter } from '../../rules/schema/values';
import { sentences } from '../../util/words';
import { entry, type Block } from '../layout/blocks';
import type { Usage } from './usage';

/** A larger counter is quicker to write than to tick. */
const MOST_BOXES = 20;

const KEEPERS: Record<Counter['of'], string> = {
  unit: 'Each unit has its own count',
  command: 'Each command has one count',
  side: 'Each side has one count',
  game: 'There is one count for the game',
};

export function startOf({ id, of, start }: Counter, type: UnitType | null): number {
  return (of === 'unit' ? type?.counters?.[id] : undefined) ?? start;
}

export function countersKey({ ruleset, types }: Usage): Block[] {
  return ruleset.counters.map((counter) => {
    const { name, of, start, resets, notes } = counter;
    const varies = types.some((type) => startOf(counter, type) !== start);
    const starts = `${KEEPERS[of]}, which starts ${resets ? 'each turn ' : ''}at ${varies ? 'its type’s value' : start}`;
    return entry(name, sentences(`${starts} and never falls below 0.`, notes.trim()));
  });
}

/** A counter as it stands. `boxes` is 0 unless it can be kept by crossing them off. */
export function tallyOf(
  { harms }: Usage,
  view: Situation,
  counter: Counter,
  holder: Holder,
): { value: number; boxes: number } {
  const value = counterOf(view, counter, holder);
  const start = counterOf({ ...view, counters: {} }, counter, holder);
  const rises =
    value > start ||
    counter.resets === true ||
    harms.some(
      ({ counters, directions = [] }) =>
        (counters?.[counter.id] ?? 0) > 0 ||
        directions.some((one) => 'counter' in one && one.counter === counter.id),
    );
  return { value, boxes: rises || start > MOST_BOXES ? 0 : start };
}
