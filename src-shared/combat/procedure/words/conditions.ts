import { fightScope, inputNamed } from '../../../rules/formulas/inputs';
import { parseFormula, type Formula } from '../../../rules/formulas/parse';
import type { FormulaSource } from '../../../rules/schema/values';
import { assertDefined } from '../../../util/result';
import type { Setting } from './cast';
import { termOf } from './forces';
import { FormulaWords } from './formulas';
import { plainText } from './phrases';

// Formulas that stand outside any procedure: a modifier's, a moment's `when`, the cost of an order.

function read(source: FormulaSource, setting: Setting): [FormulaWords, Formula] {
  const words = new FormulaWords((name) => {
    const input = assertDefined(inputNamed(setting.rules, name), name);
    return termOf(input, setting, input.kind !== 'stat');
  });
  const { formula } = parseFormula(source, fightScope(setting.rules));
  return [words, assertDefined(formula, 'a sound formula')];
}

/** To follow "if". */
export function conditionInWords(source: FormulaSource, setting: Setting, not = false): string {
  const [words, formula] = read(source, setting);
  return plainText(words.test(formula, not));
}

export function amountInWords(source: FormulaSource, setting: Setting): string {
  const [words, formula] = read(source, setting);
  return plainText(words.whole(formula));
}
