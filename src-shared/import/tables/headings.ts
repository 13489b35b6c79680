import { diceNamedIn, parseExpression } from '../../dice/expression';
import { type Span, parseSpan } from '../../dice/span';
import { folded, plainForm } from '../../util/words';
import { pairsBehindDate } from './dates';

/** A row's label as a span, also where a spreadsheet has written 12 as `12,0` or `1.2E+01`. */
export function spanOfLabel(text: string): Span | null {
  if (text.length > 60) return null;
  const plain = plainForm(text)
    .replace(/[*†‡:]+$/, '')
    .replace(/,0+$/, '');
  return parseSpan(/^[+-]?[\d.]+e[+-]?\d+$/i.test(plain) ? String(Number(plain)) : plain);
}

/** Whether a cell could be a row's target or roll. */
export function isKey(text: string): boolean {
  return text !== '' && (spanOfLabel(text) !== null || pairsBehindDate(text) !== null);
}

const bare = (heading: string): string => folded(heading).replace(/ ?[([].*|[ #:.]+$/g, '');

export function isTargetHeading(heading: string): boolean {
  return /^(?:tn|(?!.*\b(?:on|to|of|the)\b)(?:.* )?targets?(?:[ _]?(?:numbers?|no|num|score|total|sum|value))?)$/.test(
    bare(heading),
  );
}

export function isRollHeading(heading: string): boolean {
  const words = bare(heading);
  const named = /^(?:\S+ ){0,2}(?:rolls?|dice|die|throw)(?: (?:result|score|total))?$/.test(words);
  return named || (heading.split(' ').length <= 4 && diceNamedIn(heading) !== '');
}

export function isKeyHeading(heading: string): boolean {
  return (
    heading !== '' &&
    heading.length <= 200 &&
    (isTargetHeading(heading) ||
      isRollHeading(heading) ||
      parseExpression(heading).ok ||
      /^(?:score|total|sum|range|at least|up to|from|min|minimum|low)$/.test(bare(heading)))
  );
}

/** The second of two columns that give a row's ends, as in `From, To`. */
export function isUpperHeading(heading: string): boolean {
  return /^(?:to|max|maximum|high)$/.test(bare(heading));
}

export function isResultHeading(heading: string): boolean {
  return /\b(?:results?|effects?|outcomes?)\b/.test(folded(heading));
}

export function isLossHeading(heading: string): boolean {
  return /^(?:sps?(?: loss(?:es)?| lost)?|loss(?:es)?|hits|casualties)$/.test(bare(heading));
}

export function isRemarkHeading(heading: string): boolean {
  return /^(?:notes?|remarks?|comments?|page|source)$/.test(bare(heading));
}

/** `Melee` from `Melee Target #`, and `Weather` from `Weather (d6)`. */
export function nameInHeading(heading: string): string {
  const name = /^(?:#+ )?(.+?)[\s:–-]+(?:target\b|roll\b|\(\d*d\d+\))/i.exec(heading)?.[1] ?? '';
  return /^(?:roll|result|score|total|die|dice|modified|net|final|group|min|minimum|\d*d\d+)$/i.test(
    name,
  )
    ? ''
    : name;
}
