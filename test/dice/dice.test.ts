import { describe, expect, test } from 'vitest';
import {
  distributionFrom,
  distributionOf,
  mean,
  standardDeviation,
} from '#shared/dice/distribution';
import {
  expressionRange,
  makeExpression,
  parseExpression,
  rollExpression,
} from '#shared/dice/expression';
import { resumeChance, seededChance } from '#shared/dice/generator';
import { parseDice, refuseRoll } from '#shared/dice/typed';
import { sum } from '#shared/util/lists';
import { type Result, unwrap } from '#shared/util/result';
import { everyRoll, withDice } from '../combat/tables';

const messageOf = (result: Result<unknown> | null): string | undefined =>
  result?.ok === false ? result.problems[0]?.message : undefined;

describe('the generator', () => {
  const ROLLS = 36_000;
  /** Fair dice pass this value of chi-squared, on 35 degrees of freedom, once in a thousand. */
  const UNFAIR = 66.6;

  function chiSquared(pairAt: (index: number) => number[]): number {
    const counts = new Array<number>(36).fill(0);
    for (let index = 0; index < ROLLS; index++) {
      const [first = 0, second = 0] = pairAt(index);
      const pair = (first - 1) * 6 + second - 1;
      counts[pair] = (counts[pair] ?? NaN) + 1;
    }
    return sum(counts.map((count) => (count - ROLLS / 36) ** 2 / (ROLLS / 36)));
  }

  const first = (seed: number, stream = 0): number => seededChance(seed, stream).die(6);
  const oneSeed = seededChance(1);

  test.each<[string, (index: number) => number[]]>([
    ['one after another within a seed', () => oneSeed.dice(2, 6)],
    ['at the start of each seed', (seed) => seededChance(seed).dice(2, 6)],
    ['from consecutive seeds', (index) => [first(2 * index), first(2 * index + 1)]],
    ['from two streams of a seed', (seed) => [first(seed, 0), first(seed, 1)]],
  ])('rolls fair, independent dice %s', (_, pairAt) => {
    expect(chiSquared(pairAt)).toBeLessThan(UNFAIR);
  });

  test('goes on with the same dice from a saved state', () => {
    const chance = seededChance(7);
    chance.dice(5, 6);
    const saved = JSON.parse(JSON.stringify(chance.state())) as number[];
    expect(resumeChance(saved).dice(20, 100)).toEqual(chance.dice(20, 100));
  });
});

describe('typed dice', () => {
  test.each([
    ['665322', 6, [6, 6, 5, 3, 2, 2]],
    [' 6, 6;5 ３', 6, [6, 6, 5, 3]],
    ['', 6, []],
    ['907', 10, [9, 10, 7]],
    ['10 1', 10, [10, 1]],
    ['11 1', 12, [11, 1]],
    ['00', 100, [100]],
  ])('"%s" on a d%i', (text, faces, dice) => {
    expect(unwrap(parseDice(text, faces))).toEqual(dice);
  });

  test.each([
    ['67', 6, 'A d6 has no 7.'],
    ['0', 6, 'A d6 has no 0.'],
    ['6 x', 6, '"x" is not a die'],
    ['1112', 12, 'Put a space between dice'],
  ])('"%s" on a d%i is refused', (text, faces, message) => {
    expect(messageOf(parseDice(text, faces))).toContain(message);
  });

  test('may be any number up to the pool limit', () => {
    expect(refuseRoll(Array<number>(30).fill(1), 4, 6)).toBeNull();
    expect(messageOf(refuseRoll(Array<number>(31).fill(1), 4, 6))).toContain('The limit is 30');
  });
});

describe('an expression', () => {
  test.each([
    ['2d6', '2d6', 2, 12],
    ['D10', '1d10', 1, 10],
    [' 1 d 6 + 1 ', '1d6+1', 2, 7],
    ['3D6 X 10', '3d6×10', 30, 180],
    ['10*d6–5', '1d6×10−5', 5, 55],
    ['30d6', '30d6', 30, 180],
    ['d%', '1d100', 1, 100],
    ['d66', 'd66', 11, 66],
    ['d6-d6', '1d6−1d6', -5, 5],
    ['2W6', '2d6', 2, 12],
  ])('"%s" is %s, from %i to %i', (text, written, least, most) => {
    const expression = unwrap(parseExpression(text));
    expect(makeExpression(expression)).toBe(written);
    expect(unwrap(parseExpression(written))).toEqual(expression);
    expect(expressionRange(expression)).toEqual({ least, most });
  });

  test.each([
    ['', 'No dice are named'],
    ['7', 'rolls no dice'],
    ['0d6', 'rolls no dice'],
    ['2d6+', 'is not a roll of dice'],
    ['2d6 1', 'is not a roll of dice'],
    ['4d6kh3', 'is not a roll of dice'],
    ['d101', 'The limit is a d100'],
    ['99999999999d6', 'The limit is 100'],
    ['d6×999999', 'The limit is a total of 1,000,000'],
    ['50d100×100+50d100', 'too many different totals'],
  ])('"%s" is refused', (text, message) => {
    expect(messageOf(parseExpression(text))).toContain(message);
  });

  test.each(['3d6', 'd66', '2d6×10−d6+3'])('%s has the distribution of all its rolls', (text) => {
    const expression = unwrap(parseExpression(text));
    const rolls = everyRoll(sum(expression.terms.map(({ count }) => count)), 6);
    const counted = distributionFrom(
      rolls.map((roll) => {
        const answers = expression.terms.map(({ count }) => roll.splice(0, count));
        return {
          value: withDice(rollExpression(expression, 'A', 'test'), ...answers).value.total,
          probability: 1,
        };
      }),
    );
    const ways = distributionOf(expression).map(({ value, probability }) => ({
      value,
      probability: Math.round(probability * rolls.length),
    }));
    expect(ways).toEqual(counted);
  });

  test('30d6 has a mean of 105 and a variance of 87.5', () => {
    const distribution = distributionOf(unwrap(parseExpression('30d6')));
    expect(mean(distribution)).toBeCloseTo(105, 9);
    expect(standardDeviation(distribution) ** 2).toBeCloseTo(87.5, 9);
  });
});
