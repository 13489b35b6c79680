import type { Formula, Operator } from '../../../rules/formulas/parse';
import { figure, type Words } from '../../../util/words';
import { joined, say, together, type Phrase } from './phrases';
import { multipleIn, numberIn, operandsOf, partsOfSum, ZERO } from './shapes';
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

/** How each comparison reads before a number of things. */
const QUANTITIES: Record<string, string | undefined> = {
  is: 'exactly',
  'is less than': 'fewer than',
  'is at most': 'at most',
  'is more than': 'more than',
  'is at least': 'at least',
};

const SHARES: Record<string, string | undefined> = {
  '1.00': 'all',
  '0.75': 'three quarters',
  '0.67': 'two thirds',
  '0.50': 'half',
  '0.33': 'a third',
  '0.25': 'a quarter',
};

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
      const isAny = [
        'is more than 0',
        'is not 0',
        'is at least 1',
        ...(term?.isTest ? ['is 1'] : []),
      ].includes(asked);
      const isNone = [
        'is at most 0',
        'is 0',
        'is less than 1',
        ...(term?.isTest ? ['is not 1'] : []),
      ].includes(asked);
      if (term?.holds && (isAny || isNone) && (term.isTally ?? term.isTest)) {
        return simple(term.holds(isNone));
      }
      return simple(
        this.quantity(left, verb, right) ??
          say`${this.exact(left, GRIP.phrase)} ${verb} ${this.exact(right, GRIP.phrase)}`,
      );
    }
    if (operator === 'not' || of.length === 1)
      return this.condition(left, not !== (operator === 'not'));
    const isAll = (operator === 'and') !== not;
    const parts = this.conditions(formula, not, isAll).map((one) => held(one, GRIP.phrase));
    return { words: together(parts, isAll), grip: GRIP.clause };
  }

  /** The conditions of which `all` must hold, or else any. To deny "both" is to say "either is not so". */
  private conditions(formula: Formula, not: boolean, isAll: boolean): Worded[] {
    const [denied] = operandsOf(formula, 'not');
    if (denied) return this.conditions(denied, !not, isAll);
    const parts = operandsOf(formula, isAll === not ? 'or' : 'and');
    return parts.length > 0
      ? parts.flatMap((one) => this.conditions(one, not, isAll))
      : [this.condition(formula, not)];
  }

  /** `the side has lost at least 4 units`, or `at least half of its units`, where it reads that way. */
  private quantity(left: Formula, verb: string, right: Formula): string | null {
    const [part, whole, how] = [multipleIn(left), multipleIn(right), QUANTITIES[verb]];
    const term = part && this.termFor(part.name);
    if (!how || !term?.counts || !part) return null;
    const fixed = numberIn(right);
    if (fixed !== null)
      return part.by === 1 ? term.counts(`${how} ${figure(fixed)}`, fixed === 1) : null;
    const isLast =
      term.key === 'turn' && right.kind === 'name' && this.termFor(right.text).key === 'lastTurn';
    if (isLast && part.by === 1 && ['is', 'is at least'].includes(verb))
      return 'this is the last turn';
    if (!whole || !term.outOf || this.termFor(whole.name).key !== term.outOf) return null;
    const ratio = whole.by / part.by;
    const share = Number.isInteger(ratio * 12) ? SHARES[ratio.toFixed(2)] : undefined;
    const percent = Number.isInteger(ratio * 100) ? `${ratio * 100}%` : undefined;
    return (share ?? percent) ? term.counts(`${how} ${share ?? percent} of its`, false) : null;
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
        return this.sum(formula);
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

  /** How much a part of a sum adds and when, if it adds nothing otherwise. */
  private bonusIn(part: Formula): [amount: Words, test: Phrase] | null {
    if (this.isTest(part)) return ['1', this.test(part)];
    const [test, then, otherwise] = operandsOf(part, 'if');
    if (test && then && numberIn(otherwise) === 0)
      return [this.exact(then, GRIP.word), this.test(test)];
    const operands = [...operandsOf(part, '*'), ...operandsOf(part, 'min')];
    const [fixed, other] = [true, false].map((isFixed) =>
      operands.find((one) => (numberIn(one) !== null) === isFixed),
    );
    if (operands.length !== 2 || !fixed || !other) return null;
    const isBonus =
      operandsOf(part, '*').length > 0
        ? this.isTest(other)
        : numberIn(fixed) === 1 && other.kind === 'name' && this.termFor(other.text).isTally;
    return isBonus ? [this.exact(fixed, GRIP.word), this.test(other)] : null;
  }

  /** The plain parts come first, and then those that wait on a condition. */
  private sum(formula: Formula): Worded {
    const [[, first] = ['+', ZERO], ...rest] = partsOfSum(formula);
    const parts = rest.map(([sign, part]) => ({ sign, part, bonus: this.bonusIn(part) }));
    const plain = parts.flatMap(({ sign, part, bonus }) =>
      bonus ? [] : say` ${sign}\u00a0${this.exact(part, GRIP.product)}`,
    );
    const bonuses = parts.flatMap(({ sign, bonus }) =>
      bonus ? say`, ${sign === '+' ? 'plus' : 'less'} ${bonus[0]} if ${bonus[1]}` : [],
    );
    return {
      words: say`${this.exact(first, GRIP.sum)}${plain}${bonuses}`,
      grip: bonuses.length > 0 ? GRIP.clause : GRIP.sum,
    };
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
