import type { Ground } from '#shared/art/scene';
import { SQUARE } from '#shared/art/shapes';
import { frameDrawing, frameWidth, groundDrawing, surfaceBox } from '#shared/art/table';
import type { Stamp } from './stamp';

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
