import { type Box, type PathShape, type Placing, d, path, rect } from '../../art/shapes';
import type { Face } from '../fonts';

// All that a page holds, in points from its top left.

export const BLACK = '#000000';
export const WHITE = '#ffffff';
/** Only ever a help to the eye: a photocopier may drop it. */
export const TINT = '#ececec';

export const INCH = 72;
/** The smallest type on any page. */
export const SMALL = 8;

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

export type Mark = PathShape | TextRun | Layer;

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

export function count(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function inChunks<T>(items: readonly T[], size: number): T[][] {
  return count(Math.ceil(items.length / size)).map((at) => items.slice(at * size, (at + 1) * size));
}
