import { type Drawing, type Shape, group, path, rect } from '../../art/shapes';
import { drawingToSvg } from '../../art/svg';
import { type Mark, type TextRun, WHITE } from '../layout/marks';
import type { Typesetter } from '../layout/typesetter';

/** A picture for a host to turn into pixels. Its lettering is outlines, so it needs no font. */
export interface Picture {
  svg: string;
  width: number;
  height: number;
}

const PIXELS_PER_POINT = 3;

function outlined(type: Typesetter, { text, x, y, size, face, fill }: TextRun): Shape {
  const font = type.font(face);
  const scale = size / font.unitsPerEm;
  const { glyphs, positions } = font.layout(text);
  let pen = 0;
  const letters = glyphs.map((glyph, at) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[at] ?? {};
    const left = x + (pen + xOffset) * scale;
    pen += xAdvance;
    return glyph.path.transform(scale, 0, 0, -scale, left, y - yOffset * scale).toSVG();
  });
  return path(letters.join(''), { fill });
}

function drawingOf(type: Typesetter, marks: readonly Mark[]): Drawing {
  return marks.flatMap((mark): Shape | Shape[] => {
    if (mark.kind === 'path' || mark.kind === 'image') return mark;
    if (mark.kind === 'run') return type.byDirection(mark).map((run) => outlined(type, run));
    const { x, y, turn, scale, clip } = mark;
    const inner = drawingOf(type, mark.marks);
    if (scale === undefined) return group({ x, y, turn, clip }, inner);
    // The SVG writer rounds a scale to hundredths, which would shift terrain off its squares.
    return group({ x, y, turn, scale: 0.01 }, [group({ scale: scale * 100, clip }, inner)]);
  });
}

export function marksToPicture(
  type: Typesetter,
  marks: Mark[],
  size: { width: number; height: number },
): Picture {
  const box = { x: 0, y: 0, width: size.width, height: size.height };
  return {
    svg: drawingToSvg([rect(box, 0, { fill: WHITE }), ...drawingOf(type, marks)], box),
    width: Math.round(box.width * PIXELS_PER_POINT),
    height: Math.round(box.height * PIXELS_PER_POINT),
  };
}
