import { capitalised, type Words } from '../../../util/words';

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
