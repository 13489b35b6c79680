import type { Formula, Operator } from '../../../rules/formulas/parse';
import { figure, type Words } from '../../../util/words';
import { joined, say, type Phrase } from './phrases';
import type { Term } from './terms';

// A formula in words. Common shapes read as English, and brackets keep any other exact.

/** How tightly a wording holds together. Set inside a tighter one, it needs brackets. */
export const GRIP = { clause: 0, phrase: 1, sum: 2, product: 3, word: 4 } as const;

interface Worded {
  words: Words;
  grip: number;
}

/** Each comparison, and its denial. */
const COMPARING: Partial<Record<Operator, readonly [string, string]>> = {
  '=': ['is', 'is not'],
  '<>': ['is not', 'is'],
  '<': ['is less than', 'is at least'],
  '<=': ['is at most', 'is more than'],
  '>': ['is more than', 'is at most'],
  '>=': ['is at least', 'is less than'],
};

const ZERO: Formula = { kind: 'number', value: 0 };

/** The operands of a formula, if it is that operation. */
export function operandsOf(formula: Formula, operator: Operator): Formula[] {
  return formula.kind === 'operation' && formula.operator === operator ? formula.of : [];
}

export function numberIn(formula: Formula | undefined): number | null {
  if (formula?.kind === 'number') return formula.value;
  const [negated] = formula ? operandsOf(formula, 'negate') : [];
  return negated?.kind === 'number' ? -negated.value : null;
}

function held({ words, grip }: Worded, needed: number): Phrase {
  return grip < needed ? say`(${words})` : say`${words}`;
}

export class FormulaWords {
  /** `idiomFor` gives the words for a whole operation, where there are better ones than its parts'. */
  constructor(
    readonly termFor: (name: string) => Term,
    private readonly idiomFor: (formula: Formula) => Phrase | null = () => null,
  ) {}

  /** Whether it is only ever 1 or 0. */
  isTest(formula: Formula): boolean {
    if (formula.kind === 'name') return this.termFor(formula.text).isTest ?? false;
    if (formula.kind === 'number') return false;
    return formula.operator in COMPARING || ['and', 'or', 'not'].includes(formula.operator);
  }

  isWhole(formula: Formula): boolean {
    if (formula.kind === 'number') return Number.isInteger(formula.value);
    if (formula.kind === 'name') return this.termFor(formula.text).isWhole;
    const { operator, of } = formula;
    if (this.isTest(formula) || operator === 'roundUp' || operator === 'roundDown') return true;
    return (
      operator !== '/' && of.slice(operator === 'if' ? 1 : 0).every((one) => this.isWhole(one))
    );
  }

  /** With its fractions kept. */
  exact(formula: Formula, needed: number = GRIP.clause): Phrase {
    return held(this.amount(formula), needed);
  }

  /** As a step takes it: rounded down, which is said only where there can be a fraction. */
  whole(formula: Formula, needed: number = GRIP.clause): Phrase {
    const rounded: Formula = { kind: 'operation', operator: 'roundDown', of: [formula] };
    return this.exact(this.isWhole(formula) ? formula : rounded, needed);
  }

  /** To follow "for each", or `null` if it does not read that way. */
  each(formula: Formula): Phrase | null {
    if (formula.kind !== 'name' || this.isTest(formula)) return null;
    const { each, amount, isWhole } = this.termFor(formula.text);
    return each ? say`${each}` : say`${!isWhole && 'full '}point of ${amount}`;
  }

  /** To follow "if". */
  test(formula: Formula, not = false): Phrase {
    return say`${this.condition(formula, not).words}`;
  }

  private condition(formula: Formula, not: boolean): Worded {
    const simple = (words: Words): Worded => ({ words, grip: GRIP.phrase });
    const holds = formula.kind === 'name' && this.termFor(formula.text).holds;
    if (holds) return simple(holds(not));
    if (formula.kind !== 'operation' || !this.isTest(formula)) {
      return simple(say`${this.exact(formula, GRIP.phrase)} is ${!not && 'not '}0`);
    }
    const { operator, of } = formula;
    const [left = ZERO, right = ZERO] = of;
    const verbs = COMPARING[operator];
    if (verbs) {
      const verb = verbs[Number(not)] ?? '';
      const term = left.kind === 'name' ? this.termFor(left.text) : null;
      const asked = `${verb} ${numberIn(right)}`;
      const isAny = ['is more than 0', 'is not 0', 'is at least 1'].includes(asked);
      const isNone = ['is at most 0', 'is 0', 'is less than 1'].includes(asked);
      if (term?.holds && (isAny || isNone) && (term.isTally ?? term.isTest)) {
        return simple(term.holds(isNone));
      }
      return simple(
        say`${this.exact(left, GRIP.phrase)} ${verb} ${this.exact(right, GRIP.phrase)}`,
      );
    }
    if (operator === 'not' || of.length === 1)
      return this.condition(left, not !== (operator === 'not'));
    const run = (one: Formula): Formula[] =>
      operandsOf(one, operator).length > 0 ? operandsOf(one, operator).flatMap(run) : [one];
    const parts = run(formula).map((one) => held(this.condition(one, not), GRIP.phrase));
    // To deny "both" is to say "either is not so", and the other way about.
    const conjunction = (operator === 'and') === not ? ' or ' : ' and ';
    return { words: joined(parts, conjunction), grip: GRIP.clause };
  }

  private amount(formula: Formula): Worded {
    if (formula.kind === 'number') return { words: figure(formula.value), grip: GRIP.word };
    if (this.isTest(formula)) {
      return { words: say`1 if ${this.test(formula)}, or else 0`, grip: GRIP.clause };
    }
    if (formula.kind === 'name')
      return { words: this.termFor(formula.text).amount, grip: GRIP.word };
    const idiom = this.idiomFor(formula);
    if (idiom) return { words: idiom, grip: GRIP.sum };
    const { operator, of } = formula;
    const [first = ZERO, second = ZERO, third = ZERO] = of;
    switch (operator) {
      case 'negate':
        return { words: say`−${this.exact(first, GRIP.word)}`, grip: GRIP.product };
      case 'roundUp':
      case 'roundDown': {
        const way = operator === 'roundUp' ? 'up' : 'down';
        return { words: say`${this.exact(first, GRIP.phrase)}, rounded ${way}`, grip: GRIP.clause };
      }
      case 'if': {
        const [then, otherwise] = [this.exact(second, GRIP.phrase), this.exact(third, GRIP.phrase)];
        return {
          words: say`${then} if ${this.test(first)}, or else ${otherwise}`,
          grip: GRIP.clause,
        };
      }
      case 'min':
      case 'max':
        return this.extreme(operator, of);
      case '+':
      case '-':
        return this.sum(operator, first, second);
      default:
        return this.product(operator, first, second);
    }
  }

  private extreme(operator: 'min' | 'max', of: readonly Formula[]): Worded {
    const [first = ZERO] = of;
    if (of.length === 1) return this.amount(first);
    const bound = of.length === 2 && of.find((one) => numberIn(one) !== null);
    if (bound) {
      const value = this.exact(of.find((one) => one !== bound) ?? first, GRIP.phrase);
      const limit = operator === 'min' ? 'at most' : 'at least';
      return { words: say`${value}, but ${limit} ${this.exact(bound)}`, grip: GRIP.clause };
    }
    const end = (operator === 'min' ? 'low' : 'high') + (of.length === 2 ? 'er' : 'est');
    const values = of.map((one) => this.exact(one, GRIP.word));
    return { words: say`the ${end} of ${joined(values, ', ', ' and ')}`, grip: GRIP.clause };
  }

  private sum(operator: '+' | '-', left: Formula, right: Formula): Worded {
    const [test, then, otherwise] = operandsOf(right, 'if');
    const bonus = test && then && numberIn(otherwise) === 0 && this.exact(then, GRIP.word);
    if (bonus || this.isTest(right)) {
      const change = say`${operator === '+' ? 'plus' : 'less'} ${bonus || '1'}`;
      const condition = this.test(bonus ? test : right);
      return {
        words: say`${this.exact(left, GRIP.sum)}, ${change} if ${condition}`,
        grip: GRIP.clause,
      };
    }
    const sign = operator === '+' ? '+' : '−';
    const words = say`${this.exact(left, GRIP.sum)} ${sign}\u00a0${this.exact(right, GRIP.product)}`;
    return { words, grip: GRIP.sum };
  }

  private product(operator: Operator, left: Formula, right: Formula): Worded {
    const scaled = (by: string, one: Formula): Worded => ({
      words: say`${by} ${this.exact(one, GRIP.word)}`,
      grip: GRIP.phrase,
    });
    if (numberIn(right) === 2) return scaled(operator === '*' ? 'twice' : 'half of', left);
    if (numberIn(left) === 2 && operator === '*') return scaled('twice', right);
    const sign = operator === '*' ? '×' : '÷';
    const words = say`${this.exact(left, GRIP.product)} ${sign}\u00a0${this.exact(right, GRIP.word)}`;
    return { words, grip: GRIP.product };
  }
}
