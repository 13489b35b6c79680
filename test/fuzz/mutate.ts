import fc from 'fast-check';
import { expect } from 'vitest';
import type { Result } from '#shared/util/result';
import { sweepSize } from '../support/sweep';

export const runs = (quick: number) => ({ seed: 1, numRuns: sweepSize(quick), unbiased: true });

/** What parsers tend to trip over. */
const AWKWARD = [
  ...'",;|\t\n\r\\-–+×x*/:=%.()[]{}<>#\'d 019\0\u00a0\ufeff\ud800é',
  ...['', '""', '\n\n', '---', '1e9', '99999999999999999999', '-0', '0.5', 'NaN', 'null', 'SP'],
  ...['__proto__', 'constructor', 'toString', 'or less', 'd66', 'd%', '٣', '½', '😀'],
];

/** One of the originals, with a few stretches cut, doubled or replaced. */
export function mutatedText(originals: readonly string[]) {
  const edit = fc.record({
    share: fc.nat(9999),
    length: fc.oneof(fc.nat(2), fc.nat(30)),
    put: fc.option(fc.constantFrom(...AWKWARD), { freq: 8 }),
  });
  const edits = fc.array(edit, { minLength: 1, maxLength: 4 });
  return fc.tuple(fc.constantFrom(...originals), edits).map(([original, changes]) =>
    changes.reduce((text, { share, length, put }) => {
      const at = Math.floor((share / 10_000) * (text.length + 1));
      const stretch = text.slice(at, at + length);
      return text.slice(0, at) + (put ?? stretch + stretch) + text.slice(at + length);
    }, original),
  );
}

/** The original with a few bytes changed, and sometimes cut short. */
export function mutatedBytes(original: Uint8Array) {
  const place = fc.nat(original.length - 1);
  const slips = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 3 });
  return fc
    .tuple(slips, fc.option(place, { freq: 2, nil: original.length }))
    .map(([changes, end]) =>
      changes
        .reduce((bytes, [at, byte]) => bytes.with(at, byte), Uint8Array.from(original))
        .subarray(0, end),
    );
}

/** A refusal is a sentence that shows no programmer's value, unless the user typed it. */
export function expectClear(result: Result<unknown>, typed = ''): void {
  if (result.ok) return;
  expect(result.problems).not.toEqual([]);
  for (const { code, message } of result.problems) {
    expect(code).not.toBe('');
    expect(message).toMatch(/\w+ \w+/);
    const leaks = message.match(/Invalid input|undefined|NaN|Infinity|\[object|function /g) ?? [];
    expect(
      leaks.filter((leak) => !typed.includes(leak)),
      message,
    ).toEqual([]);
  }
}

/** Holds a parser to its promise, and checks that the inputs reach both of its outcomes. */
export async function fuzz<Input extends string | Uint8Array, T>(
  inputs: fc.Arbitrary<Input>,
  count: number,
  parse: (input: Input) => Result<T> | Promise<Result<T>>,
  checkValue: (value: T) => unknown,
): Promise<void> {
  const outcomes = new Set<boolean>();
  const property = fc.asyncProperty(inputs, async (input) => {
    const result = await parse(input);
    outcomes.add(result.ok);
    expectClear(result, typeof input === 'string' ? input : Buffer.from(input).toString());
    if (result.ok) await checkValue(result.value);
  });
  await fc.assert(property, runs(count));
  expect(outcomes).toEqual(new Set([true, false]));
}
