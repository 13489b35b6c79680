import { makeEffects, parseEffects } from '../rules/effectWords';
import type { Effect, EffectNames } from '../rules/schema/effect';
import { plainForm } from '../util/words';

/** The number that was typed, or else the text itself. */
export function typedNumber(text: string): number | string {
  const plain = plainForm(text);
  return /^[+-]?\d{1,12}(?:\.\d+)?$/.test(plain) ? Number(plain) + 0 : text;
}

/** The effects that were typed, or else the text itself. */
export function typedEffects(text: string, names: EffectNames): Effect[] | string {
  const effects = parseEffects(text, names);
  return effects.ok ? effects.value : text;
}

export function effectsText(effects: Effect[] | string, names: EffectNames): string {
  if (typeof effects === 'string') return effects;
  return effects.length === 0 ? '' : makeEffects(effects, names);
}
