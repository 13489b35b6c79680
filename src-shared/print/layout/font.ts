import { type Font, type GlyphRun, create } from 'fontkit';
import { sum } from '../../util/lists';
import { memoize, recentValues } from '../../util/memoize';

const WORDS_KEPT = 10_000;

/** What is read of a run. pdfkit scales the positions in place, and then asks for the width. */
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

/** Reading a font and kerning its words take longer than setting a page, so each is done once. */
export const openFont = memoize((bytes: Uint8Array): Font => {
  const font = create(bytes) as Font;
  const afresh = font.layout.bind(font);
  const kerned = recentValues<GlyphRun>(WORDS_KEPT);
  const layout = (text: string, features?: string[]): GlyphRun =>
    features ? afresh(text, features) : copyOf(kerned(text, () => afresh(text)));
  return Object.assign(font, { layout });
});
