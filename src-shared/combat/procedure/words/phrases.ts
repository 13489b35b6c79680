import { inRuns } from '../../../util/lists';
import { capitalised, listed, type Words } from '../../../util/words';

// Sentences are put together from parts, some of which are bold.

export type Phrase = Exclude<Words, string>;

/** A template whose gaps take plain text or phrases. One that is `false` is left out. */
export function say(texts: TemplateStringsArray, ...gaps: (Words | false)[]): Phrase {
  return texts.flatMap((text, at) => [text, gaps[at] || []].flat()).filter((span) => span !== '');
}

export function bold(text: string): Phrase {
  return [{ bold: text }];
}

/** `last` stands before the final part, as in `a, b and c`. */
export function joined(parts: readonly Words[], between: string, last = between): Phrase {
  return parts.flatMap(
    (part, at) => say`${at > 0 && (at === parts.length - 1 ? last : between)}${part}`,
  );
}

export function sentence([first = '', ...rest]: Phrase): Phrase {
  const opening =
    typeof first === 'string' ? capitalised(first) : { bold: capitalised(first.bold) };
  return [opening, ...rest, '.'];
}

export function plainText(words: Words): string {
  return say`${words}`.map((span) => (typeof span === 'string' ? span : span.bold)).join('');
}

/** `a` or `an`, to stand before a noun. */
export function articleFor(noun: string): string {
  return /^[aeiou]/i.test(noun) ? 'an' : 'a';
}

/** Who a simple condition is about, and its verb if that is `is not`. */
const OPENING =
  /^(the (?:enemy )?(?:unit|command|side|attacker|target|charger)) (?:(is not )|(?=is |has |holds ))/;

/** Conditions of which all hold, or else any. Those in a row about one subject name it once. */
export function together(conditions: readonly Phrase[], isAll: boolean): Phrase {
  const openingOf = (words: Phrase): string[] =>
    (words.every((span) => typeof span === 'string') && OPENING.exec(plainText(words))) || [];
  const conjunction = isAll ? 'and' : 'or';
  const runs = inRuns(conditions, (one, before) => {
    const [, who] = openingOf(one);
    return who !== undefined && who === openingOf(before)[1];
  });
  const told = runs.map((run): Words => {
    if (run.length === 1) return run[0];
    const [denial = '', who = ''] = openingOf(run[0]);
    const after = (opening: string): string[] =>
      run.map((one) => plainText(one).slice(opening.length));
    return isAll && run.every((one) => openingOf(one)[2])
      ? `${denial}${listed(after(denial), 'or')}`
      : `${who} ${listed(after(`${who} `), conjunction)}`;
  });
  // After a list, a comma shows where the next condition begins.
  return joined(told, `${told.length < conditions.length ? ',' : ''} ${conjunction} `);
}
