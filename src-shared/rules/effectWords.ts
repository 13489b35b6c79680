import { didYouMean } from '../util/nearest';
import { type Problem, type Result, failAll, ok } from '../util/result';
import { folded, listed, plainForm, quoted } from '../util/words';
import { type Effect, describeEffects, effectSchema } from './schema/effect';

export type MarkerNames = readonly { id: string; name: string }[];

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER_WORD = new RegExp(`\\b(?:${NUMBERS.join('|')})\\b`, 'g');
const NOTHING = /^(?:-*|none|nil|nothing|miss(?:es|ed)?|no (?:effects?|result)|ne|n\/[ae]|[•·])$/;
const SEPARATOR = /(\s*(?:[+,;&\n]|\.\s|\band\b|\bthen\b|\bplus\b)\s*)/i;

/** The words at the start of a phrase that say which side suffers it. */
export const SIDE_WORDS =
  /^(?:the )?(attacker|defender|target|both(?: sides)?|each side)s?\b[: ]*/i;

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
const STANDARD_WORDS = ['Retire', 'Retreat', 'Eliminated', 'Exchange'];

/** A dash, an empty cell, `No effect` and the like. */
export function meansNothing(text: string): boolean {
  return NOTHING.test(folded(text).replace(/\.$/, ''));
}

/** Lets `Disorder` stand for Disordered, and `Pin` for Pinned. */
function stem(word: string): string {
  return word.replace(/(?:ed|s)$/, '').replace(/(.)\1$/, '$1');
}

function markerNamed(words: string, markers: MarkerNames): Effect | null {
  const bare = stem(words.replace(/^(?:is|becomes?|gains?) | marker$/g, ''));
  const marker =
    markers.find(({ name }) => folded(name) === words) ??
    markers.find(({ id, name }) => stem(folded(name)) === bare || id.toLowerCase() === words);
  return marker ? { kind: 'marker', marker: marker.id } : null;
}

function standardEffect(phrase: string): Effect | null {
  const words = phrase.replace(NUMBER_WORD, (word) => String(NUMBERS.indexOf(word) + 1));
  const loss = LOSSES.map((pattern) => pattern.exec(words)).find((match) => match !== null);
  if (loss) return { kind: 'loss', sp: Number(loss[1]) };
  const retire = RETIRE.exec(words);
  if (retire) return { kind: 'retire', squares: Number(retire[1] ?? 1) };
  const retreat = RETREAT.exec(words);
  if (retreat) return { kind: 'retreat', squares: Number(retreat[1] ?? 1) };
  if (/^(?:is )?(?:elim(?:inated?|ination)?|destroy(?:ed)?|killed)$/.test(words)) {
    return { kind: 'eliminate' };
  }
  return /^exchanged?$/.test(words) ? { kind: 'exchange' } : null;
}

function unknownEffect(phrase: string, markers: MarkerNames): Problem {
  const words = [...markers.map(({ name }) => name), ...STANDARD_WORDS];
  const unknown = `Unknown effect ${quoted(phrase)}.`;
  const guess = /^-?\d+$/.test(phrase)
    ? ` Did you mean ${phrase.replace('-', '')} SP?`
    : didYouMean(phrase.replace(/\s*\d.*/, ''), words);
  if (guess) return { code: 'misspelt-effect', message: unknown + guess };
  const message = `${unknown} The effects are ${listed(['1 SP', ...words])}.`;
  return { code: 'unknown-effect', message };
}

/** Splits a list of effects, keeping whole a marker's name such as `Pinned and shaken`. */
export function splitEffects(
  text: string,
  markers: MarkerNames,
): { separator: string; phrase: string }[] {
  const pieces = text.split(SEPARATOR);
  const names = new Set(markers.map(({ name }) => folded(name)));
  const isName = (words: string): boolean =>
    names.has(words) || names.has(words.replace(SIDE_WORDS, ''));
  const phrases: { separator: string; phrase: string }[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const joined = (more: number): string => pieces.slice(at, at + more + 1).join('');
    const extra = [6, 4, 2].find((more) => isName(folded(joined(more)))) ?? 0;
    phrases.push({ separator: pieces[at - 1] ?? '', phrase: joined(extra).trim() });
    at += extra;
  }
  return phrases.filter(({ phrase }) => phrase !== '');
}

export function effectPhrases(text: string, markers: MarkerNames): string[] {
  const plain = plainForm(text.replace(/[\r\n]+/g, ';'));
  return splitEffects(plain, markers).map(({ phrase }) => phrase);
}

/** Reads effects as authors write them, such as `1 SP loss, retire`, and reports every slip. */
export function parseEffects(text: string, markers: MarkerNames): Result<Effect[]> {
  const effects: Effect[] = [];
  const problems: Problem[] = [];
  for (const phrase of effectPhrases(text, markers)) {
    const words = folded(phrase).replace(/[.!]$/, '');
    const effect =
      markerNamed(folded(phrase), markers) ?? standardEffect(words) ?? markerNamed(words, markers);
    if (!effect) {
      if (!meansNothing(words)) problems.push(unknownEffect(phrase, markers));
    } else if (effectSchema.safeParse(effect).success) effects.push(effect);
    else if (effect.kind !== 'loss' || effect.sp > 0) {
      problems.push({ code: 'limit', message: `The number in ${quoted(phrase)} is out of range.` });
    }
  }
  return problems.length > 0 ? failAll(problems) : ok(effects);
}

/** Each effect in its order, so that the words read back as the same list. */
export function makeEffects(effects: readonly Effect[], markers: MarkerNames): string {
  const each = effects.map((effect) => describeEffects([effect], markers));
  return each.join(' + ') || describeEffects([], markers);
}
