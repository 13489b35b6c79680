import { legendEntry, type Legend } from '../combat/cells';
import { mechanicOf } from '../combat/mechanics';
import { SIDE_WORDS, parseEffects, splitEffects } from '../rules/effectWords';
import type { EffectNames } from '../rules/schema/effect';
import type { NamedList } from '../rules/schema/fields';
import { fieldsAt, type Field } from '../rules/validate/findings';
import { memoize } from '../util/memoize';
import { typedEffectsIn, type RulesetDraft } from './rulesetDraft';

/** Free text, such as a look-up cell, names a marker in words and not by id. */
export interface Wording extends Field<string> {
  /** The codes that the text may hold. */
  legend: Legend;
}

/** Every result that a table holds as free text. */
export function resultTextsIn(draft: RulesetDraft): Wording[] {
  return draft.tables.flatMap((table, index) => {
    const { cells } = mechanicOf(table).table;
    if (!cells) return [];
    const legend = cells.legend(table);
    return fieldsAt(table, cells.at).map(({ value, path }) => ({
      value: String(value),
      legend,
      path: ['tables', index, ...path],
    }));
  });
}

/** One effect of a list, as in `; defender retires`. */
interface Phrase {
  separator: string;
  /** The side that it names, or else the last one named before it. */
  side: string;
  namesSide: boolean;
  words: string;
  /** The id of the marker that it gives, if any. */
  marker: string | undefined;
}

function phrasesOf(text: string, names: EffectNames): Phrase[] {
  const markerIn = (words: string): string | undefined => {
    const read = parseEffects(words, names);
    const [effect] = read.ok ? read.value : [];
    return effect?.kind === 'marker' ? effect.marker : undefined;
  };
  let side = '';
  return splitEffects(text, names).map(({ separator, phrase }) => {
    const named = markerIn(phrase) ? '' : (SIDE_WORDS.exec(phrase)?.[0] ?? '');
    const words = phrase.slice(named.length);
    side = named || side;
    return { separator, side, namesSide: named !== '', words, marker: markerIn(words) };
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

/** What takes a marker's place: the same one under a new name, another, or nothing. */
export type Successor = NamedList[number] | null;

function rewordList(list: string, names: EffectNames, id: string, next: Successor): string {
  const phrases = phrasesOf(list.trim(), names);
  if (!phrases.some(({ marker }) => marker === id)) return list;
  const kept = phrases.flatMap((phrase) => {
    if (phrase.marker !== id) return [phrase];
    const givesNext = ({ marker, side }: Phrase): boolean =>
      marker !== id && marker === next?.id && side === phrase.side;
    return next && !phrases.some(givesNext) ? [{ ...phrase, words: next.name }] : [];
  });
  return list.replace(list.trim(), () => joined(kept) || '–');
}

function reword(
  { value, legend }: Wording,
  names: EffectNames,
  id: string,
  next: Successor,
): string {
  if (legendEntry(legend, value)) return value;
  const halves = value.normalize('NFKC').split('/');
  const reworded = halves.map((half) =>
    legendEntry(legend, half) ? half : rewordList(half, names, id, next),
  );
  if (reworded.every((half, at) => half === halves[at])) return value;
  return reworded.every((half) => half.trim() === '–') ? 'No effect' : reworded.join('/');
}

/** Each text in the rules that names a marker, as it reads with `next` in the marker's place. */
export function reworded(draft: RulesetDraft, id: string, next: Successor): Field<string>[] {
  const halfTyped = typedEffectsIn(draft).map((field) => ({ ...field, legend: [] }));
  return [...resultTextsIn(draft), ...halfTyped].flatMap(
    onceForEachText((wording) => {
      const value = reword(wording, draft, id, next);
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
