import { type MarkerNames, makeEffects, parseEffects } from '../rules/effectWords';
import type { Effect } from '../rules/schema/effect';
import { plainForm } from '../util/words';

/** The number that was typed, or else the text itself. */
export function typedNumber(text: string): number | string {
  const plain = plainForm(text);
  return /^[+-]?\d{1,12}(?:\.\d+)?$/.test(plain) ? Number(plain) + 0 : text;
}

/** The effects that were typed, or else the text itself. */
export function typedEffects(text: string, markers: MarkerNames): Effect[] | string {
  const effects = parseEffects(text, markers);
  return effects.ok ? effects.value : text;
}

export function effectsText(effects: Effect[] | string, markers: MarkerNames): string {
  if (typeof effects === 'string') return effects;
  return effects.length === 0 ? '' : makeEffects(effects, markers);
}
