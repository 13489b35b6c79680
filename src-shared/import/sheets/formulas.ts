/**
 * Where a spreadsheet could start a formula: at the start of a cell, or after a semicolon or tab,
 * at which some locales split the line whatever the file's own separator.
 */
const START = '(^|[;\\t])';
const FORMULA = "(?='*[=+\\-@＝＋－＠])";
const UNGUARDED = new RegExp(START + FORMULA, 'g');
const GUARDED = new RegExp(`${START}'${FORMULA}`, 'g');

/** An apostrophe makes a spreadsheet take the rest as text. */
export function guardFormula(text: string): string {
  return text.replace(UNGUARDED, "$1'");
}

/** Also undoes `="2-5"` and `'2-5`, with which authors keep a range from becoming a date. */
export function unguardFormula(text: string): string {
  const wrapped = /^="([^"]*)"$/.exec(text) ?? /^'(\d+[-/:]\d+)$/.exec(text);
  return wrapped?.[1] ?? text.replace(GUARDED, '$1');
}
