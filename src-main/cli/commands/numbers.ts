import { fail, ok, type Result } from '#shared/util/result';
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

interface NumberRange {
  least: number;
  most: number;
  /** `most` as it was typed, which may have more digits than a number holds. */
  last: string;
}

/** `6`, or a rising range such as `1-12`. */
export function parseRange(text: string): NumberRange | null {
  const [, first, last = first] = /^(\d+)(?: ?(?:-|\.\.) ?(\d+))?$/.exec(plainForm(text)) ?? [];
  const [least, most] = [Number(first), Number(last)];
  return last && least <= most ? { least, most, last } : null;
}

export function numbersIn({ least, most }: Omit<NumberRange, 'last'>): number[] {
  return Array.from({ length: most - least + 1 }, (_, at) => least + at);
}
