import { fightScope, inputNamed, type FormulaNames } from '../../../rules/formulas/inputs';
import { parseFormula } from '../../../rules/formulas/parse';
import type { FormulaSource } from '../../../rules/schema/values';
import { assertDefined } from '../../../util/result';
import { FormulaWords } from './formulas';
import { plainText } from './phrases';
import { ROLE_WORDS, inputTerm } from './terms';

/** A modifier's formula, to follow "if". In a roll that a unit makes `alone`, it has both roles. */
export function conditionInWords(
  { formula: source, not }: { formula: FormulaSource; not: boolean },
  names: FormulaNames,
  [square]: readonly [string, string],
  alone: boolean,
): string {
  const words = new FormulaWords((name) => {
    const input = assertDefined(inputNamed(names, name), name);
    const who = alone ? 'the unit' : ROLE_WORDS[input.role ?? 'attacker'];
    return inputTerm(input, who, input.kind !== 'stat', square);
  });
  const { formula } = parseFormula(source, fightScope(names));
  return plainText(words.test(assertDefined(formula, 'a sound formula'), not));
}
