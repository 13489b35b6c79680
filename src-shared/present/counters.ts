import { counterOf, type Holder } from '../battle/state/counters';
import type { Situation, Unit } from '../battle/state/state';
import { sideName, typeOf } from '../battle/state/units';
import { describeAmount } from '../rules/formulas/evaluate';
import type { Counter } from '../rules/schema/values';

// The author's own values, as a player is shown them.

export interface NamedValue {
  name: string;
  value: number;
}

const NOBODY: Holder = { unit: null, side: 0 };

/** The counters of one kind of owner. A command's are found through any unit in it. */
export function countersOf(view: Situation, of: Counter['of'], holder = NOBODY): NamedValue[] {
  return view.ruleset.counters
    .filter((counter) => counter.of === of)
    .map((counter) => ({ name: counter.name, value: counterOf(view, counter, holder) }));
}

export function unitCounters(view: Situation, unit: Unit): NamedValue[] {
  return countersOf(view, 'unit', { unit, side: unit.side });
}

export function statsOf(view: Situation, unit: Unit): NamedValue[] {
  const { stats } = typeOf(view, unit);
  return view.ruleset.stats.map(({ id, name, default: usual }) => ({
    name,
    value: stats?.[id] ?? usual,
  }));
}

/** `Ammunition 3 · Fatigue 0`. */
export function describeNamed(values: readonly NamedValue[]): string {
  return values.map(({ name, value }) => `${name} ${describeAmount(value)}`).join(' · ');
}

/** The name of the unit, command or side whose counter it is. Empty for the game's. */
export function ownerOf(
  view: Situation,
  of: Counter['of'],
  { unit, side, command: own }: Holder,
): string {
  if (of === 'game') return '';
  if (of === 'unit' && unit) return unit.name;
  const { commands } = view.setting.sides[side];
  const command = of === 'command' && commands.find(({ id }) => id === (unit?.command ?? own));
  return command ? command.name : sideName(view, side);
}
