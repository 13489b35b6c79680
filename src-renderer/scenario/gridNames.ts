import type { GridName } from '#shared/grid/square';

export const GRID_NAMES: Record<GridName, { name: string; about: string }> = {
  squares: { name: 'Squares', about: 'Four facings' },
  diagonals: { name: 'Squares with diagonals', about: 'Eight facings' },
  hexColumns: { name: 'Hexes in columns', about: 'Six facings, flat tops' },
  hexRows: { name: 'Hexes in rows', about: 'Six facings, pointed tops' },
};
