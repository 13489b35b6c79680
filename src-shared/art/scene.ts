import type { Edge } from '../grid/facing';
import { gridOf } from '../grid/grid';
import type { GridSize, Square } from '../grid/square';
import type { Figure, TerrainLook } from '../rules/schema/looks';
import { SIDES, type Side } from '../rules/schema/side';

/** The ground of a table. Squares that are not listed are open. */
export interface Ground extends GridSize {
  looks: Record<Square, TerrainLook>;
}

/** Leaves out unknown terrain and squares off the board, both of which a draft may have. */
export function groundFrom(
  { columns, rows, grid, terrain }: GridSize & { terrain: Record<Square, string> },
  kinds: readonly { id: string; look: TerrainLook }[],
): Ground {
  const looks = Object.entries(terrain).flatMap(([square, id]) => {
    const look = kinds.find((kind) => kind.id === id)?.look;
    return look && gridOf({ columns, rows }).has(square) ? [[square, look] as const] : [];
  });
  return { columns, rows, ...(grid && { grid }), looks: Object.fromEntries(looks) };
}

export interface MarkerToken {
  name: string;
  /** One or two letters. */
  symbol: string;
}

export interface Base {
  id: string;
  name: string;
  side: Side;
  figure: Figure;
  square: Square;
  /** The way that it faces, in degrees clockwise from north; `null` if it has no front. */
  angle: number | null;
  sp: number;
  startSp: number;
  markers: MarkerToken[];
  acted: boolean;
  /** A letter or number for the command that it belongs to. */
  command?: string;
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
}
