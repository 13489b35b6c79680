import { gridOf, type Grid } from '../../grid/grid';
import type { GridSize } from '../../grid/square';
import { FLAT_HEX_TILING, POINTED_HEX_TILING } from './hexes';
import { SQUARE_TILING } from './squares';
import type { Tiling } from './tiling';

const TILINGS: Record<Grid['shape'], Tiling> = {
  square: SQUARE_TILING,
  flatHex: FLAT_HEX_TILING,
  pointedHex: POINTED_HEX_TILING,
};

export function tilingOf(board: GridSize): Tiling {
  return TILINGS[gridOf(board).shape];
}
