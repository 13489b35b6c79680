import { plainForm } from '../util/words';
import { makeExpression, parseExpression } from './expression';

/** The dice named in a heading or sentence, such as `Roll (2D6)`; empty if there are none. */
export function diceNamedIn(text: string): string {
  if (parseExpression(text).ok) return text;
  const pattern = /(?<![\p{L}\d])\d*[dw](?:\d+|%)(?: ?[x×*+-] ?\d+(?![\dd]))*(?![\p{L}\d/])/iu;
  const dice = parseExpression(pattern.exec(plainForm(text))?.[0] ?? '');
  return dice.ok ? makeExpression(dice.value) : '';
}
