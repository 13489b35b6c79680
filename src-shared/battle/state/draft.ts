import { shallowCopy } from '../../util/copy';
import type { Unit } from './pieces';
import { memoryOf, type MemoryOf, type SequenceState } from './sequence';
import type { BattleState } from './state';
import { unitById } from './units';

/**
 * A state in the making. It shares with the one before all that does not change, so replace a list
 * or a part and never change one in place. `unit` and `sequence` hand out copies that may be changed.
 */
export class Draft {
  readonly state: BattleState;

  constructor(private readonly before: BattleState) {
    this.state = shallowCopy(before);
  }

  put(unit: Unit): Unit {
    const { state, before } = this;
    if (state.units === before.units) state.units = { ...before.units };
    return (state.units[unit.id] = shallowCopy(unit));
  }

  unit({ unit }: { unit: string }): Unit {
    return this.put(unitById(this.state, unit));
  }

  sequence<Kind extends SequenceState['kind']>(kind: Kind): MemoryOf<Kind> {
    return (this.state.sequence = { ...memoryOf(this.state, kind) });
  }
}

export function withoutFirst<T>(items: readonly T[], matches: (item: T) => boolean): T[] {
  const at = items.findIndex(matches);
  if (at < 0) throw new Error('Expected something to take away');
  return items.toSpliced(at, 1);
}
