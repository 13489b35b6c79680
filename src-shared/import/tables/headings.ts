import { diceNamedIn, parseExpression } from '../../dice/expression';
import { parseSpan, type Span } from '../../dice/span';
import { folded, plainForm } from '../../util/words';

/** How the months begin in English, German, French, Spanish, Italian, Dutch and Polish. */
const MONTHS = [
  'jan|jän|ene|gen|sty',
  'feb|fév|lut',
  'mar|mär|mrz|mrt',
  'apr|avr|abr|kwi',
  'may|mai|mag|mei|maj',
  'jun|juin|giu|cze',
  'jul|juil|lug|lip',
  'aug|aoû|ago|sie',
  'sep|set|wrz',
  'oct|okt|ott|paź',
  'nov|lis',
  'dec|dez|déc|dic|gru',
].map((starts) => new RegExp(`^(?:${starts})(?:[a-z]?|(?:r?uary|ch|il|ust|tember|ober|ember))$`));

const TIME = /[ t]\d\d?:\d\d.*$/;

/**
 * The pairs of numbers, lower first, that a spreadsheet could have turned into this date: it takes
 * 2-5 for a day and a month, and 11-20 for a month and a year. `null` if the text is no date.
 */
export function pairsBehindDate(text: string): [number, number][] | null {
  if (text.length > 30) return null;
  const parts = folded(text)
    .replace(TIME, '')
    .replace(/\.$/, '')
    .split(/[-/., ]+/);
  const named = parts.map((part) => MONTHS.findIndex((month) => month.test(part)) + 1);
  const numbers = parts.map((part, at) => (/^\d+$/.test(part) ? Number(part) : named[at] || NaN));
  if (numbers.some(Number.isNaN)) return null;
  const months = named.filter((month) => month > 0).length;
  const [first = 0, second = 0, third = 0] = numbers;
  const rising = (a: number, b: number): [number, number] => (a < b ? [a, b] : [b, a]);
  if (parts.length === 2 && months === 1) return [rising(first % 100, second % 100)];

  const hasYear = /\b(?:19|20)\d\d\b|^\d\d?([/.])\d\d?\1[2-9]\d$/.test(text) || months === 1;
  if (parts.length !== 3 || !hasYear) return null;
  const [a, b, year] = first > 31 ? [second, third, first] : [first, second, third];
  const [low, high] = rising(a, b);
  if (low < 1 || low > 12 || high > 31) return null;
  const monthAndYear = low === 1 && high <= 12 && year % 100 > high;
  return monthAndYear
    ? [
        [low, high],
        [high, year % 100],
      ]
    : [[low, high]];
}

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

/** A heading without what is in brackets, its case or its last stop. */
export const bare = (heading: string): string => folded(heading).replace(/ ?[([].*|[ #:.]+$/g, '');

export function isTargetHeading(heading: string): boolean {
  return /^(?:tn|(?!.*\b(?:on|to|of|the)\b)(?:.* )?targets?(?:[ _]?(?:numbers?|no|num|score|total|sum|value))?)$/.test(
    bare(heading),
  );
}

/** `2d` and `3D+1` count the dice, and leave their faces unsaid. */
export const BARE_DICE = /(?<![\p{L}\d])([1-9]\d?) ?(?:[dw]|dice)(?![\p{L}\d%])( ?[+-] ?\d+)?/iu;

/** Whether a short heading names dice. `D1` is a code, since no die has one face. */
export function namesDice(heading: string): boolean {
  const isShort = heading.split(' ').length <= 4 || parseExpression(heading).ok;
  return (
    isShort && !/^d1$/i.test(heading) && (diceNamedIn(heading) !== '' || BARE_DICE.test(heading))
  );
}

export function isRollHeading(heading: string): boolean {
  const words = bare(heading);
  const named = /^(?:\S+ ){0,2}(?:rolls?|dice|die|throw)(?: (?:result|score|total))?$/.test(words);
  return named || namesDice(heading);
}

export function isKeyHeading(heading: string): boolean {
  return (
    heading !== '' &&
    heading.length <= 200 &&
    (isTargetHeading(heading) ||
      isRollHeading(heading) ||
      /^(?:score|total|sum|range|at least|up to|from|min|minimum|low)$/.test(bare(heading)))
  );
}

/** What picks a table's column, as against its row. */
export function isColumnsHeading(heading: string): boolean {
  return /^(?:\S+ ){0,2}(?:odds|ratios?|diff(?:erences?|erentials?)?|strengths?|factors?|firepower|columns?)$/.test(
    bare(heading),
  );
}

/** Over the names in a list of units or of their arms. */
export function isUnitHeading(heading: string): boolean {
  return /^(?:unit|troop|weapon|model|vehicle|ship)s?(?: (?:type|name))?$/.test(bare(heading));
}

/** Over the score that each thing in a list needs: `D6 needed`, `To hit` or `Save`. */
export function isNeededHeading(heading: string): boolean {
  return /\b(?:need(?:s|ed)?|require[sd]?|req|saves?|saving|succe\w+|pass(?:es)?|hits? on|(?<!up )to \p{L}+)\b/u.test(
    folded(heading),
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
