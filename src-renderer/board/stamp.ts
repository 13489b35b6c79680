import type { Ground } from '#shared/art/scene';
import { type Box, type Drawing, boxAround } from '#shared/art/shapes';
import { frameDrawing, frameWidth, groundDrawing, surfaceBox } from '#shared/art/table';
import type { Grid } from '#shared/grid/grid';
import { type Point, SQUARE, type Square } from '#shared/grid/square';

/** A drawing that is painted once for each zoom, then put down wherever it is wanted. */
export interface BoardPicture {
  /** Equal for pictures that look the same. */
  key: string;
  /** Holds all of the drawing that is to be seen. */
  box: Box;
  draw: () => Drawing;
}

/** A picture put down on the table. A frame is a list of these, from the bottom up. */
export interface Stamp {
  picture: BoardPicture;
  at: Point;
  /** Radians clockwise. */
  turn?: number;
  scale?: number;
  alpha?: number;
}

/** A picture about the centre of a square, with a little room to overhang. */
export function boardPicture(
  key: string,
  draw: () => Drawing,
  span: number = SQUARE * 1.14,
): BoardPicture {
  return { key, box: boxAround(0, 0, span), draw };
}

export function stampOn(grid: Grid, square: Square, picture: BoardPicture): Stamp {
  return { picture, at: grid.centreOf(square) };
}

export function centresOf(grid: Grid, squares: Square[]): Point[] {
  return squares.map((square) => grid.centreOf(square));
}

/** The turn that points a picture drawn facing east from one point to another. */
export function turnTowards(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

const TILE_PIXELS = 512;

let tablesLaid = 0;

/** Cuts the ground and its frame into tiles, so that only what comes into view is painted. */
export function tiler(ground: Ground): (pixels: number) => Stamp[] {
  const id = tablesLaid++;
  const drawing = [...groundDrawing(ground), ...frameDrawing(ground)];
  const table = surfaceBox(ground, frameWidth(ground));
  const [right, bottom] = [table.x + table.width, table.y + table.height];
  return (pixels) => {
    const span = Math.max(1, Math.floor(TILE_PIXELS / pixels)) * SQUARE;
    const tiles: Stamp[] = [];
    for (let y = -SQUARE; y < bottom; y += span) {
      for (let x = -SQUARE; x < right; x += span) {
        // Tiles overlap by two pixels, so that no seam opens while a zoom stretches them.
        const full = span + (2 * SQUARE) / pixels;
        const box = { x, y, width: Math.min(full, right - x), height: Math.min(full, bottom - y) };
        const picture = { key: `table ${id} ${x} ${y}`, box, draw: () => drawing };
        tiles.push({ picture, at: { x: 0, y: 0 } });
      }
    }
    return tiles;
  };
}
