import type { Edge } from '../grid/facing';
import { gridOf } from '../grid/grid';
import type { GridSize, Square } from '../grid/square';
import type { Figure, TerrainLook } from '../rules/schema/looks';
import type { Backdrop, Picture } from '../rules/schema/picture';
import { SIDES, type Side } from '../rules/schema/side';
import type { ChosenColours } from './palette';

/** The squares of a terrain that has a picture. */
export interface Tiled {
  picture: Picture;
  squares: Square[];
}

/** The ground of a table. Squares that are not listed are open. */
export interface Ground extends GridSize {
  looks: Record<Square, TerrainLook>;
  /** In place of the grass: a photo under the whole grid, or else open ground's picture. */
  backdrop?: Backdrop;
  floor?: Picture;
  tiles?: Tiled[];
}

interface TerrainKind {
  id: string;
  look: TerrainLook;
  picture?: Picture;
}

type PaintedBoard = GridSize & { terrain: Record<Square, string>; picture?: Backdrop };

/** The first terrain is open ground, whose picture lies under all the rest. */
function picturesOn(
  board: PaintedBoard,
  [open, ...kinds]: readonly TerrainKind[],
): Partial<Ground> {
  const { picture: backdrop, terrain } = board;
  if (backdrop?.hidesTerrain) return { backdrop, looks: {} };
  const tiles = kinds.flatMap(({ id, picture }) => {
    const squares = picture ? gridOf(board).all.filter((square) => terrain[square] === id) : [];
    return picture && squares.length > 0 ? { picture, squares } : [];
  });
  const under = backdrop ? { backdrop } : open?.picture && { floor: open.picture };
  return { ...under, ...(tiles.length > 0 && { tiles }) };
}

/** Leaves out unknown terrain and squares off the board, both of which a draft may have. */
export function groundFrom(board: PaintedBoard, kinds: readonly TerrainKind[]): Ground {
  const { columns, rows, grid, terrain } = board;
  const looks = Object.entries(terrain).flatMap(([square, id]) => {
    const look = kinds.find((kind) => kind.id === id)?.look;
    return look && gridOf({ columns, rows }).has(square) ? [[square, look] as const] : [];
  });
  return {
    columns,
    rows,
    ...(grid && { grid }),
    looks: Object.fromEntries(looks),
    ...picturesOn(board, kinds),
  };
}

export interface MarkerToken {
  name: string;
  /** One or two letters. */
  symbol: string;
  /** Every unit in the battle has it, as with weather. */
  isOnAll?: true;
}

/** How a base is concealed. The enemy's blank bases are all `unknown`, whatever is under them. */
export type Veil = { kind: 'hidden' } | { kind: 'blank' | 'dummy' | 'unknown'; number: number };

/** The number of a base that has no troops to show, and no strength. */
export function bareNumberOf({ veil }: Pick<Base, 'veil'>): number | undefined {
  return veil?.kind === 'dummy' || veil?.kind === 'unknown' ? veil.number : undefined;
}

export interface Base {
  id: string;
  name: string;
  side: Side;
  /** Its side's, if that is not the usual one. */
  colour?: string;
  figure: Figure;
  /** In place of the figure. */
  picture?: Picture;
  square: Square;
  /** The way that it faces, in degrees clockwise from north; `null` if it has no front. */
  angle: number | null;
  sp: number;
  startSp: number;
  markers: MarkerToken[];
  acted: boolean;
  /** It is greyed as if it had acted, but has no tick. */
  idle?: true;
  /** A letter or number for the command that it belongs to. */
  command?: string;
  veil?: Veil;
}

export interface ObjectiveFlag {
  square: Square;
  points: number;
  holder: Side | null;
}

export interface FirePlot {
  square: Square;
  side: Side;
  /** The turn at whose start it lands. */
  turn: number;
}

/** An edge by which a side may leave the board. */
export interface Exit {
  side: Side;
  edge: Edge;
}

export function exitsOf(sides: Record<Side, { exit?: { edges: Edge[] } | undefined }>): Exit[] {
  return SIDES.flatMap((side) => sides[side].exit?.edges.map((edge) => ({ side, edge })) ?? []);
}

/** Everything that stands on a table, as it looks. It holds no rule. */
export interface Scene {
  ground: Ground;
  /** Those that share a square are laid out in this order. */
  bases: Base[];
  objectives: ObjectiveFlag[];
  plots: FirePlot[];
  exits?: Exit[];
  colours?: ChosenColours;
}
