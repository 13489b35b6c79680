import { type Result, fail, ok } from '#shared/util/result';
import { plainForm, quoted } from '#shared/util/words';

/** An option's value as a whole number, within `range` if there is one. */
export function parseWhole(text: string, option: string, range?: [number, number]): Result<number> {
  const plain = plainForm(text);
  const number = /^[+-]?\d+$/.test(plain) ? Number(plain) : NaN;
  const [least, most] = range ?? [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
  if (number >= least && number <= most) return ok(number);
  const bounds = range ? `from ${least} to ${most}` : 'of up to 15 digits';
  return fail('bad-option', `${quoted(text)} is not a whole number ${bounds}.`, option);
}
