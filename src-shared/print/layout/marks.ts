import {
  d,
  path,
  rect,
  type Box,
  type ImageShape,
  type PathShape,
  type Placing,
} from '../../art/shapes';
import type { Side } from '../../rules/schema/side';
import type { Face } from '../fonts';

// All that a page holds, in points from its top left.

export const BLACK = '#000000';
export const WHITE = '#ffffff';
/** Only ever a help to the eye: a photocopier may drop it. */
export const TINT = '#ececec';

export const INCH = 72;
/** The smallest type on any page. */
export const SMALL = 8;
export const SMALL_BOLD = { size: SMALL, face: 'bold' } as const;

/** One line of text, starting at `x` on the baseline `y`. It is never inside a scaled layer. */
export interface TextRun {
  kind: 'run';
  text: string;
  x: number;
  y: number;
  size: number;
  face: Face;
  fill: string;
}

export interface Layer extends Placing {
  kind: 'layer';
  marks: Mark[];
}

export interface PathMark extends PathShape {
  /** Its black is that side's colour, on a page that is printed in colour. */
  side?: Side;
  /** The least contrast that the colour must then have with white. */
  contrast?: number;
}

export type Mark = PathMark | ImageShape | TextRun | Layer;

/** A strip of a column that is never split. */
export interface Slice {
  height: number;
  marks: Mark[];
  /** Space above, dropped at the top of a column. */
  gap?: number;
  keepWithNext?: boolean;
  /** It is a heading, and so a good place to start a new column. */
  opens?: boolean;
  /** Drawn above it whenever it starts a column, to repeat a table's heading. */
  resume?: Slice;
}

/** A slice that has a width of its own. */
export interface Drawn extends Slice {
  width: number;
}

export function layer(placing: Placing, marks: Mark[]): Layer {
  return { ...placing, kind: 'layer', marks };
}

export function rule(data: string, width = 0.5, dash?: number[]): PathShape {
  return path(data, { stroke: BLACK, width, dash, butt: true });
}

export function across(y: number, length: number, width?: number): PathShape {
  return rule(d`M0 ${y}h${length}`, width);
}

export function frame(box: Box, width = 0.6, radius = 0, fill?: string): PathShape {
  return rect(box, radius, { stroke: BLACK, width, fill });
}

export function runsIn(marks: readonly Mark[]): TextRun[] {
  return marks.flatMap((mark) => {
    if (mark.kind === 'layer') return runsIn(mark.marks);
    return mark.kind === 'run' ? [mark] : [];
  });
}
