import { type Font, type GlyphRun, create } from 'fontkit';
import { sum } from '../../util/lists';
import { memoize, recentValues } from '../../util/memoize';

/**
 * A glyph remembers the letters for which it was first asked, and a PDF records them. Each of these
 * letters has a glyph of its own, so what one document asks cannot change the bytes of the next.
 */
const COMMON_LETTERS = /^[ -~À-ÿ·½–—‘’“”•…−]*$/;
const WORDS_KEPT = 10_000;

/** Kerning a word is slow, so each is kerned once for all documents. */
const kernerOf = memoize((bytes: Uint8Array) => {
  const font = create(bytes) as Font;
  const recent = recentValues<GlyphRun>(WORDS_KEPT);
  return (word: string): GlyphRun => recent(word, () => font.layout(word));
});

/** What pdfkit reads of a run. It scales the positions in place, and then asks for the width. */
function copyOf({ glyphs, positions }: GlyphRun): GlyphRun {
  const copies = positions.map((position) => ({ ...position }));
  return {
    glyphs,
    positions: copies,
    get advanceWidth(): number {
      return sum(copies.map(({ xAdvance }) => xAdvance));
    },
  } as GlyphRun;
}

/** A font for one document to embed. pdfkit takes an opened font, though its types do not say so. */
export function embeddedFont(bytes: Uint8Array): PDFKit.Mixins.PDFFontSource {
  const font = create(bytes) as Font;
  const afresh = font.layout.bind(font);
  const layout = (text: string, features?: string[]): GlyphRun =>
    !features && COMMON_LETTERS.test(text) ? copyOf(kernerOf(bytes)(text)) : afresh(text, features);
  return Object.assign(font, { layout }) as unknown as PDFKit.Mixins.PDFFontSource;
}
