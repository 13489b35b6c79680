import { parseSidedEffects } from '#shared/combat/cells';
import { expressionRange, makeExpression, parseExpression } from '#shared/dice/expression';
import { makeSpan, parseSpan } from '#shared/dice/span';
import { parseDice } from '#shared/dice/typed';
import { parseSquare } from '#shared/grid/square';
import { makeEffects, parseEffects } from '#shared/rules/effectWords';
import { calculationOf } from '#shared/rules/formulas/evaluate';
import { fightScope } from '#shared/rules/formulas/inputs';
import { parseFormula } from '#shared/rules/formulas/parse';
import { parseLength } from '#shared/util/lengths';
import { fail, ok, unwrap } from '#shared/util/result';
import { expect, test } from 'vitest';
import { RULES } from '../combat/tables';
import { PARTS } from '../procedures/randomProcedure';
import { rulesWith } from '../procedures/rules';
import { fuzz, mutatedText } from './mutate';

/** For parsers whose callers word the refusal. */
const orRefusal = <T>(value: T | null) => (value === null ? fail('no', 'Not read.') : ok(value));

test('a dice expression is refused in words, or is written back to the same value', () =>
  fuzz(
    mutatedText(['2d6+1', '3d6×10', 'd66', 'd%', '1d8 + 2d4 - 3', '30D6']),
    1500,
    parseExpression,
    (expression) => {
      expect(unwrap(parseExpression(makeExpression(expression)))).toEqual(expression);
      expect(Object.values(expressionRange(expression)).every(Number.isSafeInteger)).toBe(true);
    },
  ));

test.each([6, 10, 100])('typed dice are refused in words, or are faces of a d%i', (faces) =>
  fuzz(
    mutatedText(['665322', '6, 5, 3', '1 2 3', '10 4']),
    400,
    (text) => parseDice(text, faces),
    (dice) => expect(dice.filter((die) => !(die >= 1 && die <= faces) || die % 1)).toEqual([]),
  ),
);

test('effects are refused in words, or are written back to the same value', () =>
  fuzz(
    mutatedText(['1 SP + Retire', 'Retreat 2 and Shaken', 'lose 2 SP, disordered', 'Exchange']),
    1000,
    (text) => parseEffects(text, RULES),
    (effects) => {
      expect(unwrap(parseEffects(makeEffects(effects, RULES), RULES))).toEqual(effects);
    },
  ));

test('choices, dice, counters and further rolls are refused in words, or are written back', () => {
  const rules = rulesWith(PARTS);
  return fuzz(
    mutatedText([
      ...['1 SP or Retire with Shaken', 'd3+1 SP, Retreat d2', 'Ammunition −1 + Regain 2 SP'],
      ...['Roll on Panic; Fight again', 'Remove Shaken and Advance'],
    ]),
    1000,
    (text) => parseEffects(text, rules),
    (effects) => expect(unwrap(parseEffects(makeEffects(effects, rules), rules))).toEqual(effects),
  );
});

test('a formula is refused at a place in its text, or comes to a number', () => {
  const scope = fightScope(rulesWith(), ['hits']);
  return fuzz(
    mutatedText([
      ...['max(0, defender.hitsTaken + hits - defender.stamina)', 'roundUp(hits / 0.5) * -range'],
      'if(not defender.horse or attacker.to-hit >= 4, 1, 2)',
    ]),
    1500,
    (text) => {
      const { formula, slip } = parseFormula(text, scope);
      if (formula) return ok(formula);
      expect(slip.from <= slip.to && slip.to <= text.length).toBe(true);
      return fail(slip.code, slip.message);
    },
    (formula) => expect(calculationOf(formula, () => () => 3)(null)).not.toBeNaN(),
  );
});

test('a cell’s effects on both sides have whole numbers', () =>
  fuzz(
    mutatedText(['Attacker 1 SP; Defender retreat 2', 'Defender eliminated', 'both lose 1 SP']),
    600,
    (text) => orRefusal(parseSidedEffects(text, RULES)),
    (effects) => expect(JSON.stringify(effects)).not.toMatch(/null|\d\.\d|e\+/),
  ));

test('a range of totals is written back to the same value', () =>
  fuzz(
    mutatedText(['4–6', '3 or less', '10+', '-2 to -1', '<5', '01-15']),
    1000,
    (text) => orRefusal(parseSpan(text)),
    (span) => expect(parseSpan(makeSpan(span))).toEqual(span),
  ));

test('a square is letters and a row', () =>
  fuzz(
    mutatedText(['A1', 'av48', ' C 12 ']),
    400,
    (text) => orRefusal(parseSquare(text)),
    (square) => expect(square).toMatch(/^[A-Z]{1,2}[1-9]\d?$/),
  ));

test('a length is a finite number', () =>
  fuzz(
    mutatedText(['3"', '7,5 cm', '2 1/2 in', '100mm']),
    400,
    (text) => orRefusal(parseLength(text)),
    (inches) => expect(Number.isFinite(inches)).toBe(true),
  ));
