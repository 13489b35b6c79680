import { readCell } from '../combat/cells';
import { SIDE_WORDS, parseEffects, splitEffects } from '../rules/effectWords';
import {
  allInputs,
  inCamelCase,
  spellingOf,
  type FormulaNames,
  type Input,
} from '../rules/formulas/inputs';
import { nameKey, type Stretch } from '../rules/formulas/parse';
import type { EffectNames } from '../rules/schema/effect';
import type { NamedList } from '../rules/schema/fields';
import { groupedBy } from '../util/lists';
import { memoize } from '../util/memoize';
import { folded } from '../util/words';

// What a field offers while a formula, or a list of effects, is being typed.

export interface Offer {
  text: string;
  /** What it is, in a few words. */
  detail: string;
}

/** Any of the offers may take the place of this stretch of the text. */
export interface Completion extends Stretch {
  offers: readonly Offer[];
}

/** With `all`, it offers everything, whatever has been typed. */
export type Completer = (text: string, caret: number, all: boolean) => Completion;

const FUNCTION_OFFERS: Offer[] = [
  { text: 'min(', detail: 'The least of some values' },
  { text: 'max(', detail: 'The greatest of some values' },
  { text: 'roundUp(', detail: 'Up to a whole number' },
  { text: 'roundDown(', detail: 'Down to a whole number' },
  { text: 'if(', detail: 'if(test, then, otherwise)' },
];

function describeInput({ kind, id, name }: Input): string {
  if (kind === 'pool') return id === 'attack' ? 'Melee, Shooting or Bombard' : 'Morale';
  const kinds = { trait: 'Has the trait', marker: 'Has the marker', type: 'Is of the type' };
  return kind === 'trait' || kind === 'marker' || kind === 'type' ? `${kinds[kind]} ${name}` : name;
}

/** The two sides take turns, so that the list's many unit types come last. */
const inputOffers = memoize((names: FormulaNames): Offer[] =>
  [
    ...groupedBy(
      allInputs(names).filter(({ of }) => !of),
      ({ kind, id }) => `${kind} ${id}`,
    ).values(),
  ]
    .flat()
    .map((input) => ({ text: spellingOf(names, input), detail: describeInput(input) })),
);

/** `before` finds the start of the part that the caret is in, and `after` its end. */
function stretchAt(text: string, caret: number, before: RegExp, after: RegExp): Stretch {
  return {
    from: caret - (before.exec(text.slice(0, caret))?.[0].length ?? 0),
    to: caret + (after.exec(text.slice(caret))?.[0].length ?? 0),
  };
}

/** `numbers` are the names of the earlier steps that give one. */
export function formulaCompleter(names: FormulaNames, numbers: readonly string[] = []): Completer {
  return (text, caret, all) => {
    const own = numbers.map((name) => ({ text: inCamelCase(name), detail: 'An earlier step' }));
    const offers = [...own, ...inputOffers(names), ...FUNCTION_OFFERS];
    const word = stretchAt(text, caret, /[\p{L}\p{M}\p{N}_.]*$/u, /^[\p{L}\p{M}\p{N}_.]*/u);
    if (all) return { ...word, offers };
    const typed = nameKey(text.slice(word.from, word.to));
    const keys = offers.map((offer) => nameKey(offer.text));
    const isDone = !/^\p{L}/u.test(typed) || [...keys, 'and', 'or', 'not'].includes(typed);
    const fits = (key = ''): boolean => key.startsWith(typed) || key.includes(`.${typed}`);
    return { ...word, offers: isDone ? [] : offers.filter((_, at) => fits(keys[at])) };
  };
}

/** The effects that a ruleset allows, as the words that would be typed for them. */
export function effectOffers(names: EffectNames): Offer[] {
  const { markers, counters = [], tables = [], procedures = [] } = names;
  const each = (things: NamedList, detail: string, words: (name: string) => string): Offer[] =>
    things.flatMap(({ name }) => (name.trim() === '' ? [] : { text: words(name.trim()), detail }));
  const fixed = (details: Record<string, string>): Offer[] =>
    Object.entries(details).map(([text, detail]) => ({ text, detail }));
  return [
    ...fixed({ '1 SP': 'A loss', '2 SP': 'A loss' }),
    ...each(markers, 'Gains the marker', (name) => name),
    ...fixed({
      Retire: 'Falls back, keeping its facing',
      'Retire 2': 'Two squares',
      Retreat: 'Falls back and turns away',
      'Retreat 2': 'Two squares',
      Eliminated: 'Leaves the battle',
      Exchange: 'Eliminated, and its enemy loses as many SP',
      '1 SP or Retire': 'Its owner chooses',
      'd3 SP': 'A rolled loss',
      'Regain 1 SP': 'Up to what it started with',
      Advance: 'Into the square that its enemy left',
      'Fight again': 'Another round at once',
    }),
    ...each(markers, 'Loses the marker', (name) => `Remove ${name}`),
    ...each(counters, 'Lowers the counter', (name) => `${name} −1`),
    ...each(counters, 'Raises the counter', (name) => `${name} +1`),
    ...each([...tables, ...procedures], 'A further roll', (name) => `Roll on ${name}`),
  ];
}

const EFFECT_START = /(?<=^|[+,;:/]\s*|\s(?:or|with|and)\s+)(?:(?!\s(?:or|with|and)\s)[^+,;:/])*$/i;

export function effectsCompleter(names: EffectNames): Completer {
  return (text, caret, all) => {
    const phrase = stretchAt(text, caret, EFFECT_START, /^[^+,;:/]*?(?=\s*(?:[+,;:/]|\sor\s|$))/i);
    const written = text.slice(phrase.from, phrase.to);
    const stretch = { ...phrase, from: phrase.to - written.trimStart().length };
    const offers = effectOffers(names);
    if (all) return { ...stretch, offers };
    const typed = folded(written);
    const isDone = typed === '' || parseEffects(typed, names).ok;
    const fits = (offer: Offer): boolean => ` ${folded(offer.text)}`.includes(` ${typed}`);
    return { ...stretch, offers: isDone ? [] : offers.filter(fits) };
  };
}

/** The first phrase that is no effect, or `null` if they all read. */
export function slipInEffects(text: string, names: EffectNames): Stretch | null {
  if (readCell([], text, names)) return null;
  let from = 0;
  for (const { phrase } of splitEffects(text, names)) {
    from = text.indexOf(phrase, from);
    const to = from + phrase.length;
    if (!parseEffects(phrase.replace(SIDE_WORDS, ''), names).ok) return { from, to };
    from = to;
  }
  return null;
}
