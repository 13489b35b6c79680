import { didYouMean } from '../../util/nearest';
import { listed, quoted } from '../../util/words';

// Formulas are written as in a spreadsheet. They are parsed into a tree, and never run as code.

export const LONGEST_FORMULA = 500;

/** The fewest and the most values that each function takes. */
export const FUNCTIONS = {
  min: [1, Infinity],
  max: [1, Infinity],
  roundUp: [1, 1],
  roundDown: [1, 1],
  if: [3, 3],
  and: [1, Infinity],
  or: [1, Infinity],
} as const;

/** The operators that stand between two values, from the loosest to the tightest. */
const LEVELS = [
  ['or'],
  ['and'],
  ['=', '<>', '<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/'],
] as const;
/** `not` binds more loosely than this level, and more tightly than the one before. */
const COMPARING = 2;

export type Operator = keyof typeof FUNCTIONS | (typeof LEVELS)[number][number] | 'not' | 'negate';

/** Where something stands in a formula's text, counting characters from 0. */
export interface Stretch {
  from: number;
  to: number;
}

export type NameInFormula = { kind: 'name'; text: string } & Stretch;

export type Formula =
  | { kind: 'number'; value: number }
  | NameInFormula
  | { kind: 'operation'; operator: Operator; of: Formula[] };

export interface Slip extends Stretch {
  code: 'bad-formula' | 'unknown-name' | 'limit';
  message: string;
}

/** Why a formula cannot use a name, or `null` if it can. */
export type Scope = (name: string) => string | null;

interface Token extends Stretch {
  kind: 'number' | 'word' | 'sign';
  text: string;
}

/** Other ways in which people and word processors write the signs. */
const SPELLINGS: Record<string, string | undefined> = {
  ...{ '×': '*', '÷': '/', '−': '-', '–': '-', ';': ',' },
  ...{ '==': '=', '!=': '<>', '≠': '<>', '≤': '<=', '=<': '<=', '≥': '>=', '=>': '>=' },
};

const TOKEN =
  /(?<number>\d+\.?\d*|\.\d+)|(?<word>[\p{L}_][\p{L}\p{M}\p{N}_.]*(?:-[\p{L}\p{M}\p{N}_]+)*)|[<>=!]=|<>|=[<>]|\S/gu;

/** A name may hold hyphens, as in `to-hit`, but in `hits-saved` the hyphen is a minus. */
function nameAtStartOf(word: string, scope: Scope): string {
  const pieces = word.split('-');
  const [first = word, second] = pieces;
  if (second === undefined) return word;
  const isValue = (text: string): boolean => /^\d+$/.test(text) || scope(text) === null;
  if (isValue(first) && isValue(second)) return first;
  const runs = pieces.map((_, at) => pieces.slice(0, at + 1).join('-'));
  return runs.findLast(isValue) ?? first;
}

function tokensOf(source: string, scope: Scope): Token[] {
  const tokens: Token[] = [];
  const pattern = new RegExp(TOKEN);
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const { number, word } = match.groups ?? {};
    const written = word ? nameAtStartOf(word, scope) : match[0];
    const [from, to] = [match.index, match.index + written.length];
    if (word) tokens.push({ kind: 'word', text: written, from, to });
    else
      tokens.push({
        kind: number ? 'number' : 'sign',
        text: SPELLINGS[written] ?? written,
        from,
        to,
      });
    pattern.lastIndex = to;
  }
  return tokens;
}

class Stopped extends Error {
  constructor(readonly slip: Slip) {
    super(slip.message);
  }
}

function stop({ from, to }: Stretch, message: string, code: Slip['code'] = 'bad-formula'): never {
  throw new Stopped({ code, message, from, to });
}

function operation(operator: Operator, ...of: Formula[]): Formula {
  return { kind: 'operation', operator, of };
}

class Parser {
  private at = 0;

  constructor(
    private readonly tokens: Token[],
    private readonly scope: Scope,
  ) {}

  whole(): Formula {
    // A spreadsheet's formulas begin with an equals sign.
    this.take(['=']);
    const formula = this.level(0);
    this.expectEnd();
    return formula;
  }

  private take<Text extends string>(texts: readonly Text[]): Text | undefined {
    const taken = texts.find((text) => text === this.tokens[this.at]?.text.toLowerCase());
    if (taken) this.at++;
    return taken;
  }

  /** The formula must end here or, within `bracket`, close it. */
  private expectEnd(bracket?: Token): void {
    const [last, next] = [this.tokens[this.at - 1], this.tokens[this.at]];
    if (!next) return bracket && stop(bracket, 'This bracket is never closed.');
    if (bracket && this.take([')'])) return;
    if (next.text === ')') stop(next, 'This bracket was never opened.');
    if (next.text === ',')
      stop(next, 'A comma only parts a function’s values. Write a half as 0.5.');
    if (next.kind === 'sign' && next.text !== '(')
      stop(next, `A formula cannot hold ${quoted(next.text)}.`);
    if (/^d\d+$/i.test(next.text))
      stop(next, 'A formula cannot roll dice. Roll them in a step of their own.');
    stop(
      next,
      `Something such as + or * is missing between ${quoted(last?.text ?? '')} and ${quoted(next.text)}.`,
    );
  }

  private level(depth: number): Formula {
    if (depth === COMPARING && this.take(['not'])) return operation('not', this.level(depth));
    const operators = LEVELS[depth];
    if (!operators) return this.value();
    let formula = this.level(depth + 1);
    for (let operator = this.take(operators); operator; operator = this.take(operators)) {
      formula = operation(operator, formula, this.level(depth + 1));
    }
    return formula;
  }

  private value(): Formula {
    const sign = this.take(['-', '+']);
    if (sign) return sign === '-' ? operation('negate', this.value()) : this.value();
    const [last, token] = [this.tokens[this.at - 1], this.tokens[this.at++]];
    if (!token) {
      if (!last) stop({ from: 0, to: 0 }, 'Type a number or a formula.');
      stop(last, `A number or a name is missing after ${quoted(last.text)}.`);
    }
    if (token.kind === 'number') return { kind: 'number', value: Number(token.text) };
    if (token.kind === 'word') return this.word(token);
    if (token.text !== '(')
      stop(token, `A number or a name should stand where ${quoted(token.text)} does.`);
    const inner = this.level(0);
    this.expectEnd(token);
    return inner;
  }

  private word(token: Token): Formula {
    const { text, from, to } = token;
    const word = text.toLowerCase();
    const next = this.tokens[this.at];
    if (word === 'not') stop(token, 'Put "not" and what it denies in brackets: (not …).');
    if (next?.text === '(') return this.call(token, next);
    if (word === 'true' || word === 'false')
      return { kind: 'number', value: Number(word === 'true') };
    if (word === 'and' || word === 'or')
      stop(token, `A number or a name is missing before ${quoted(text)}.`);
    this.refuseSpacedName(token);
    const objection = this.scope(text);
    return objection === null
      ? { kind: 'name', text, from, to }
      : stop(token, objection, 'unknown-name');
  }

  /** A stat is shown as Armour save, so that is how an author first types it. */
  private refuseSpacedName(first: Token): void {
    let name = first.text;
    for (const { kind, text, to } of this.tokens.slice(this.at)) {
      if (kind === 'sign' || /^(?:and|or|not)$/i.test(text)) return;
      name += text.charAt(0).toUpperCase() + text.slice(1);
      if (this.scope(name) === null)
        stop({ from: first.from, to }, `A name in a formula has no spaces. Write ${name}.`);
    }
  }

  private call(token: Token, bracket: Token): Formula {
    const names = Object.keys(FUNCTIONS) as (keyof typeof FUNCTIONS)[];
    const name = names.find((one) => nameKey(one) === nameKey(token.text));
    if (!name) {
      const advice = didYouMean(token.text, names) || ` The functions are ${listed(names)}.`;
      stop(token, `${quoted(token.text)} is not a function.${advice}`);
    }
    this.at++;
    const of = [this.level(0)];
    while (this.take([','])) of.push(this.level(0));
    this.expectEnd(bracket);
    const [fewest, most] = FUNCTIONS[name];
    if (of.length >= fewest && of.length <= most) return operation(name, ...of);
    const takes = name === 'if' ? 'three values: if(test, then, otherwise)' : 'one value';
    stop(token, `${quoted(name)} takes ${takes}.`);
  }
}

/** What names are compared by: `to-hit`, `To hit` and `toHit` are one name. */
export function nameKey(name: string): string {
  if (/^[a-z\d]*$/.test(name)) return name;
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

export function parseFormula(
  source: string | number,
  scope: Scope,
): { formula: Formula; slip?: undefined } | { formula?: undefined; slip: Slip } {
  if (typeof source === 'number') return { formula: { kind: 'number', value: source } };
  if (source.length > LONGEST_FORMULA) {
    const message = `That is ${source.length} characters. The limit for a formula is ${LONGEST_FORMULA}.`;
    return { slip: { code: 'limit', message, from: LONGEST_FORMULA, to: source.length } };
  }
  try {
    return { formula: new Parser(tokensOf(source, scope), scope).whole() };
  } catch (error) {
    if (error instanceof Stopped) return { slip: error.slip };
    throw error;
  }
}

/** In the order in which they are written. */
export function namesIn(formula: Formula): NameInFormula[] {
  if (formula.kind === 'operation') return formula.of.flatMap(namesIn);
  return formula.kind === 'name' ? [formula] : [];
}

/** Every word that stands where a name could, in a formula that need not be sound. */
export function wordsIn(source: string, scope: Scope): ({ text: string } & Stretch)[] {
  const tokens = tokensOf(source, scope);
  return tokens.filter(({ kind }, at) => kind === 'word' && tokens[at + 1]?.text !== '(');
}
