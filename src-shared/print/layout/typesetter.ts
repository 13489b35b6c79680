import type { Font } from 'fontkit';
import { rounded } from '../../art/shapes';
import { sum } from '../../util/lists';
import { getOrCompute, memoize, recentValues, type Recent } from '../../util/memoize';
import { present, type Words } from '../../util/words';
import type { Face, FontBytes } from '../fonts';
import { openFont } from './font';
import { BLACK, SMALL, type Slice, type TextRun } from './marks';

export interface Style {
  size?: number;
  face?: Face;
  fill?: string;
  align?: 'left' | 'centre' | 'right';
}

interface Piece {
  text: string;
  face: Face;
}

const ALIGNMENT = { left: 0, centre: 0.5, right: 1 };
/** A word with the spaces after it, the part of one up to a hyphen, or a line's end. */
const WORD = /\n|[^ \n-]+-* *|-+ *| +/g;
const LETTER = /\P{M}\p{M}*|\p{M}+/gu;

const RIGHT_TO_LEFT = String.raw`[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Nko}\p{Script=Syriac}\p{Script=Thaana}]`;
/** Right-to-left words, with the spaces, vowel marks and punctuation inside and between them. */
const BACKWARDS = new RegExp(
  String.raw`(${RIGHT_TO_LEFT}(?:[\p{M}\p{Zs}\p{P}\u0640]*${RIGHT_TO_LEFT})*\p{M}*)`,
  'u',
);

export function hasRightToLeft(text: string): boolean {
  return BACKWARDS.test(text);
}

function printable(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .toWellFormed()
    .normalize('NFC')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, '')
    .replace(/(?!\n)\p{Cc}/gu, ' ');
}

/** Joins the pieces that no space parts, such as a bold word and its full stop. */
function inWords(pieces: readonly Piece[]): Piece[][] {
  const words: Piece[][] = [];
  for (const [at, piece] of pieces.entries()) {
    const joins = piece.text !== '\n' && /[^ \n-]$/.test(pieces[at - 1]?.text ?? '');
    if (joins) words.at(-1)?.push(piece);
    else words.push([piece]);
  }
  return words;
}

/** The width of each word measured so far, in ems. */
const widthsIn = memoize<Font, Map<string, number>>(() => new Map());

/** Fitting a sheet to its page sets the same paragraphs many times over. */
const paragraphsIn = memoize<FontBytes, Recent<Slice[]>>(() => recentValues(5000));

/** Measures and breaks text with the fonts that the PDF will embed. */
export class Typesetter {
  /** The size for text whose style gives none. */
  readonly body: number;

  /** `tight` sets everything as small and close as stays legible, to save a page. */
  constructor(
    readonly bytes: FontBytes,
    readonly tight = false,
  ) {
    this.body = tight ? SMALL : 8.5;
  }

  font(face: Face): Font {
    return openFont(this.bytes[face]);
  }

  lacking(text: string, face: Face): string[] {
    const font = this.font(face);
    return Array.from(text).filter(
      (letter) => letter !== '\n' && !font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0),
    );
  }

  width(text: string, { size = this.body, face = 'plain' }: Style = {}): number {
    let ems = 0;
    for (const word of printable(text).match(WORD) ?? []) ems += this.#ems(word, face);
    return ems * size;
  }

  /** One line, centred on `y`. `x` is its left, middle or right, as it is aligned. */
  label(text: string, x: number, y: number, style: Style = {}): TextRun {
    const { size = this.body, face = 'plain', fill = BLACK, align = 'centre' } = style;
    const words = printable(text).replaceAll('\n', ' ');
    const left = x - this.width(words, style) * ALIGNMENT[align];
    return { kind: 'run', text: words, x: rounded(left), y: y + size * 0.36, size, face, fill };
  }

  /** Cuts text to fit one line. Only for what is written in full elsewhere, as a running head is. */
  shortened(text: string, room: number, style: Style = {}): string {
    const letters = printable(text).replaceAll('\n', ' ').match(LETTER) ?? [];
    if (this.width(letters.join(''), style) <= room) return letters.join('');
    while (letters.length > 0 && this.width(`${letters.join('')}…`, style) > room) letters.pop();
    return `${letters.join('').trimEnd()}…`;
  }

  /** Breaks between words, and within one only if it is wider than the room. */
  lines(words: Words, room: number, style: Style = {}): Slice[] {
    const key = JSON.stringify([words, room, style, this.tight]);
    return paragraphsIn(this.bytes)(key, () => this.#broken(words, room, style)).map((line) => ({
      ...line,
    }));
  }

  #broken(words: Words, room: number, style: Style): Slice[] {
    const { size = this.body } = style;
    const rows: Piece[][] = [[]];
    let used = 0;
    const inkOf = (pieces: Piece[]): number =>
      sum(pieces.map(({ text, face }) => this.#ems(text.trimEnd(), face))) * size;
    const unbroken = inWords(this.#pieces(words, room / size, style)).flatMap((word) =>
      inkOf(word) > room + 0.01 ? word.map((piece) => [piece]) : [word],
    );
    for (const word of unbroken) {
      const [inked, isLineEnd] = [inkOf(word), word[0]?.text === '\n'];
      if (isLineEnd || (used > 0 && inked > 0 && used + inked > room + 0.01)) {
        rows.push([]);
        used = 0;
      }
      if (isLineEnd) continue;
      const row = rows.at(-1) ?? [];
      for (const piece of word) {
        const last = row.at(-1);
        if (last?.face === piece.face) last.text += piece.text;
        else row.push({ ...piece });
        used += this.#ems(piece.text, piece.face) * size;
      }
    }
    return rows.map((row) => this.#line(row, room, style));
  }

  /**
   * A run in parts that each read one way. The font reverses all that it is given with a
   * right-to-left word, which would move the space after a name to its far side.
   */
  byDirection(run: TextRun): TextRun[] {
    if (!hasRightToLeft(run.text)) return [run];
    let end = run.x;
    return present(run.text.split(BACKWARDS)).map((text) => {
      const x = rounded(end);
      end += this.width(text, run);
      return { ...run, text, x };
    });
  }

  /** Leaves out kerning, which is slow to work out and would save a fraction of a point. */
  #ems(word: string, face: Face): number {
    const font = this.font(face);
    return getOrCompute(widthsIn(font), word, () => {
      // Arabic letters take narrower shapes when they are joined.
      const glyphs = hasRightToLeft(word) ? font.layout(word).glyphs : font.glyphsForString(word);
      return sum(glyphs.map(({ advanceWidth }) => advanceWidth)) / font.unitsPerEm;
    });
  }

  #pieces(words: Words, roomInEms: number, { face: wanted = 'plain' }: Style): Piece[] {
    return (typeof words === 'string' ? [words] : words).flatMap((span) => {
      const text = printable(typeof span === 'string' ? span : span.bold);
      // The title face has fewer alphabets than the others.
      const falls = wanted === 'title' && this.lacking(text, wanted).length > 0;
      const face = typeof span !== 'string' || falls ? 'bold' : wanted;
      return (text.match(WORD) ?? [])
        .flatMap((word) =>
          this.#ems(word.trimEnd(), face) > roomInEms + 0.001 ? (word.match(LETTER) ?? []) : word,
        )
        .map((part) => ({ text: part, face }));
    });
  }

  #line(row: Piece[], room: number, style: Style): Slice {
    const { size = this.body, fill = BLACK, align = 'left' } = style;
    let end = 0;
    const runs = row.map(({ text: spaced, face }, index): TextRun => {
      const text = index === row.length - 1 ? spaced.trimEnd() : spaced;
      const x = end;
      end += this.width(text, { size, face });
      return { kind: 'run', text, x, y: size * 0.97, size, face, fill };
    });
    const shift = (room - end) * ALIGNMENT[align];
    const placed = runs.map((run) => ({ ...run, x: rounded(run.x + shift) }));
    const height = size * (this.tight ? 1.17 : 1.27);
    return { height, marks: placed.filter(({ text }) => text !== '') };
  }
}
