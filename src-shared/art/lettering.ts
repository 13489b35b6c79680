import { text, type TextShape } from './shapes';

function letterWidth(letter: string): number {
  if (/\p{M}/u.test(letter)) return 0;
  if (/[ iIjl.,:;'’!|]/.test(letter)) return 0.28;
  if (/[frt1()/-]/.test(letter)) return 0.41;
  if (/[mwMW@%…]/.test(letter)) return 0.92;
  if (/[\p{Lu}\d]/u.test(letter)) return 0.69;
  return letter >= '\u2e80' ? 1 : 0.6;
}

/** An estimate for bold Inter, since a drawing has no font to measure. */
export function textWidth(words: string, size: number): number {
  return Array.from(words).reduce((sum, letter) => sum + letterWidth(letter), 0) * size;
}

/** Text that is squeezed, if need be, into `room`. */
export function squeezed(shape: TextShape, room: number): TextShape {
  return { ...shape, width: Math.min(room, textWidth(shape.text, shape.size)) };
}

// Letters stay legible when narrowed by this much.
const SQUEEZE = 1.18;

function shortened(words: string, size: number, room: number): string {
  if (textWidth(words, size) <= room * SQUEEZE) return words;
  let kept = '';
  for (const letter of words) {
    if (textWidth(`${kept}${letter}…`, size) > room * SQUEEZE) break;
    kept += letter;
  }
  return `${kept.trimEnd()}…`;
}

function halves(words: string): string[] {
  const middle = words.length / 2;
  const [gap] = [...words.matchAll(/ /g)]
    .map(({ index }) => index)
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return gap === undefined ? [words] : [words.slice(0, gap), words.slice(gap + 1)];
}

// Shares of the largest size: a name takes a second line below the first, and is cut below the other.
const TWO_LINES = 0.8;
const SMALLEST = 0.64;

/** Fits a name by shrinking, then by a second line, then by cutting. Lines go down from y = 0. */
export function fitName(
  name: string,
  largest: number,
  room: number,
  fill: string,
  mayWrap = true,
): TextShape[] {
  const words = name.trim().replace(/\s+/g, ' ');
  const fitting = (line: string): number => (0.95 * room * SQUEEZE) / textWidth(line, 1);
  const lines = mayWrap && fitting(words) < largest * TWO_LINES ? halves(words) : [words];
  const most = lines.length > 1 ? largest * TWO_LINES : largest;
  const size = Math.max(largest * SMALLEST, Math.min(most, ...lines.map(fitting)));
  return lines.map((part, row) =>
    squeezed(text(shortened(part, size, room), 0, (row + 0.5) * size, size, fill), room),
  );
}
