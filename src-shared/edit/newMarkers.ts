import { markerNameFault } from '../combat/cells';
import { SIDE_WORDS, effectPhrases, parseEffects } from '../rules/effectWords';
import type { EffectNames } from '../rules/schema/effect';
import { idFromName, type NamedList } from '../rules/schema/fields';
import type { Marker } from '../rules/schema/ruleset';
import { folded } from '../util/words';
import { BLANKS, symbolFor } from './blanks';
import { distinct } from './items';

/** A word or a few: not a number, nor a sentence. */
const NAME = /^\p{L}[\p{L}\p{M}' -]{0,23}$/u;

/** The words in these cells that are no known effect, and could name a marker. Each comes once. */
export function strangeNames(cells: readonly string[], known: EffectNames): string[] {
  const names = cells
    .flatMap((cell) => effectPhrases(cell, known))
    .map((phrase) => phrase.replace(SIDE_WORDS, ''))
    .filter((phrase) => !parseEffects(phrase, known).ok)
    .map((phrase) => phrase.replace(/^(?:is|becomes?|gains?) |[.!]$/gi, ''))
    .filter((name) => NAME.test(name) && !markerNameFault({ id: 'new', name }, [], []));
  const byFold = new Map(names.map((name) => [folded(name), name]));
  return [...byFold.values()].map((name) => name.replace(/^./u, (first) => first.toUpperCase()));
}

/** Markers of these names, to stand beside the existing ones. */
export function newMarkers(names: readonly string[], existing: NamedList): Marker[] {
  const made: Marker[] = [];
  for (const name of names) {
    const marker = { ...BLANKS.markers, id: idFromName(name), name, symbol: symbolFor(name) };
    made.push(distinct(marker, [...existing, ...made]));
  }
  return made;
}
