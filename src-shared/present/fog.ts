// Concealment, as the screens and paper both tell it.
import type { Veil } from '../art/scene';
import { blankName, blankNumber } from '../battle/state/fog';
import type { Situation, Unit } from '../battle/state/state';
import { isBareBase } from '../battle/state/units';
import { knows, type View } from '../battle/view';
import type { Side } from '../rules/schema/side';
import { sentences } from '../util/words';

export function veilOf(unit: Unit): Veil | undefined {
  if (unit.concealed !== 'blank') return unit.concealed && { kind: 'hidden' };
  const kind = unit.dummy ? 'dummy' : isBareBase(unit) ? 'unknown' : 'blank';
  return { kind, number: blankNumber(unit) };
}

/** All that the viewer knows of it is a blank base. */
export function isUnknown(unit: Unit): boolean {
  return veilOf(unit)?.kind === 'unknown';
}

/** `Hidden` or `Blank base 3`. Empty for a unit in plain view, and for a base whose name says it all. */
export function describeConcealment(unit: Unit): string {
  if (!unit.concealed || isBareBase(unit)) return '';
  return unit.concealed === 'hidden' ? 'Hidden' : blankName(unit);
}

const EXPLANATIONS: Record<Veil['kind'], string> = {
  hidden: 'The enemy sees nothing here until it is seen, or does anything but hold.',
  blank: 'The enemy sees a blank base until it is seen, takes an objective or does more than move.',
  dummy: 'The enemy sees a blank base. It can only move, and is taken off once it is seen.',
  unknown: 'A unit or a dummy. It cannot be attacked until it is seen.',
};

/** What its concealment means for a unit. Empty for one in plain view. */
export function explainConcealment({ sight }: Situation, unit: Unit): string {
  const veil = veilOf(unit);
  if (!veil) return '';
  const range =
    veil.kind === 'unknown' &&
    `In the open that is from ${sight} away, and in cover only from next to it.`;
  return sentences(EXPLANATIONS[veil.kind], range);
}

/** Whether a side may have more on the table than the viewer can see. */
export function isInFog(view: Situation | View, side: Side): boolean {
  return view.sight !== undefined && !view.verdict && 'viewer' in view && !knows(view.viewer, side);
}
