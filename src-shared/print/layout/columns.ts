import { sum } from '../../util/lists';
import type { Words } from '../../util/words';
import type { Slice } from './blocks';
import type { Style, Typesetter } from './typesetter';

/** A drawn cell is given the width of its column, and asks for `least` to `most` of it. */
export type TableCell = Words | { least: number; most: number; draw: (width: number) => Slice[] };

export interface Column extends Style {
  head: string;
  /** Takes the width that no column needs. */
  grows?: boolean;
  /** A width that holds whatever the content, so that several grids line up. */
  fixed?: number;
  tinted?: boolean;
}

export interface PrintedTable {
  columns: Column[];
  rows: TableCell[][];
  /** Above and below each row's content. */
  padding?: number;
}

export interface Demand {
  index: number;
  least: number;
  most: number;
}

export const SIDE = 3;
/** A word wider than this is broken, so that the other columns keep their room. */
const LONGEST_WORD = 84;

function demandOf(type: Typesetter, cell: TableCell, style: Style): Omit<Demand, 'index'> {
  if (typeof cell !== 'string' && 'draw' in cell) return cell;
  const spans = typeof cell === 'string' ? [cell] : cell;
  const parts = spans.map((span) =>
    typeof span === 'string'
      ? { text: span, style }
      : { text: span.bold, style: { ...style, face: 'bold' as const } },
  );
  const longest = parts
    .flatMap((part) => part.text.split(/[ \n]/).map((word) => type.width(word, part.style)))
    .reduce((a, b) => Math.max(a, b), 0);
  const most = sum(parts.map((part) => type.width(part.text, part.style)));
  return { least: Math.min(LONGEST_WORD, longest), most };
}

export const headStyle = (column: Column): Style => ({
  align: column.align,
  size: 8,
  face: 'bold',
});

export function demandsOf(type: Typesetter, { columns, rows }: PrintedTable): Demand[] {
  return columns.map((column, index) => {
    if (column.fixed) return { index, least: column.fixed, most: column.fixed };
    const cells = rows.map((row) => demandOf(type, row[index] ?? '', column));
    cells.push(demandOf(type, column.head, headStyle(column)));
    const widest = (key: 'least' | 'most'): number =>
      Math.max(type.body, ...cells.map((cell) => cell[key])) + 2 * SIDE + 0.1;
    return { index, least: widest('least'), most: widest('most') };
  });
}

/** The width below which a grid is cramped or has to be set in parts. */
export function comfortableWidth(type: Typesetter, grid: PrintedTable): number {
  return sum(demandsOf(type, grid).map(({ least, most }) => Math.max(least, Math.min(most, 90))));
}

/** Too many columns are set as several grids, each repeating the first column. */
export function partsOf([key, ...rest]: Demand[], width: number): Demand[][] {
  if (!key) return [];
  const parts = [[key]];
  for (const demand of rest) {
    const part = parts.at(-1) ?? [];
    const needed = sum(part.map(({ least }) => least)) + demand.least;
    if (part.length > 1 && needed > width) parts.push([key, demand]);
    else part.push(demand);
  }
  return parts;
}

/** Short columns get all that they ask for before long ones share the rest. */
export function widthsOf(demands: Demand[], columns: Column[], width: number): number[] {
  const widths = new Map(demands.map((demand) => [demand, demand.least]));
  let spare = width - sum([...widths.values()]);
  demands
    .toSorted((a, b) => a.most - a.least - (b.most - b.least))
    .forEach((demand, served) => {
      const extra = Math.min(demand.most - demand.least, spare / (demands.length - served));
      widths.set(demand, demand.least + extra);
      spare -= extra;
    });
  const growing = demands.filter(({ index }) => columns[index]?.grows);
  const takers = growing.length > 0 ? growing : demands;
  return demands.map(
    (demand) => (widths.get(demand) ?? 0) + (takers.includes(demand) ? spare / takers.length : 0),
  );
}
