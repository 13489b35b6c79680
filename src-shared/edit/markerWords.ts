import { legendEntry } from '../combat/lookup/cell';
import type { Path } from '../model/checkDraft';
import { type MarkerNames, effectPhrases, parseEffects } from '../model/effectWords';
import type { RulesetDraft } from './rulesetDraft';

/** A look-up cell is free text, so it names a marker in words and not by id. */
export interface Mention {
  path: Path;
  text: string;
  /** The words in it that name the marker. */
  phrases: string[];
}

const SIDE = /^(?:the )?(?:attacker|defender|target|both(?: sides)?|each side)s?\b[: ]*/i;

function phrasesNaming(text: string, id: string, markers: MarkerNames): string[] {
  const names = (phrase: string): boolean => {
    const read = parseEffects(phrase, markers);
    return read.ok && read.value.some((effect) => effect.kind === 'marker' && effect.marker === id);
  };
  const phrases = text.split('/').flatMap((half) => effectPhrases(half, markers));
  return phrases.map((phrase) => phrase.replace(SIDE, '')).filter(names);
}

export function mentionsOf(
  draft: RulesetDraft,
  id: string,
  markers: MarkerNames = draft.markers,
): Mention[] {
  return draft.tables.flatMap((table, index) => {
    if (table.mechanic !== 'lookup') return [];
    const codes = table.legend.map(({ code }) => ({ code, attacker: [], defender: [] }));
    const known = new Map<string, string[]>();
    return table.rows.flatMap(({ cells }, row) =>
      cells.flatMap((text, column) => {
        const phrases =
          known.get(text) ?? (legendEntry(codes, text) ? [] : phrasesNaming(text, id, markers));
        known.set(text, phrases);
        const path = ['tables', index, 'rows', row, 'cells', column];
        return phrases.length > 0 ? [{ path, text, phrases }] : [];
      }),
    );
  });
}

export function rephrased({ text, phrases }: Mention, words: string): string {
  return phrases.reduce((cell, phrase) => cell.replace(phrase, () => words), text);
}
