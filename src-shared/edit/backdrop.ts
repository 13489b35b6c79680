// Lining a photo up with the grid. Every length is in widths of a square.
import { gridOf } from '../grid/grid';
import { SQUARE, type GridSize, type Point } from '../grid/square';
import { BACKDROP_LENGTHS, type Backdrop } from '../rules/schema/picture';

type Size = Pick<Backdrop, 'width' | 'height'>;

function sizeOf(board: GridSize): Size {
  const { width, height } = gridOf(board).extent;
  return { width: width / SQUARE, height: height / SQUARE };
}

/** Within the format's limits, and with no more decimals than anyone could see. */
export function tidied(backdrop: Backdrop): Backdrop {
  const { least, most } = BACKDROP_LENGTHS;
  const within = (value: number, lowest: number): number =>
    Math.round(Math.max(lowest, Math.min(most, value)) * 1000) / 1000;
  const turn = backdrop.turn - 360 * Math.round(backdrop.turn / 360);
  return {
    ...backdrop,
    x: within(backdrop.x, -most),
    y: within(backdrop.y, -most),
    width: within(backdrop.width, least),
    height: within(backdrop.height, least),
    turn: within(turn, -180),
  };
}

/** An image over the whole board, in its own proportions. */
export function laidOver(board: GridSize, image: string, pixels: Size): Backdrop {
  const { width, height } = sizeOf(board);
  const scale = Math.max(width / pixels.width, height / pixels.height);
  const size = { width: pixels.width * scale, height: pixels.height * scale };
  return tidied({ image, x: width / 2, y: height / 2, ...size, turn: 0, hidesTerrain: false });
}

/** The nearest whole number of quarter turns, in degrees. The rest of a turn straightens a scan. */
export function quartersOf({ turn }: Backdrop): number {
  return Math.round(turn / 90) * 90;
}

/** Edge to edge with the board, as a scan that is already trimmed should be. */
export function fittedTo(board: GridSize, backdrop: Backdrop): Backdrop {
  const { width, height } = sizeOf(board);
  const turn = quartersOf(backdrop);
  const size = turn % 180 === 0 ? { width, height } : { width: height, height: width };
  return tidied({ ...backdrop, x: width / 2, y: height / 2, ...size, turn });
}

export function movedBy(backdrop: Backdrop, by: Point): Backdrop {
  return tidied({ ...backdrop, x: backdrop.x + by.x, y: backdrop.y + by.y });
}

/** Keeps a picture under the same squares when so many columns and rows come before them. */
export function shiftedWith(
  board: GridSize,
  backdrop: Backdrop,
  across: number,
  down: number,
): Backdrop {
  const { columns, rows, grid } = board;
  const [before, after] = [
    sizeOf(board),
    sizeOf({ grid, columns: columns + across, rows: rows + down }),
  ];
  return movedBy(backdrop, { x: after.width - before.width, y: after.height - before.height });
}

/** What lies under `about` stays there. */
export function scaledAbout(backdrop: Backdrop, factor: number, about: Point): Backdrop {
  const { x, y, width, height } = backdrop;
  const { least, most } = BACKDROP_LENGTHS;
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
  const by = Math.max(least / shorter, Math.min(most / longer, factor));
  const middle = { x: about.x + (x - about.x) * by, y: about.y + (y - about.y) * by };
  return tidied({ ...backdrop, ...middle, width: width * by, height: height * by });
}

function turned({ x, y }: Point, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** A picture's corners and the middles of its edges, each as -1, 0 or 1 across it and down it. */
export const HANDLES: readonly Point[] = [-1, 0, 1]
  .flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

export function placeOfHandle({ x, y, width, height, turn }: Backdrop, handle: Point): Point {
  const offset = turned({ x: (handle.x * width) / 2, y: (handle.y * height) / 2 }, turn);
  return { x: x + offset.x, y: y + offset.y };
}

/** The opposite handle stays where it is. A corner keeps the proportions, and an edge stretches. */
export function pulled(backdrop: Backdrop, handle: Point, by: Point): Backdrop {
  const { width, height, turn } = backdrop;
  const opposite = { x: -handle.x, y: -handle.y };
  const anchor = placeOfHandle(backdrop, opposite);
  const along = turned(by, -turn);
  const [wider, taller] = [along.x * handle.x, along.y * handle.y];
  if (handle.x !== 0 && handle.y !== 0) {
    const growth = (wider * width + taller * height) / (width ** 2 + height ** 2);
    return scaledAbout(backdrop, 1 + growth, anchor);
  }
  const stretched = tidied({ ...backdrop, width: width + wider, height: height + taller });
  const strayed = placeOfHandle(stretched, opposite);
  return movedBy(stretched, { x: anchor.x - strayed.x, y: anchor.y - strayed.y });
}

/** Terrain cannot be painted unseen. */
export function withTerrainShown<Board extends { picture?: Backdrop }>(board: Board): Board {
  const { picture } = board;
  return picture?.hidesTerrain ? { ...board, picture: { ...picture, hidesTerrain: false } } : board;
}
