import type { Formula, Operator } from '../../../rules/formulas/parse';

// The shapes of formula that have words of their own.

export const ZERO: Formula = { kind: 'number', value: 0 };

/** The operands of a formula, if it is that operation. */
export function operandsOf(formula: Formula, operator: Operator): Formula[] {
  return formula.kind === 'operation' && formula.operator === operator ? formula.of : [];
}

export function numberIn(formula: Formula | undefined): number | null {
  if (formula?.kind === 'number') return formula.value;
  const [negated] = formula ? operandsOf(formula, 'negate') : [];
  return negated?.kind === 'number' ? -negated.value : null;
}

/** A formula as one name times a number, if it is that. */
export function multipleIn(formula: Formula): { name: string; by: number } | null {
  if (formula.kind === 'name') return { name: formula.text, by: 1 };
  if (formula.kind === 'number' || !['*', '/'].includes(formula.operator)) return null;
  const [left = ZERO, right = ZERO] = formula.of;
  const isSwapped = formula.operator === '*' && left.kind === 'number';
  const [inner, factor] = [
    multipleIn(isSwapped ? right : left),
    numberIn(isSwapped ? left : right),
  ];
  if (!inner || !factor || factor < 0) return null;
  return { ...inner, by: formula.operator === '*' ? inner.by * factor : inner.by / factor };
}

/** Each thing that is added or taken away, in order. */
export function partsOfSum(formula: Formula): [sign: '+' | '−', part: Formula][] {
  const [left, right] = [...operandsOf(formula, '+'), ...operandsOf(formula, '-')];
  if (!left || !right) return [['+', formula]];
  return [...partsOfSum(left), [operandsOf(formula, '+').length > 0 ? '+' : '−', right]];
}
