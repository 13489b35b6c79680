import type { Side } from '../../rules/schema/side';
import type { Counter } from '../../rules/schema/values';
import { LIMITS } from '../../util/limits';
import type { BattleEvent } from './events';
import type { Situation, Unit } from './state';
import { typeOf } from './units';

/** Whoever changes or reads a counter. `unit` is `null` for off-board fire, and for bare numbers. */
export interface Holder {
  unit: Unit | null;
  side: Side;
  /** With no unit, the command that it stands for. */
  command?: string | null | undefined;
}

/** Where the state keeps a holder's counter; `null` if it has none. */
export function counterKey({ id, of }: Counter, { unit, side, command }: Holder): string | null {
  const owners = {
    game: 'game',
    side: `side ${side}`,
    command: `command ${side} ${unit?.command ?? command ?? ''}`,
    unit: unit && `unit ${unit.id}`,
  };
  return owners[of] && `${id} ${owners[of]}`;
}

export function counterOf(view: Situation, counter: Counter, holder: Holder): number {
  const kept = view.counters?.[counterKey(counter, holder) ?? ''];
  const own = counter.of === 'unit' && holder.unit ? typeOf(view, holder.unit).counters : undefined;
  return kept ?? own?.[counter.id] ?? counter.start;
}

/** Nothing, if the holder has no such counter or it is there already. */
export function counterEvents(
  view: Situation,
  counter: Counter,
  holder: Holder,
  change: (from: number) => number,
): BattleEvent[] {
  const [key, from] = [counterKey(counter, holder), counterOf(view, counter, holder)];
  const to = Math.max(0, Math.min(LIMITS.counter, change(from)));
  const whose = {
    unit: holder.unit?.id ?? null,
    side: holder.side,
    ...(!holder.unit && holder.command && { command: holder.command }),
  };
  return key === null || to === from
    ? []
    : [{ type: 'counted', counter: counter.id, key, ...whose, from, to }];
}
