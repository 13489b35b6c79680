import type { GridSize, Square } from '../grid/square';
import type { Figure, TerrainLook } from '../rules/schema/looks';
import type { Side } from '../rules/schema/side';

/** The ground of a table. Squares that are not listed are open. */
export interface Ground extends GridSize {
  looks: Record<Square, TerrainLook>;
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
  /** The way that it faces, in degrees clockwise from north. */
  angle: number;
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

/** Everything that stands on a table, as it looks. It holds no rule. */
export interface Scene {
  ground: Ground;
  bases: Base[];
  objectives: ObjectiveFlag[];
  plots: FirePlot[];
}
