import { figure } from '../../util/words';
import type { Formula, Operator } from './parse';

/** A formula made ready to work out, from wherever its names are kept. */
export type Calculation<From> = (from: From) => number;

/** More than any error of floating point, so that 0.1 * 30 is 3 when it is rounded or compared. */
const SLACK = 1e-9;
const LARGEST = 1e9;

/** As a step takes a formula's result: a whole number, and one small enough to count with. */
export function roundedDown(value: number): number {
  return Math.max(-LARGEST, Math.min(LARGEST, Math.floor(value + SLACK))) || 0;
}

export function isTrue(value: number): boolean {
  return Math.abs(value) > SLACK;
}

const OF_ONE = {
  not: (a) => Number(!isTrue(a)),
  negate: (a) => -a,
  roundDown: roundedDown,
  roundUp: (a) => -roundedDown(-a),
} satisfies Partial<Record<Operator, (a: number) => number>>;

const OF_TWO: Record<
  Exclude<Operator, keyof typeof OF_ONE | 'if'>,
  (a: number, b: number) => number
> = {
  or: (a, b) => Number(isTrue(a) || isTrue(b)),
  and: (a, b) => Number(isTrue(a) && isTrue(b)),
  '=': (a, b) => Number(!isTrue(a - b)),
  '<>': (a, b) => Number(isTrue(a - b)),
  '<': (a, b) => Number(a < b - SLACK),
  '<=': (a, b) => Number(a <= b + SLACK),
  '>': (a, b) => Number(a > b + SLACK),
  '>=': (a, b) => Number(a >= b - SLACK),
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (isTrue(b) ? a / b : 0),
  min: Math.min,
  max: Math.max,
};

const nothing = (): number => 0;

/** `valueOf` is asked once for each name, so that working the formula out looks nothing up. */
export function calculationOf<From>(
  formula: Formula,
  valueOf: (name: string) => Calculation<From>,
): Calculation<From> {
  if (formula.kind === 'name') return valueOf(formula.text);
  if (formula.kind === 'number') return () => formula.value;
  const { operator } = formula;
  const [first = nothing, ...rest] = formula.of.map((one) => calculationOf(one, valueOf));
  switch (operator) {
    case 'if': {
      const [then = nothing, otherwise = nothing] = rest;
      return (from) => (isTrue(first(from)) ? then(from) : otherwise(from));
    }
    case 'not':
    case 'negate':
    case 'roundDown':
    case 'roundUp': {
      const work = OF_ONE[operator];
      return (from) => work(first(from));
    }
    default: {
      const work = OF_TWO[operator];
      // With one value, `and(3)` must still give 1.
      const others = rest.length > 0 ? rest : [first];
      return others.reduce((left, right) => (from) => work(left(from), right(from)), first);
    }
  }
}

/** To two places at most, with a true minus sign. */
export function describeAmount(value: number): string {
  return figure(Math.round(value * 100) / 100 + 0);
}
