import { calculationOf, isTrue } from '../../../rules/formulas/evaluate';
import { parseFormula, type Formula } from '../../../rules/formulas/parse';
import type { ShownAmount } from '../program';
import type { Happening } from '../resolve';
import { FormulaWords } from './formulas';
import { plainText } from './phrases';

// On screen a step's working is its formula with the numbers put in. A reader of the sheet has
// never seen the formula, so there it is just the arithmetic: `10 − 3 − 1`.

const words = new FormulaWords((name) => ({ amount: name, isWhole: true }));

function valueOf(formula: Formula): number {
  return calculationOf(formula, () => () => 0)(null);
}

/** With every test settled. */
function arithmeticIn(formula: Formula): Formula {
  if (formula.kind !== 'operation') return formula;
  if (words.isTest(formula)) return { kind: 'number', value: valueOf(formula) };
  const [test, then, otherwise] = formula.of;
  if (formula.operator === 'if' && test && then && otherwise) {
    return arithmeticIn(isTrue(valueOf(test)) ? then : otherwise);
  }
  return { ...formula, of: formula.of.map(arithmeticIn) };
}

function plainly({ of, shown }: ShownAmount): ShownAmount {
  return {
    of,
    shown(slots) {
      const { formula } = parseFormula(shown(slots), () => 'a name');
      return formula ? plainText(words.whole(arithmeticIn(formula))) : '';
    },
  };
}

export function withPlainSums(one: Happening): Happening {
  switch (one.did) {
    case 'let':
      return { ...one, step: { ...one.step, value: plainly(one.step.value) } };
    case 'apply':
      return { ...one, step: { ...one.step, times: plainly(one.step.times) } };
    case 'read':
      return { ...one, step: { ...one.step, row: one.step.row && plainly(one.step.row) } };
    default:
      return one;
  }
}
