// Turns the screen's art into line work by its colours and widths, so a new drawing needs nothing here.
import { type Drawing, type PathShape, path } from '../../art/shapes';
import { BLACK, type Mark, WHITE, layer } from '../layout/marks';

interface Colour {
  /** Red, green and blue, from 0 to 255. */
  rgb: [number, number, number];
  opacity: number;
}

/** Reads the forms that the art uses: `#rgb`, `#rrggbb` and `rgba(…)`. */
export function readColour(text: string): Colour {
  const hex = text.length === 4 ? text.replace(/\w/g, '$&$&') : text;
  const [red = 0, green = 0, blue = 0, opacity = 1] = text.startsWith('#')
    ? (hex.match(/\w\w/g) ?? []).slice(0, 3).map((pair) => parseInt(pair, 16))
    : (text.match(/[\d.]+/g) ?? []).map(Number);
  return { rgb: [red, green, blue], opacity };
}

/** From 0 for black to 1 for white. */
function lightness({ rgb: [red, green, blue] }: Colour): number {
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

interface Engraving {
  /** The width of an outline, in the drawing's own units. */
  pen: number;
  /** The tone for a dark area with no edge, where solid black would drain the printer. */
  mass?: string;
}

const WATER = '#d9d9d9';
/** A stroke this wide is a road, a river or a wall, and is drawn by its two edges. */
const BAND = 6;

/** With a pen this wide, a drawing is too small for its finest detail. */
const COARSE = 0.75;

const isWater = (colour: Colour): boolean =>
  colour.rgb[2] > colour.rgb[0] + 35 && lightness(colour) > 0.5;

function toneOf(colour: Colour): string {
  if (isWater(colour)) return WATER;
  return lightness(colour) < 0.26 ? BLACK : WHITE;
}

function strokeOf(shape: PathShape, colour: Colour, pen: number, under?: PathShape): Mark[] {
  const { d, width = 1, dash, butt } = shape;
  const line = (stroke: string, width: number): PathShape => path(d, { dash, butt, stroke, width });
  const dark = lightness(colour) < 0.55;
  if (colour.opacity < 1) {
    // Shadows and glows go; fine detail and hachures stay.
    if (!dark || colour.opacity < 0.25) return [];
    const hachures = butt && dash?.map((length, at) => (at % 2 ? length : length * 0.5));
    if (hachures) return [{ ...line(BLACK, width), dash: hachures }];
    return width < 3 && pen < COARSE ? [line(BLACK, pen * 0.6)] : [];
  }
  if (dash && !butt && !under) return [];
  if (width < BAND || dash) {
    if (dark) return [line(BLACK, width)];
    return under?.stroke && !dash ? [line(WHITE, width)] : [];
  }
  if (!under?.stroke || readColour(under.stroke).opacity < 1) {
    return [line(BLACK, width + pen), line(toneOf(colour), width - pen)];
  }
  // Of the bands laid along one course, only the outermost and the water's edge are drawn.
  if (!isWater(colour) || isWater(readColour(under.stroke))) return [];
  return [line(BLACK, width + pen * 0.6), line(WATER, width - pen * 0.6)];
}

function pathOf(shape: PathShape, { pen, mass = BLACK }: Engraving, under?: PathShape): Mark[] {
  const fill = shape.fill === undefined ? null : readColour(shape.fill);
  if (fill?.opacity !== 1) {
    return shape.stroke ? strokeOf(shape, readColour(shape.stroke), pen, under) : [];
  }
  const tone = toneOf(fill);
  // A white edge keeps a black hat apart from a black coat.
  const stroke = tone === BLACK && pen < COARSE ? WHITE : BLACK;
  if (shape.stroke) return [path(shape.d, { fill: tone, stroke, width: pen })];
  if (tone === WHITE && pen < COARSE)
    return [path(shape.d, { fill: tone, stroke, width: pen * 0.6 })];
  return [path(shape.d, { fill: tone === BLACK ? mass : tone })];
}

function redrawn(drawing: Drawing, draw: (shape: PathShape, under?: PathShape) => Mark[]): Mark[] {
  return drawing.flatMap((shape, at): Mark[] => {
    // Lettering is set afresh on paper, where it has a least size.
    if (shape.kind === 'text') return [];
    if (shape.kind === 'image') return [shape];
    if (shape.kind === 'path') {
      const before = drawing[at - 1];
      return draw(shape, before?.kind === 'path' && before.d === shape.d ? before : undefined);
    }
    const { shapes, kind, ...placing } = shape;
    const marks = redrawn(shapes, draw);
    return marks.length > 0 ? [layer(placing, marks)] : [];
  });
}

export function engraved(drawing: Drawing, engraving: Engraving): Mark[] {
  return redrawn(drawing, (shape, under) => pathOf(shape, engraving, under));
}

export function inColour(drawing: Drawing): Mark[] {
  return redrawn(drawing, (shape) => [shape]);
}
