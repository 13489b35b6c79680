import type { Box } from '#shared/art/shapes';
import { boxInSquares, frameWidth, surfaceBox } from '#shared/art/table';
import { type GridSize, type Point, SQUARE } from '#shared/grid/square';

/** The room that the board has, in CSS pixels, and the device pixels to each of them. */
export interface Viewport {
  width: number;
  height: number;
  ratio: number;
}

/** Where the top left of the table is in the viewport, and the width of a square, in CSS pixels. */
export interface Camera extends Point {
  readonly side: number;
}

const LARGEST_SIDE = 280;

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function fittingSide(size: GridSize, view: Viewport): number {
  const table = surfaceBox(size, frameWidth(size));
  const side = SQUARE * Math.min(view.width / table.width, view.height / table.height);
  return Math.max(1, Math.floor(side * view.ratio)) / view.ratio;
}

function allowedSide(side: number, size: GridSize, view: Viewport): number {
  const least = fittingSide(size, view);
  return Math.round(clamp(side, least, Math.max(least, LARGEST_SIDE)) * view.ratio) / view.ratio;
}

/** Keeps the table in view, and on whole device pixels so that it is sharp. `null` fits it. */
export function settle(wanted: Camera | null, size: GridSize, view: Viewport): Camera {
  const side = allowedSide(wanted?.side ?? 0, size, view);
  const frame = (frameWidth(size) * side) / SQUARE;
  const table = boxInSquares(size);
  const along = (at: number, squares: number, room: number): number => {
    const spare = room - squares * side;
    const place = spare >= 2 * frame ? spare / 2 : clamp(at, spare - frame, frame);
    return Math.round(place * view.ratio) / view.ratio;
  };
  return {
    x: along(wanted?.x ?? 0, table.width, view.width),
    y: along(wanted?.y ?? 0, table.height, view.height),
    side,
  };
}

/** Zooms so that what lies under `about` stays there. */
export function zoomed(
  camera: Camera,
  factor: number,
  about: Point,
  size: GridSize,
  view: Viewport,
): Camera {
  // At least one device pixel, or rounding would swallow a slow pinch.
  const growth = Math.max(Math.abs(factor - 1) * camera.side, 1 / view.ratio);
  const side = allowedSide(camera.side + Math.sign(factor - 1) * growth, size, view);
  const share = side / camera.side;
  return {
    x: about.x + (camera.x - about.x) * share,
    y: about.y + (camera.y - about.y) * share,
    side,
  };
}

/** Moves as little as will show a point of the table with some room around it. */
export function showing(camera: Camera, point: Point, view: Viewport): Camera {
  const centre = toScreen(camera, point);
  const shift = (at: number, room: number): number => {
    const margin = Math.min(camera.side * 1.5, room / 2);
    return clamp(at, margin, room - margin) - at;
  };
  return {
    x: camera.x + shift(centre.x, view.width),
    y: camera.y + shift(centre.y, view.height),
    side: camera.side,
  };
}

export function toScreen({ x, y, side }: Camera, point: Point): Point {
  return { x: x + (point.x * side) / SQUARE, y: y + (point.y * side) / SQUARE };
}

export function toTable({ x, y, side }: Camera, point: Point): Point {
  return { x: ((point.x - x) * SQUARE) / side, y: ((point.y - y) * SQUARE) / side };
}

export function visibleBox(camera: Camera, { width, height }: Viewport): Box {
  const scale = SQUARE / camera.side;
  return { ...toTable(camera, { x: 0, y: 0 }), width: width * scale, height: height * scale };
}
