import { fail, ok, type Result } from '../util/result';
import { figure, folded, listed, quoted, unaccented } from '../util/words';

// A named die is typed by one key for each different face.

export interface FaceKey {
  /** In capitals. A number's key is the number itself. */
  key: string;
  face: string;
  /** Where the face first comes on the die, from 1. */
  place: number;
}

/** Without R and T, which have the app roll and pick a result. */
const LETTERS = Array.from('ABCDEFGHIJKLMNOPQSUVWXYZ');

/** Each symbol takes its initial if that is free, and otherwise a later letter of its name. */
export function faceKeys(symbols: readonly (number | string)[]): FaceKey[] {
  const faces = [...new Set(symbols)];
  const keys = new Map<number | string, string>();
  for (const isFirstPass of [true, false]) {
    for (const face of faces) {
      if (typeof face === 'number' || keys.has(face)) continue;
      const own = Array.from(unaccented(face).toUpperCase());
      const free = (isFirstPass ? own.slice(0, 1) : [...own, ...LETTERS]).find(
        (letter) => LETTERS.includes(letter) && ![...keys.values()].includes(letter),
      );
      if (free) keys.set(face, free);
    }
  }
  return faces.map((face) => ({
    // With no letter left, a symbol is typed out.
    key:
      keys.get(face) ??
      String(face)
        .toUpperCase()
        .replace(/[\s,;]/g, ''),
    face: typeof face === 'number' ? figure(face) : face,
    place: symbols.indexOf(face) + 1,
  }));
}

/** Reads `ffhb`, or `foot foot horse`, as places on the die. A key of several characters stands alone. */
export function parseSymbols(
  text: string,
  symbols: readonly (number | string)[],
): Result<number[]> {
  const keys = faceKeys(symbols);
  const placeOf = (typed: string): number | undefined =>
    (
      keys.find(({ key }) => folded(key) === typed) ??
      keys.find(({ face }) => folded(face) === typed)
    )?.place;
  const typed = folded(text)
    .split(/[\s,;]+/)
    .flatMap((word) => (placeOf(word) ? word : Array.from(word)));
  const stray = typed.find((one) => !placeOf(one));
  if (stray === undefined) return ok(typed.flatMap((one) => placeOf(one) ?? []));
  const choices = keys.map(({ key, face }) =>
    folded(key) === folded(face) ? face : `${key} for ${face}`,
  );
  return fail('bad-die', `This die has no ${quoted(stray)}. Type ${listed(choices, 'or')}.`);
}
