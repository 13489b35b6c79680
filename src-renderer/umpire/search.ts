import type { Side } from '#shared/model/side';
import { folded } from '#shared/text/words';

export interface Option {
  label: string;
  detail?: string;
  side?: Side;
  /** It is found by typing, and not listed before. */
  unlisted?: boolean;
  take: () => void;
}

function rankOf(label: string, typed: string): number {
  const name = folded(label);
  const words = name.split(' ');
  if (name.startsWith(typed)) return 0;
  if (typed.split(' ').every((part) => words.some((word) => word.startsWith(part)))) return 1;
  if (
    words
      .map((word) => word[0])
      .join('')
      .startsWith(typed)
  )
    return 2;
  return name.includes(typed) ? 3 : Infinity;
}

/** By the start of the name, the starts of its words, its initials, then any part. Ties keep their order. */
export function matching(options: readonly Option[], text: string): Option[] {
  const typed = folded(text);
  if (typed === '') return options.filter(({ unlisted }) => !unlisted);
  return options
    .map((option) => ({ option, rank: rankOf(option.label, typed) + (option.unlisted ? 1.5 : 0) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ option }) => option);
}

/** `6`, or `6/4`. */
export function numbersIn(text: string): { first: number; second: number | null } | null {
  const [, first, second] = /^(\d{1,3})(?: ?\/ ?(\d{1,3})?)?$/.exec(folded(text)) ?? [];
  return first === undefined
    ? null
    : { first: Number(first), second: second ? Number(second) : null };
}
