import { folded } from './words';

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAINER: Record<string, string | undefined> = {
  ...{ ı: 'i', ł: 'l', ø: 'o', đ: 'd', ð: 'd', ħ: 'h', ŧ: 't', ŋ: 'n', ə: 'e', ĸ: 'k' },
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' },
  // Greek writes sigma differently at the end of a word, which half a name has not reached.
  ς: 'σ',
};

/** For searching: text as it would be typed in a hurry, with no capitals or accents. */
export function unaccented(text: string): string {
  return folded(text)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAINER[letter] ?? letter);
}
