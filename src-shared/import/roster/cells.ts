// What one cell of an army list says.
import { FACINGS, type Facing } from '../../grid/facing';
import { statValue } from '../../rules/schema/values';
import { parseLength } from '../../util/lengths';
import { folded, plainForm } from '../../util/words';

/** Empty, or one of the ways in which lists say that there is nothing. */
export function isBlank(cell: string): boolean {
  return /^(?:-*|n\/?a|none|nil|no)$/.test(folded(cell));
}

/** Also as a spreadsheet writes it: `4.0`, `4,00`, `+4`, `4E+00` or `'4`. */
export function wholeIn(cell: string): number | null {
  const text = plainForm(cell).replace(/^'|,00?$/g, '');
  // Three places after a point may be thousands, so `1.000` is not read.
  if (!/^\+?\d+(?:\.\d+)?(?:e\+\d+)?$/i.test(text) || /\.\d{3}$/.test(text)) return null;
  return Number.isInteger(Number(text)) ? Number(text) : null;
}

/** The 4 of `4+`, however it is spaced. */
export function rollIn(cell: string): number | null {
  const needs = /^(\d{1,2}) ?(?:\+|or (?:more|better))$/.exec(folded(cell))?.[1];
  return needs === undefined ? null : Number(needs);
}

/** A value of one of the ruleset's own stats, which may be `4+`, `−1`, `0,5` or `12"`. */
export function statIn(cell: string): number | undefined {
  const figures = /^'?([+-]?\d*[.,]?\d+) ?[+"”]?$/.exec(plainForm(cell))?.[1];
  return statValue.safeParse(Number(figures?.replace(',', '.'))).data;
}

/** In inches, from a length that names its unit, such as `12"` or `22,5 cm`. */
export function inchesIn(cell: string): number | null {
  const text = folded(cell).replace(/\+["”]|''|′′|“|\bin\.|zoll|pouces?$/, '"');
  return /\d$/.test(text) ? null : parseLength(text);
}

/** The unit that a heading such as `Move (cm)` or `Range in inches` gives its column. */
export function unitOfHeading(heading: string): string | undefined {
  const unit = /(?:[([, ] ?(cm|mm|in|inch|inches)|(["”]|′′))[)\]]?$/.exec(folded(heading));
  return unit ? (unit[1] ?? 'in') : undefined;
}

/** The first of two values, as in `4/2`, `6" (12")` or `-/14`, or the one before a footnote's star. */
export function firstOfTwo(cell: string): string | undefined {
  const pair = /^(?:- ?\/ ?(\d+)|(\d[^/(*]{0,8}?) ?(?:\/ ?[\d-][^/]{0,8}|\(\d[^)]{0,8}\)|\*+))$/;
  const found = pair.exec(plainForm(cell));
  return found?.[1] ?? found?.[2];
}

/** A value that is rolled for, or that a special rule gives: `2D6"`, `D3+1` or `*`. */
export function varies(cell: string): boolean {
  return /^(?:\*+|\?+|var(?:\.|ies|iable)?|special|(?:\d+ ?\+ ?)?\d*d\d+(?: ?[+-] ?\d+)?["”]?)$/.test(
    folded(cell),
  );
}

/** It holds a number of some kind, and no words but a unit of length. */
export function isFigure(cell: string): boolean {
  if (cell.length > 20) return false;
  const text = folded(cell).replace(/^[x×]|(?:[x×]|cm|mm|in|inch(?:es)?|pts?|e\+\d+)$/g, '');
  return /^\P{L}*$/u.test(text) && /\d/.test(text);
}

/** It could stand in a column of values. */
export function isValue(cell: string): boolean {
  return (
    cell.length < 20 &&
    (isFigure(cell) ||
      (varies(cell) && !/^\p{L}{2}/u.test(cell)) ||
      rollIn(cell) !== null ||
      /^-+$/.test(plainForm(cell)))
  );
}

/** `4 x Spearmen` and `Spearmen (x4)`, in a list with no column of counts. */
export function countedName(cell: string): { name: string; count: string } {
  const [, before, rest] = /^(\d+) ?[x×] +(.+)$/i.exec(cell) ?? [];
  if (before && rest) return { name: rest, count: before };
  const [, name, after] = /^(.*\S) \(?[x×] ?(\d+)\)?$/i.exec(cell) ?? [];
  return name && after ? { name, count: after } : { name: cell, count: '' };
}

export function facingIn(cell: string): Facing | undefined {
  const typed = folded(cell).replace(/[\s-]/g, '');
  const initials = (facing: Facing): string => facing.replace(/\B[a-z]/g, '');
  return FACINGS.find((facing) =>
    [facing, initials(facing)].some((one) => one.toLowerCase() === typed),
  );
}
