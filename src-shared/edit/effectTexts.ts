import { legendEntry, type Legend } from '../combat/cells';
import { mechanicOf } from '../combat/mechanics';
import { OTHERS_WORDS, isInQuotation, othersIn } from '../rules/directionWords';
import { SIDE_WORDS, parseEffects, splitEffects } from '../rules/effectWords';
import { describeEffects } from '../rules/schema/describeEffects';
import { type Effect, type EffectNames } from '../rules/schema/effect';
import type { NamedList } from '../rules/schema/fields';
import { fieldsAt, valueAt, type Field } from '../rules/validate/findings';
import { memoize } from '../util/memoize';
import { typedEffectsIn, type ListName, type RulesetDraft } from './rulesetDraft';

/** Free text, such as a look-up cell, names things in words and not by id. */
export interface Wording extends Field<string> {
  /** The codes that the text may hold. */
  legend: Legend;
}

/** Every result that a table, a step, a card or the penalty for being blocked holds as free text. */
export function resultTextsIn(draft: RulesetDraft): Wording[] {
  const inCells = draft.tables.flatMap((table, index) => {
    const { cells } = mechanicOf(table).table;
    if (!cells) return [];
    const legend = cells.legend(table);
    return fieldsAt(table, cells.at).map(({ value, path }) => ({
      value: String(value),
      legend,
      path: ['tables', index, ...path],
    }));
  });
  const elsewhere = [
    'procedures.*.steps.*.effect',
    'decks.*.cards.*.effect',
    'switches.blocked.effect',
  ]
    .flatMap((pattern) => fieldsAt(draft, pattern))
    .map(({ value, path }) => ({ value: String(value), legend: NO_CODES, path }));
  return [...inCells, ...elsewhere];
}

const NO_CODES: Legend = [];

/** The field by which an effect refers to an item of each list. */
const EFFECT_FIELDS = {
  markers: 'marker',
  counters: 'counter',
  tables: 'on',
  procedures: 'on',
  traits: 'of',
  unitTypes: 'of',
} as const;

export function isNamedInEffects(list: ListName): list is keyof typeof EFFECT_FIELDS {
  return list in EFFECT_FIELDS;
}

/** One effect of a list, as in `; defender retires`. */
interface Phrase {
  separator: string;
  /** The side or the heading that it names, such as `Command:`, or else the last one named before it. */
  side: string;
  namesSide: boolean;
  words: string;
  /** Missing if the words do not read. */
  effect: Effect | undefined;
}

function phrasesOf(text: string, names: EffectNames): Phrase[] {
  const effectIn = (words: string): Effect | undefined => {
    const read = parseEffects(words, names);
    return read.ok ? read.value[0] : undefined;
  };
  let side = '';
  return splitEffects(text, names).map(({ separator, phrase }) => {
    const heading = othersIn(phrase, names) ? OTHERS_WORDS : !effectIn(phrase) && SIDE_WORDS;
    const named = (heading && heading.exec(phrase)?.[0]) || '';
    const words = phrase.slice(named.length);
    side = named || side;
    return { separator, side, namesSide: named !== '', words, effect: effectIn(words) };
  });
}

/** Joins phrases again. If one that named a side was dropped, the next names that side instead. */
function joined(phrases: readonly Phrase[]): string {
  const each = phrases.map(({ separator, side, namesSide, words }, at) => {
    const turns = namesSide || side !== (phrases[at - 1]?.side ?? '');
    return (at > 0 ? separator : '') + (turns ? side : '') + words;
  });
  return each.join('');
}

/** What takes an item's place: the same one under a new name, another, or nothing. */
export type Successor = NamedList[number] | null;

interface Change {
  list: keyof typeof EFFECT_FIELDS;
  id: string;
  next: Successor;
}

function refersTo(effect: Effect, change: Change): boolean {
  if (effect.kind === 'choice') return effect.options.flat().some((one) => refersTo(one, change));
  if ('effect' in effect) return refersTo(effect.effect, change);
  return effect.kind !== 'endGo' && valueAt(effect, [EFFECT_FIELDS[change.list]]) === change.id;
}

/** The effect after the change, or none if it cannot do without the item. */
function changed<E extends Effect>(effect: E, change: Change): E[] {
  if (!refersTo(effect, change)) return [effect];
  if (effect.kind === 'choice') {
    const options = effect.options.map((option) => option.flatMap((one) => changed(one, change)));
    return [{ ...effect, options }];
  }
  if ('effect' in effect) {
    return changed(effect.effect, change).map((one) => ({ ...effect, effect: one }));
  }
  return change.next ? [{ ...effect, [EFFECT_FIELDS[change.list]]: change.next.id }] : [];
}

/** The first item with an id gives it its name, so the successor goes before all the others. */
function namesAfter(names: EffectNames, { list, next }: Change): EffectNames {
  const first = list === 'procedures' ? 'tables' : list === 'traits' ? 'unitTypes' : list;
  return next ? { ...names, [first]: [next, ...(names[first] ?? [])] } : names;
}

function rewordList(list: string, names: EffectNames, change: Change): string {
  const phrases = phrasesOf(list.trim(), names);
  const isAffected = ({ effect }: Phrase): boolean => !!effect && refersTo(effect, change);
  if (!phrases.some(isAffected)) return list;
  const kept = phrases.flatMap((phrase) => {
    if (!phrase.effect || !isAffected(phrase)) return [phrase];
    const [effect] = changed(phrase.effect, change);
    const givesSameMarker = (other: Phrase): boolean =>
      effect?.kind === 'marker' &&
      other.effect?.kind === 'marker' &&
      other.effect.marker === effect.marker &&
      other.side === phrase.side &&
      !isAffected(other);
    if (!effect || phrases.some(givesSameMarker)) return [];
    return [{ ...phrase, words: describeEffects([effect], namesAfter(names, change)) }];
  });
  return list.replace(list.trim(), () => joined(kept) || '–');
}

/** Most cells are ruled out unread, since the list of an item's users follows every key typed. */
export function mayName(list: keyof typeof EFFECT_FIELDS, text: string): boolean {
  const field = EFFECT_FIELDS[list];
  return field === 'on' ? /\bon\b/i.test(text) : field !== 'of' || /\barrive/i.test(text);
}

function reword({ value, legend }: Wording, names: EffectNames, change: Change): string {
  if (!mayName(change.list, value) || legendEntry(legend, value)) return value;
  const whole = value.normalize('NFKC');
  const halves = isInQuotation(whole.split('/')[0] ?? '') ? [whole] : whole.split('/');
  const reworded = halves.map((half) =>
    legendEntry(legend, half) ? half : rewordList(half, names, change),
  );
  if (reworded.every((half, at) => half === halves[at])) return value;
  return reworded.every((half) => half.trim() === '–') ? 'No effect' : reworded.join('/');
}

/** Each effect in words that names an item, as it reads with `next` in the item's place. */
export function reworded(
  draft: RulesetDraft,
  list: ListName,
  id: string,
  next: Successor,
): Field<string>[] {
  if (!isNamedInEffects(list)) return [];
  const halfTyped = typedEffectsIn(draft).map((field) => ({ ...field, legend: NO_CODES }));
  return [...resultTextsIn(draft), ...halfTyped].flatMap(
    onceForEachText((wording) => {
      const value = reword(wording, draft, { list, id, next });
      return value === wording.value ? null : value;
    }),
  );
}

/** For `flatMap`: each wording's answer, if it has one. A large table repeats a few texts. */
export function onceForEachText<T>(
  answer: (wording: Wording) => T | null,
): (wording: Wording) => Field<T>[] {
  const tables = memoize<Legend, Map<string, T | null>>(() => new Map());
  return (wording) => {
    const answers = tables(wording.legend);
    if (!answers.has(wording.value)) answers.set(wording.value, answer(wording));
    const value = answers.get(wording.value) ?? null;
    return value === null ? [] : [{ value, path: wording.path }];
  };
}
