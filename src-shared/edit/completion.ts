import { readCell } from '../combat/cells';
import { SIDE_WORDS, parseEffects, splitEffects } from '../rules/effectWords';
import {
  FIGHT_ROLES,
  allInputs,
  inCamelCase,
  spellingOf,
  type FormulaNames,
  type Input,
  type Voice,
} from '../rules/formulas/inputs';
import { nameKey, type Stretch } from '../rules/formulas/parse';
import type { EffectNames } from '../rules/schema/effect';
import { MOMENT_SUBJECTS, type MomentSubject } from '../rules/schema/moment';
import type { Speech } from '../rules/speech';
import { groupedBy } from '../util/lists';
import { getOrCompute, memoize } from '../util/memoize';
import { folded } from '../util/words';
import { arrivalOffers, effectOffers, type Offer } from './effectOffers';

// What a field offers while a formula, or a list of effects, is being typed.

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

function describeInput({ kind, id, name, of }: Input): string {
  if (kind === 'pool') return id === 'attack' ? 'Melee, Shooting or Bombard' : 'Morale';
  if (of && (kind === 'stat' || kind === 'builtIn')) return `Its best commander’s ${name}`;
  const kinds = of
    ? { trait: 'How many have the trait', marker: 'All have the marker', type: 'How many are' }
    : { trait: 'Has the trait', marker: 'Has the marker', type: 'Is of the type' };
  return kind === 'trait' || kind === 'marker' || kind === 'type' ? `${kinds[kind]} ${name}` : name;
}

/** The owners take turns, so that the list's many unit types come last. */
function offersOf(names: FormulaNames, inputs: Input[], voice: Voice): Offer[] {
  return [...groupedBy(inputs, ({ kind, id }) => `${kind} ${id}`).values()]
    .flat()
    .map((input) => ({ text: spellingOf(names, input, voice), detail: describeInput(input) }));
}

const FORCE_OFFERS: Offer[] = [
  ...FIGHT_ROLES.flatMap((role) =>
    ['side', 'command'].map((of) => ({ text: `${role}.${of}.`, detail: `Its whole ${of}` })),
  ),
  { text: 'game.', detail: 'Both sides together' },
];

/** What a moment can read: its subject first, and then all that is wider. */
function momentOffers(names: FormulaNames, subject: MomentSubject): Offer[] {
  const within = MOMENT_SUBJECTS.slice(0, MOMENT_SUBJECTS.indexOf(subject) + 1).reverse();
  const all = allInputs(names).toSorted(
    (a, b) => Number(a.role === 'attacker') - Number(b.role === 'attacker'),
  );
  const inputs = within.flatMap((owner) =>
    all.filter(({ role, of }) => (of ?? (role ? 'unit' : 'game')) === owner),
  );
  // A fight's pools and its range mean little at a moment.
  const useful = inputs.filter(({ kind }) => kind !== 'pool');
  return offersOf(names, useful, 'moment');
}

const knownOffers = memoize<FormulaNames, Map<string, Offer[]>>(() => new Map());

/** In a fight, forces are offered only to one who has begun to write one. */
function inputOffers(names: FormulaNames, speech: Speech, typed: string): Offer[] {
  const ofForce = /(?:^game|\.side|\.command)\./.test(typed);
  return getOrCompute(knownOffers(names), `${speech} ${ofForce}`, () => {
    if (speech !== 'fight') return momentOffers(names, speech);
    const inputs = allInputs(names).filter(({ of }) => Boolean(of) === ofForce);
    return [...offersOf(names, inputs, 'fight'), ...(ofForce ? [] : FORCE_OFFERS)];
  });
}

/** `before` finds the start of the part that the caret is in, and `after` its end. */
function stretchAt(text: string, caret: number, before: RegExp, after: RegExp): Stretch {
  return {
    from: caret - (before.exec(text.slice(0, caret))?.[0].length ?? 0),
    to: caret + (after.exec(text.slice(caret))?.[0].length ?? 0),
  };
}

/** `numbers` are the names of the earlier steps that give one. */
export function formulaCompleter(
  names: FormulaNames,
  numbers: readonly string[] = [],
  speech: Speech = 'fight',
): Completer {
  return (text, caret, all) => {
    const own = numbers.map((name) => ({ text: inCamelCase(name), detail: 'An earlier step' }));
    const word = stretchAt(text, caret, /[\p{L}\p{M}\p{N}_.]*$/u, /^[\p{L}\p{M}\p{N}_.]*/u);
    const typed = nameKey(text.slice(word.from, word.to));
    const offers = [...own, ...inputOffers(names, speech, typed), ...FUNCTION_OFFERS];
    if (all) return { ...word, offers };
    const keys = offers.map((offer) => nameKey(offer.text));
    const isDone = !/^\p{L}/u.test(typed) || [...keys, 'and', 'or', 'not'].includes(typed);
    const fits = (key = ''): boolean => key.startsWith(typed) || key.includes(`.${typed}`);
    return { ...word, offers: isDone ? [] : offers.filter((_, at) => fits(keys[at])) };
  };
}

const EFFECT_START = /(?<=^|[+,;:/]\s*|\s(?:or|with|and)\s+)(?:(?!\s(?:or|with|and)\s)[^+,;:/])*$/i;

export function effectsCompleter(names: EffectNames, speech: Speech = 'fight'): Completer {
  return (text, caret, all) => {
    const phrase = stretchAt(text, caret, EFFECT_START, /^[^+,;:/]*?(?=\s*(?:[+,;:/]|\sor\s|$))/i);
    const written = text.slice(phrase.from, phrase.to);
    const stretch = { ...phrase, from: phrase.to - written.trimStart().length };
    const offers = effectOffers(names, speech);
    if (all) return { ...stretch, offers };
    const typed = folded(written);
    // The 1 of `Orders = d6+1` is no effect by itself, but it ends one.
    const isDone =
      typed === '' ||
      parseEffects(typed, names).ok ||
      readCell([], text.slice(0, phrase.to), names) !== null;
    const fits = (offer: Offer): boolean => ` ${folded(offer.text)}`.includes(` ${typed}`);
    return {
      ...stretch,
      offers: isDone ? [] : [...offers, ...arrivalOffers(names.unitTypes)].filter(fits),
    };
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
