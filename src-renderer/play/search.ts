import type { Side } from '#shared/rules/schema/side';
import { folded, unaccented } from '#shared/util/words';

export interface SearchOption {
  label: string;
  detail?: string;
  side?: Side;
  /** It is found by typing, and not listed before. */
  unlisted?: boolean;
  take: () => void;
}

/** Runs of letters and runs of digits, so that `p2` is `p` and `2`. */
function wordsOf(text: string): string[] {
  return text.match(/\p{L}+|\p{N}+/gu) ?? [];
}

function rankOf(label: string, typed: string): number {
  const name = unaccented(label);
  const [words, parts] = [wordsOf(name), wordsOf(typed)];
  const initials = words.map((word) => word[0]).join('');
  const begins = (part: string): boolean => words.some((word) => word.startsWith(part));
  if (name.startsWith(typed)) return 0;
  // `2/2` is bare numbers, not the second of some unit.
  if (parts.length > 0 && !typed.includes('/') && parts.every(begins)) return 1;
  if (initials.startsWith(typed)) return 2;
  return name.includes(typed) ? 3 : Infinity;
}

/** By the start of the name, the starts of its words, its initials, then any part. Ties keep their order. */
export function matching(options: readonly SearchOption[], text: string): SearchOption[] {
  const typed = unaccented(text);
  if (typed === '') return options.filter(({ unlisted }) => !unlisted);
  return options
    .map((option) => ({ option, rank: rankOf(option.label, typed) + (option.unlisted ? 1.5 : 0) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ option }) => option);
}

/** `6`, or `6/4`. */
export function typedNumbers(text: string): { first: number; second: number | null } | null {
  const [, first, second] = /^(\d{1,3})(?: ?\/ ?(\d{1,3})?)?$/.exec(folded(text)) ?? [];
  return first === undefined
    ? null
    : { first: Number(first), second: second ? Number(second) : null };
}
