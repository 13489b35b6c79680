// The user's own pictures, as shapes.
import { gridOf, type Grid } from '../grid/grid';
import { SQUARE } from '../grid/square';
import { imageWithId } from '../pictures/album';
import type { TerrainLook } from '../rules/schema/looks';
import type { Backdrop, Crop, Picture } from '../rules/schema/picture';
import type { Ground, Tiled } from './scene';
import { boxAround, group, path, polygon, rect, type Box, type Drawing } from './shapes';

export interface Size {
  width: number;
  height: number;
}

export const UNCROPPED: Crop = { x: 0.5, y: 0.5, zoom: 1 };

/** The room on a base for its troops. */
export const BASE_WINDOW: Size = { width: 69, height: 43 };

/** Where an image lies so as to fill a window about 0, 0. It never leaves a gap. */
export function covering(window: Size, image: Size, { x, y, zoom }: Crop): Box {
  const scale = zoom * Math.max(window.width / image.width, window.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const start = (middle: number, length: number, room: number): number =>
    Math.max(room / 2 - length, Math.min(-room / 2, -middle * length));
  return { x: start(x, width, window.width), y: start(y, height, window.height), width, height };
}

/** A picture through an `outline` about 0, 0, or `null` if its image is missing. */
function seenThrough(picture: Picture, outline: string, window: Size, turn = 0): Drawing | null {
  const { image, crop = UNCROPPED } = picture;
  const size = imageWithId(image);
  return size ? [{ kind: 'image', image, ...covering(window, size, crop), outline, turn }] : null;
}

/** In a window on something that is turned by `angle`. The picture itself stays upright. */
export function framed(
  picture: Picture | undefined,
  { width, height }: Size,
  radius: number,
  angle = 0,
): Drawing | null {
  if (!picture) return null;
  const radians = (angle * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(radians)), Math.abs(Math.sin(radians))];
  const upright = { width: width * cos + height * sin, height: width * sin + height * cos };
  return seenThrough(picture, rect(boxAround(0, 0, width, height), radius, {}).d, upright, -angle);
}

/** Shows wherever a backdrop falls short of the board. */
const CLOTH = '#d8d2c0';

function backdropDrawing(ground: Ground, backdrop: Backdrop): Drawing {
  const { image, x, y, width, height, turn } = backdrop;
  const box = boxAround(0, 0, width * SQUARE, height * SQUARE);
  return [
    rect({ x: 0, y: 0, ...gridOf(ground).extent }, 0, { fill: CLOTH }),
    group({ x: x * SQUARE, y: y * SQUARE }, [{ kind: 'image', image, ...box, turn }]),
  ];
}

/** The upright box that just holds one square. */
export function cellSize({ outline }: Grid): Size {
  const width = 2 * Math.max(...outline.map(({ x }) => x));
  return { width, height: 2 * Math.max(...outline.map(({ y }) => y)) };
}

/** A terrain's picture, once in each of its squares. */
function tilesDrawing(ground: Ground, { picture, squares }: Tiled): Drawing {
  const grid = gridOf(ground);
  const outline = polygon(grid.outline);
  const tile = [
    ...(seenThrough(picture, outline, cellSize(grid)) ?? []),
    ...rulingOverPictures(outline, 1.3),
  ];
  return squares.map((square) => group({ ...grid.centreOf(square), reach: SQUARE }, tile));
}

/** A way that has a picture is still drawn beneath it, so that a bridge beside it lies true. */
const WAYS: readonly TerrainLook[] = ['road', 'river', 'ford', 'bridge'];

interface PicturedGround {
  /** In place of the grass, unless it is `null`. */
  under: Drawing | null;
  /** The terrain that is left to draw. */
  drawn: Ground;
  over: Drawing;
}

export function picturedGround(ground: Ground): PicturedGround {
  const { backdrop, floor, tiles = [] } = ground;
  const tiled = new Set(tiles.flatMap(({ squares }) => squares));
  const looks = Object.entries(ground.looks).filter(
    ([square, look]) => !tiled.has(square) || WAYS.includes(look),
  );
  const floored =
    floor && tilesDrawing(ground, { picture: floor, squares: [...gridOf(ground).all] });
  return {
    under: backdrop ? backdropDrawing(ground, backdrop) : (floored ?? null),
    drawn: tiled.size > 0 ? { ...ground, looks: Object.fromEntries(looks) } : ground,
    over: tiles.flatMap((one) => tilesDrawing(ground, one)),
  };
}

/** A dark line within a pale one, so that the grid shows on any picture. */
export function rulingOverPictures(lines: string, width: number): Drawing {
  return [
    path(lines, { stroke: 'rgba(255,255,255,0.3)', width: width * 3.2 }),
    path(lines, { stroke: 'rgba(0,0,0,0.55)', width: width * 1.1 }),
  ];
}
