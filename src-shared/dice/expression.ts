import { LIMITS } from '../util/limits';
import { sum } from '../util/lists';
import { memoize } from '../util/memoize';
import { type Failure, type Result, fail, ok, unwrap } from '../util/result';
import { folded, plainForm, quoted } from '../util/words';
import type { Rolling } from './roll';

/** Dice of one kind, added up and then multiplied. */
export interface DiceTerm {
  count: number;
  faces: number;
  /** Negative for dice that are taken away. */
  times: number;
  /** The dice are read as tens and units, as in `d66`, and not added. */
  digits: boolean;
}

export interface DiceExpression {
  terms: DiceTerm[];
  bonus: number;
}

export interface RolledExpression {
  /** One entry for each term. */
  rolls: { faces: number; dice: number[] }[];
  total: number;
}

const MOST_DICE = 100;
const LARGEST_TOTAL = 1_000_000;
const MOST_TOTALS = 20_000;

/** `W6` is how German rules write a d6. */
const TERM = /^(?:(\d+)[x*])?(\d*)[dw](\d+|%)(?:[x*](\d+))?$/;

function readTerm(text: string, sign: number): DiceTerm | null {
  const match = TERM.exec(text);
  if (!match) return null;
  const [, before = '1', written, size = '', after = '1'] = match;
  const count = Number(written || '1');
  const times = sign * Number(before) * Number(after);
  if (/^6{2,3}$/.test(size)) {
    return count === 1 ? { count: size.length, faces: 6, times, digits: true } : null;
  }
  return { count, faces: size === '%' || size === '00' ? 100 : Number(size), times, digits: false };
}

/** A term's dice as one number, before it is multiplied. */
function readDice({ digits }: DiceTerm, dice: readonly number[]): number {
  return digits ? dice.reduce((number, die) => number * 10 + die, 0) : sum(dice);
}

function termEnds(term: DiceTerm): number[] {
  return [1, term.faces].map((face) => readDice(term, new Array<number>(term.count).fill(face)));
}

/** The lowest and highest totals that can be rolled. */
export function expressionRange({ terms, bonus }: DiceExpression): { least: number; most: number } {
  const ends = terms.map((term) => termEnds(term).map((end) => end * term.times));
  return {
    least: bonus + sum(ends.map((pair) => Math.min(...pair))),
    most: bonus + sum(ends.map((pair) => Math.max(...pair))),
  };
}

function refuseExpression(expression: DiceExpression, text: string): Failure | null {
  const { terms } = expression;
  const refuse = (cause: string, code = 'limit'): Failure => fail(code, `${quoted(text)} ${cause}`);
  if (terms.length === 0 || terms.some(({ count, faces, times }) => count * faces * times === 0)) {
    return refuse('rolls no dice. Write them like 2d6 or d10+1.', 'bad-dice');
  }
  if (terms.some(({ faces }) => faces > LIMITS.dieFaces)) {
    return refuse(`has too large a die. The limit is a d${LIMITS.dieFaces}.`);
  }
  if (sum(terms.map(({ count }) => count)) > MOST_DICE) {
    return refuse(`has too many dice. The limit is ${MOST_DICE}.`);
  }
  const { least, most } = expressionRange(expression);
  if (!(Math.max(-least, most) <= LARGEST_TOTAL)) {
    return refuse('rolls too high. The limit is a total of 1,000,000.');
  }
  const ways = terms.map(termEnds).reduce((all, [low = 0, high = 0]) => all * (high - low + 1), 1);
  if (Math.min(ways, most - least) <= MOST_TOTALS) return null;
  return refuse('can roll too many different totals. The limit is 20,000.');
}

/** Reads `2d6`, `d10`, `1d6+1`, `3d6×10`, `d%`, `d66` or `d6−d6`, in any case and spacing. */
export function parseExpression(text: string): Result<DiceExpression> {
  const tidy = folded(text)
    .replace(/×/g, 'x')
    .replace(/(?<!\d) | (?!\d)/g, '');
  if (tidy === '') return fail('bad-dice', 'No dice are named. Write them like 2d6 or d10+1.');
  const expression: DiceExpression = { terms: [], bonus: 0 };
  for (const signedPart of tidy.split(/(?=[+-])/)) {
    const sign = signedPart.startsWith('-') ? -1 : 1;
    const part = signedPart.replace(/^[+-]/, '');
    const term = readTerm(part, sign);
    if (term) expression.terms.push(term);
    else if (/^\d+$/.test(part)) expression.bonus += sign * Number(part);
    else {
      const forms = '2d6, d10+1, 3d6×10, d% or d66';
      return fail('bad-dice', `${quoted(text)} is not a roll of dice. Write it like ${forms}.`);
    }
  }
  return refuseExpression(expression, text) ?? ok(expression);
}

/** The dice of a table that has passed its checks. */
export const diceOf = memoize(({ dice }: { dice: string }) => unwrap(parseExpression(dice)));

export function makeExpression({ terms, bonus }: DiceExpression): string {
  const parts = terms.map(({ count, faces, times, digits }) => {
    const dice = digits ? `d${String(faces).repeat(count)}` : `${count}d${faces}`;
    return `${times < 0 ? '−' : '+'}${dice}${Math.abs(times) === 1 ? '' : `×${Math.abs(times)}`}`;
  });
  if (bonus !== 0) parts.push(bonus < 0 ? `−${-bonus}` : `+${bonus}`);
  return parts.join('').replace(/^\+/, '');
}

/** Asks for each term's dice in turn. */
export function* rollExpression(
  { terms, bonus }: DiceExpression,
  who: string,
  purpose: string,
): Rolling<RolledExpression> {
  const rolled: RolledExpression = { rolls: [], total: bonus };
  for (const term of terms) {
    const { count, faces } = term;
    const dice = yield { kind: 'dice', id: purpose, who, purpose, count, faces };
    rolled.rolls.push({ faces, dice });
    rolled.total += term.times * readDice(term, dice);
  }
  return rolled;
}

/** The dice named in a heading or sentence, such as `Roll (2D6)`; empty if there are none. */
export function diceNamedIn(text: string): string {
  if (parseExpression(text).ok) return text;
  const pattern = /(?<![\p{L}\d])\d*[dw](?:\d+|%)(?: ?[x×*+-] ?\d+(?![\dd]))*(?![\p{L}\d/])/iu;
  const dice = parseExpression(pattern.exec(plainForm(text))?.[0] ?? '');
  return dice.ok ? makeExpression(dice.value) : '';
}
