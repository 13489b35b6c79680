// A side's marks are drawn in black, which any printer has, and take its colour last of all.
import { legibleOn } from '../../art/colours';
import { paletteOf, type ChosenColours } from '../../art/palette';
import type { Side } from '../../rules/schema/side';
import type { PrintOptions } from '../job';
import { BLACK, WHITE, type Mark, type PathMark } from '../layout/marks';

function eachPath(marks: Mark[], change: (path: PathMark) => PathMark): Mark[] {
  return marks.map((mark) => {
    if (mark.kind === 'layer') return { ...mark, marks: eachPath(mark.marks, change) };
    return mark.kind === 'path' ? change(mark) : mark;
  });
}

/** The contrast with white that a band needs to be seen, and that a plate needs to carry a number. */
const CONTRASTS = { band: 1.6, plate: 4.5 };

export function ofSide(side: Side, marks: Mark[], as: keyof typeof CONTRASTS = 'band'): Mark[] {
  return eachPath(marks, (path) => ({ ...path, side, contrast: CONTRASTS[as] }));
}

export function inSideColours(
  { options, colours }: { options: PrintOptions; colours: ChosenColours },
  marks: Mark[],
): Mark[] {
  if (!options.colour) return marks;
  return eachPath(marks, (path) => {
    if (path.side === undefined) return path;
    const shade = legibleOn(
      WHITE,
      paletteOf(path.side, colours[path.side]).main,
      path.contrast ?? 1,
    );
    const inked = (paint?: string): string | undefined => (paint === BLACK ? shade : paint);
    return { ...path, fill: inked(path.fill), stroke: inked(path.stroke) };
  });
}
