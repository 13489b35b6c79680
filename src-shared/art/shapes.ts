import type { Point } from '../grid/square';

export const FONT_FAMILY = "'Inter Variable', Inter, Helvetica, Arial, sans-serif";

/** How far a text's baseline lies below its point, as a share of its size. */
export const BASELINE = 0.36;

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Paint {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  /** Ends of lines are round unless this is set. */
  butt?: boolean;
}

export interface PathShape extends Paint {
  kind: 'path';
  /** SVG path data, which canvas and PDF both read. */
  d: string;
}

/** Bold, and centred both ways on its point. */
export interface TextShape extends Point {
  kind: 'text';
  text: string;
  size: number;
  fill: string;
  /** The width that it is held to, whatever the font. */
  width?: number;
}

/** One of the album's images, stretched over its box. */
export interface ImageShape extends Box {
  kind: 'image';
  image: string;
  /** Degrees clockwise, about 0, 0. */
  turn: number;
  /** Path data that it is seen through, which does not turn with it. */
  outline?: string;
}

export interface Placing extends Partial<Point> {
  /** Degrees clockwise. */
  turn?: number;
  scale?: number;
  /** Nothing lies further than this from the group's point, so a painter may skip it. */
  reach?: number;
  clip?: Box;
}

export interface GroupShape extends Placing {
  kind: 'group';
  shapes: Drawing;
}

export type Shape = PathShape | TextShape | ImageShape | GroupShape;

/** Shapes from the bottom up. */
export type Drawing = readonly Shape[];

export function path(d: string, paint: Paint): PathShape {
  return { kind: 'path', d, ...paint };
}

export function line(d: string, stroke: string, width: number, dash?: number[]): PathShape {
  return path(d, { stroke, width, dash });
}

export function text(words: string, x: number, y: number, size: number, fill: string): TextShape {
  return { kind: 'text', text: words, x, y, size, fill };
}

export function group(placing: Placing, shapes: Drawing): GroupShape {
  return { kind: 'group', ...placing, shapes };
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** A template tag for path data that keeps its numbers short. */
export function d(parts: TemplateStringsArray, ...values: number[]): string {
  let data = parts[0] ?? '';
  for (let at = 0; at < values.length; at++) data += `${rounded(values[at] ?? 0)}${parts[at + 1]}`;
  return data;
}

export function ellipse(x: number, y: number, rx: number, ry: number, paint: Paint): PathShape {
  const half = d`a${rx} ${ry} 0 1 0 `;
  return path(d`M${x - rx} ${y}` + half + d`${2 * rx} 0` + half + d`${-2 * rx} 0Z`, paint);
}

export function circle(x: number, y: number, radius: number, paint: Paint): PathShape {
  return ellipse(x, y, radius, radius, paint);
}

export function rect({ x, y, width, height }: Box, radius: number, paint: Paint): PathShape {
  if (radius === 0) return path(d`M${x} ${y}h${width}v${height}h${-width}Z`, paint);
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (dx: number, dy: number): string =>
    d`a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const there = d`M${x + radius} ${y}h${across}` + corner(1, 1) + d`v${down}` + corner(-1, 1);
  return path(there + d`h${-across}` + corner(-1, -1) + d`v${-down}` + corner(1, -1) + 'Z', paint);
}

export function boxAround(x: number, y: number, width: number, height: number = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** A star or a burst: `points` tips at `outer`, with dips at `inner` between. */
export function star(points: number, outer: number, inner: number, paint: Paint): PathShape {
  const corners = Array.from({ length: 2 * points }, (_, i) => {
    const radius = i % 2 === 0 ? outer : inner;
    const angle = (i * Math.PI) / points;
    return d`${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  });
  return path(`M${corners.join('L')}Z`, paint);
}

/** Path data for a closed figure. */
export function polygon(corners: readonly Point[]): string {
  const sides = corners.map(({ x, y }, at) => {
    const last = corners[at - 1];
    if (!last) return d`M${x} ${y}`;
    if (x === last.x) return d`v${y - last.y}`;
    return y === last.y ? d`h${x - last.x}` : d`L${x} ${y}`;
  });
  return `${sides.join('')}Z`;
}

export function scaled({ x, y, width, height }: Box, by: number): Box {
  return { x: x * by, y: y * by, width: width * by, height: height * by };
}

/** Whether a point is in a box, counting its top and left edges but not the other two. */
export function holds({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
