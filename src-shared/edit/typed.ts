import { makeEffects, parseEffects } from '../rules/effectWords';
import type { Effect, EffectNames } from '../rules/schema/effect';
import { plainForm } from '../util/words';

/** The number that was typed, or else the text itself. */
export function typedNumber(text: string): number | string {
  const plain = plainForm(text);
  return /^[+-]?\d{1,12}(?:\.\d+)?$/.test(plain) ? Number(plain) + 0 : text;
}

/** The same for a field that holds one number, which may also be written `½`, `1 1/2` or `0,5`. */
export function typedAmount(text: string): number | string {
  // The space keeps `1½` from being spelt out as 11/2.
  const plain = plainForm(text.replace(/[¼½¾]/, ' $&'));
  if (/^\d{1,12},\d\d?$/.test(plain)) return Number(plain.replace(',', '.'));
  const [, whole = 0, over, under] = /^(?:(\d{1,12}) )?(\d)[/⁄](\d)$/.exec(plain) ?? [];
  const part = Number(over) / Number(under);
  // `6/3` is more likely a value and its range than a way to write 2.
  return part < 1 ? Number(whole) + part : typedNumber(text);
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
