import type { GridName } from '#shared/grid/square';

export const GRID_NAMES: Record<GridName, { name: string; about: string }> = {
  squares: { name: 'Squares', about: 'Four facings' },
  diagonals: { name: 'Squares with diagonals', about: 'Eight facings' },
  hexColumns: { name: 'Hexes in columns', about: 'Flat tops' },
  hexRows: { name: 'Hexes in rows', about: 'Pointed tops' },
};
