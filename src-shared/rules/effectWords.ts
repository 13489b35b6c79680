import { parseExpression } from '../dice/expression';
import { didYouMean } from '../util/nearest';
import { failAll, ok, type Problem, type Result } from '../util/result';
import { folded, listed, plainForm, quoted } from '../util/words';
import {
  directionIn,
  idNamed,
  isInQuotation,
  knowsDirections,
  OTHERS_WORDS,
  othersIn,
  sayingIn,
} from './directionWords';
import { describeEffects } from './schema/describeEffects';
import { GO_ENDINGS, OTHERS, SIMPLE_DIRECTIONS } from './schema/direction';
import {
  effectSchema,
  type DirectEffect,
  type Effect,
  type EffectNames,
  type PlainEffect,
} from './schema/effect';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER_WORD = new RegExp(`\\b(?:${NUMBERS.join('|')})\\b`, 'g');
const NOTHING = /^(?:-*|none|nil|nothing|miss(?:es|ed)?|no (?:effects?|result)|ne|n\/[ae]|[•·])$/;
const SEPARATOR = /(\s*(?:[+,;&\n]|\.\s|\band\b|\bthen\b|\bplus\b)\s*)/i;

/** The words at the start of a phrase that say which side suffers it. */
export const SIDE_WORDS =
  /^(?:the )?(attacker|defender|target|both(?: sides)?|each side|(?:unit|enemy)(?= ?:))s?\b[: ]*/i;

const POINTS = '(?:sps?|s\\.p|strength(?: points?)?|hits?|steps?|casualt(?:y|ies)|loss(?:es)?)';
const LOSSES = [
  new RegExp(`^(?:(?:loses?|takes?|suffers?|loss of) )?-? ?(\\d+) ?${POINTS}(?: los(?:s|ses|t))?$`),
  /^(?:loses?|sp(?: loss)?:?) ?-?(\d+)$/,
];
const SQUARES = '(?: ?\\(?(\\d+) ?(?:squares?|sq|hex(?:es)?|spaces?)?\\)?)?';
const RETIRE = new RegExp(
  `^(?:retire[sd]?|recoils?|falls? ?back|(?:push(?:ed)?|driven) back)${SQUARES}$`,
);
const RETREAT = new RegExp(`^retreat(?:s|ed)?${SQUARES}$`);
const REGAIN = new RegExp(`^(?:regains?|recovers?) (\\d+) ?${POINTS}$`);
const UNMARK = /^(?:removes?|clears?|(?:is )?no longer) (.+)$/;
const COUNTER_CHANGES = [
  /^(?<name>.+?) ?(?<sign>[+-]) ?(?<by>\d+)$/,
  /^(?<sign>-|loses? |spends? |gains? )(?<by>\d+) (?<name>.+)$/,
];
const ROLL_ON = /^(?:rolls?|tests?) on (.+)$/;
const DICE = /\b\d*d\d+(?: ?[+-] ?\d+)?/;
const STANDARD_WORDS = ['Retire', 'Retreat', 'Eliminated', 'Exchange', 'Advance', 'Fight again'];
const DIRECTION_WORDS = [
  ...Object.values(SIMPLE_DIRECTIONS),
  ...Object.values(GO_ENDINGS),
  'Extra move',
  'Arrive',
];

/** A dash, an empty cell, `No effect` and the like. */
export function meansNothing(text: string): boolean {
  return NOTHING.test(folded(text).replace(/\.$/, ''));
}

/** Lets `Disorder` stand for Disordered, and `Pin` for Pinned. */
function stem(word: string): string {
  return word.replace(/(?:ed|s)$/, '').replace(/(.)\1$/, '$1');
}

function markerNamed(words: string, { markers }: EffectNames): string | undefined {
  const bare = stem(words.replace(/^(?:is|becomes?|gains?) | marker$/g, ''));
  const marker =
    markers.find(({ name }) => folded(name) === words) ??
    markers.find(({ id, name }) => stem(folded(name)) === bare || id.toLowerCase() === words);
  return marker?.id;
}

function counterChange(words: string, { counters }: EffectNames): DirectEffect | null {
  for (const pattern of counters?.length ? COUNTER_CHANGES : []) {
    const { name = '', sign = '', by } = pattern.exec(words)?.groups ?? {};
    const counter = idNamed(name, counters);
    if (counter)
      return { kind: 'counter', counter, by: /^[+g]/.test(sign) ? Number(by) : 0 - Number(by) };
  }
  return null;
}

function inFigures(phrase: string): string {
  return phrase.replace(NUMBER_WORD, (word) => String(NUMBERS.indexOf(word) + 1));
}

function standardEffect(phrase: string): DirectEffect | null {
  const words = inFigures(phrase);
  const loss = LOSSES.map((pattern) => pattern.exec(words)).find((match) => match !== null);
  if (loss) return { kind: 'loss', sp: Number(loss[1]) };
  const retire = RETIRE.exec(words);
  if (retire) return { kind: 'retire', squares: Number(retire[1] ?? 1) };
  const retreat = RETREAT.exec(words);
  if (retreat) return { kind: 'retreat', squares: Number(retreat[1] ?? 1) };
  const regain = REGAIN.exec(words);
  if (regain) return { kind: 'regain', sp: Number(regain[1]) };
  if (/^(?:is )?(?:elim(?:inated?|ination)?|destroy(?:ed)?|killed)$/.test(words)) {
    return { kind: 'eliminate' };
  }
  if (/^(?:advances?|follows? up)$/.test(words)) return { kind: 'advance' };
  if (/^fights? again$/.test(words)) return { kind: 'fightAgain' };
  return /^exchanged?$/.test(words) ? { kind: 'exchange' } : null;
}

const withoutStop = (words: string): string => words.replace(/[.!]$/, '');

/** A marker's name comes first, so that no new effect takes a word from a ruleset that has it. */
function directEffect(phrase: string, names: EffectNames): DirectEffect | null {
  const words = withoutStop(phrase);
  const exactly = markerNamed(phrase, names);
  const other = exactly ? null : (counterChange(words, names) ?? standardEffect(words));
  if (other) return other;
  const marker = exactly ?? markerNamed(words, names);
  if (marker) return { kind: 'marker', marker };
  const shed = UNMARK.exec(words)?.[1];
  const removed = shed && markerNamed(shed, names);
  if (removed) return { kind: 'unmark', marker: removed };
  return directionIn(words, names) ?? directionIn(inFigures(words), names);
}

function plainEffect(phrase: string, names: EffectNames): PlainEffect | null {
  const others = othersIn(phrase, names);
  const effect = directEffect(others?.rest ?? phrase, names);
  return effect && others ? { kind: 'passedOn', to: others.to, effect } : effect;
}

/** `d3 SP` is read as `1 SP`, so many times over. */
function rolledEffect(words: string, names: EffectNames): Effect | null {
  const [dice] = DICE.exec(words) ?? [];
  const effect = dice && parseExpression(dice).ok && plainEffect(words.replace(dice, '1'), names);
  return effect && !('marker' in effect)
    ? { kind: 'rolled', dice: dice.replaceAll(' ', ''), effect }
    : null;
}

function rollOnEffect(words: string, { tables = [], procedures = [] }: EffectNames): Effect | null {
  const title = ROLL_ON.exec(words)?.[1];
  if (!title) return null;
  const titles = [title, title.replace(/^the /, ''), title.replace(/^the | table$/g, '')];
  const on = titles.map((one) => idNamed(one, [...tables, ...procedures])).find(Boolean);
  return on ? { kind: 'rollOn', on } : null;
}

/** `1 SP or Retire`. The effects of one option are joined by `with`. */
function choiceEffect(words: string, names: EffectNames): Effect | null {
  const options: PlainEffect[][] = [];
  for (const option of words.replace(/^either /, '').split(' or ')) {
    const whole = option === words ? null : plainEffect(option, names);
    const parts = meansNothing(option) ? [] : option.split(' with ');
    const effects = whole ? [whole] : parts.map((part) => plainEffect(part, names));
    if (!effects.every((effect) => effect !== null)) return null;
    options.push(effects);
  }
  return options.length > 1 ? { kind: 'choice', options } : null;
}

/** `phrase` is folded. */
function effectOf(phrase: string, names: EffectNames): Effect | null {
  const words = withoutStop(phrase);
  return (
    plainEffect(phrase, names) ??
    rollOnEffect(phrase, names) ??
    rollOnEffect(words, names) ??
    rolledEffect(words, names) ??
    choiceEffect(words, names)
  );
}

function unknownEffect(phrase: string, names: EffectNames, typed = phrase): Problem {
  const { markers, counters = [], tables = [], procedures = [] } = names;
  const unknown = `Unknown effect ${quoted(typed.trim())}.`;
  const title = ROLL_ON.exec(folded(phrase))?.[1];
  if (title) {
    const guess = didYouMean(
      title,
      [...tables, ...procedures].map(({ name }) => name),
    );
    return {
      code: 'misspelt-effect',
      message: `${unknown} No table or procedure has that name.${guess}`,
    };
  }
  const others = othersIn(phrase, names);
  if (others && !effectOf(folded(others.rest), names)) return unknownEffect(others.rest, names);
  if (others) {
    const message = `${unknown} Neither a choice nor a further roll can follow ${OTHERS[others.to]}.`;
    return { code: 'misspelt-effect', message };
  }
  const alternatives = folded(phrase).split(' or ');
  if (alternatives.length > 1 && alternatives.every((one) => effectOf(one, names))) {
    return {
      code: 'misspelt-effect',
      message: `${unknown} An option of a choice cannot roll dice.`,
    };
  }
  const slip = alternatives.find((one) => !effectOf(one, names) && !meansNothing(one));
  if (slip && alternatives.length > 1) {
    const { code, message } = unknownEffect(slip, names);
    // A cell of prose may hold an "or" too, so only a near miss is taken for an option.
    if (code === 'misspelt-effect') return { code, message };
  }
  const set = counters.find(({ name }) => folded(phrase).split(/ ?=/)[0] === folded(name));
  if (set && phrase.includes('=') && knowsDirections(names)) {
    const how = 'For a formula, use the step Set a counter.';
    return {
      code: 'misspelt-effect',
      message: `${unknown} A counter is set to a number or to dice. ${how}`,
    };
  }
  const words = [
    ...markers.map(({ name }) => name),
    ...STANDARD_WORDS,
    ...counters.map(({ name }) => `${name} −1`),
    ...(knowsDirections(names) ? DIRECTION_WORDS : []),
  ];
  const guess = /^-?\d+$/.test(phrase)
    ? ` Did you mean ${phrase.replace('-', '')} SP?`
    : didYouMean(phrase.replace(/\s*\d.*/, ''), words);
  if (guess) return { code: 'misspelt-effect', message: unknown + guess };
  const saying = knowsDirections(names) ? ' Put words for the players in quotation marks.' : '';
  const message = `${unknown} The effects are ${listed(['1 SP', ...words])}.${saying}`;
  return { code: 'unknown-effect', message };
}

/** Splits a list of effects, keeping whole one such as `Pinned and shaken` or `d3+1 SP`. */
export function splitEffects(
  text: string,
  names: EffectNames,
): { separator: string; phrase: string }[] {
  const pieces = text.split(SEPARATOR);
  const isOne = (words: string): boolean =>
    [...new Set([words, words.replace(SIDE_WORDS, '')])].some((one) => effectOf(one, names));
  const phrases: { separator: string; phrase: string }[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const joined = (more: number): string => pieces.slice(at, at + more + 1).join('');
    let extra =
      [6, 4, 2].find((more) => at + more < pieces.length && isOne(folded(joined(more)))) ?? 0;
    while (knowsDirections(names) && at + extra + 2 < pieces.length && isInQuotation(joined(extra)))
      extra += 2;
    phrases.push({ separator: pieces[at - 1] ?? '', phrase: joined(extra).trim() });
    at += extra;
  }
  return phrases.filter(({ phrase }) => phrase !== '');
}

/** A heading such as `Side:` is repeated before each phrase that it governs. */
export function effectPhrases(text: string, names: EffectNames): string[] {
  const plain = plainForm(text.replace(/[\r\n]+/g, ';'));
  let heading = '';
  return splitEffects(plain, names).map(({ phrase }) => {
    const others = othersIn(phrase, names);
    if (!others && !SIDE_WORDS.test(phrase)) return heading + phrase;
    heading = others ? `${OTHERS[others.to]}: ` : '';
    return phrase;
  });
}

/** Reads effects as authors write them, such as `1 SP loss, retire`, and reports every slip. */
export function parseEffects(text: string, names: EffectNames): Result<Effect[]> {
  const effects: Effect[] = [];
  const problems: Problem[] = [];
  for (const phrase of effectPhrases(text, names)) {
    const effect = sayingIn(phrase, names) ?? effectOf(folded(phrase), names);
    if (!effect) {
      // A slip is quoted as it was typed, and not in the plain form in which it was read.
      const typed = text.split(SEPARATOR, 40).find((piece) => plainForm(piece) === phrase);
      if (!meansNothing(withoutStop(phrase))) problems.push(unknownEffect(phrase, names, typed));
    } else if (effectSchema.safeParse(effect).success) effects.push(effect);
    else if (effect.kind !== 'loss' || effect.sp > 0) {
      problems.push({ code: 'limit', message: `The number in ${quoted(phrase)} is out of range.` });
    }
  }
  return problems.length > 0 ? failAll(problems) : ok(effects);
}

/** Each effect in its order, so that the words read back as the same list. */
export function makeEffects(effects: readonly Effect[], names: EffectNames): string {
  const each = effects.map((effect) => describeEffects([effect], names));
  // A heading such as `Side:` would govern whatever came after it.
  const isHeaded = (words: string): number => Number(OTHERS_WORDS.test(words));
  return each.sort((a, b) => isHeaded(a) - isHeaded(b)).join(' + ') || describeEffects([], names);
}
