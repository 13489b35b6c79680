import { gridOf, type Grid } from '../../grid/grid';
import type { GridSize } from '../../grid/square';
import { SQUARE_TILING } from './squares';
import type { Tiling } from './tiling';

const TILINGS: Record<Grid['shape'], Tiling> = {
  square: SQUARE_TILING,
  flatHex: SQUARE_TILING,
  pointedHex: SQUARE_TILING,
};

export function tilingOf(board: GridSize): Tiling {
  return TILINGS[gridOf(board).shape];
}
