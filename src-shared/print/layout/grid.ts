import { rect } from '../../art/shapes';
import { count, inChunks, sum } from '../../util/lists';
import type { Words } from '../../util/words';
import { heightOf, stacked, type Block, type Room } from './blocks';
import { SMALL_BOLD, TINT, across, layer, type Mark, type Slice } from './marks';
import { Typesetter, type Style } from './typesetter';

/** A drawn cell is given the width of its column, and asks for `least` to `most` of it. */
export type TableCell = Words | { least: number; most: number; draw: (width: number) => Slice[] };

export interface Column extends Style {
  head: string;
  /** Takes the width that no column needs. */
  grows?: boolean;
  /** A width that lines several grids up. It holds unless it would break a word. */
  fixed?: number;
  tinted?: boolean;
}

export interface PrintedTable {
  columns: Column[];
  rows: TableCell[][];
  /** Above and below each row's content. */
  padding?: number;
  /** Its columns are of figures, and can stand closer together. */
  close?: boolean;
}

interface Demand {
  index: number;
  least: number;
  most: number;
}

/** A word wider than this is broken, so that the other columns keep their room. */
const LONGEST_WORD = 84;

/** The space on either side of a cell's content. */
function sideOf({ close }: PrintedTable): number {
  return close ? 1.6 : 3;
}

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

function headStyle({ align }: Column): Style {
  return { ...SMALL_BOLD, align };
}

function demandsOf(type: Typesetter, table: PrintedTable): Demand[] {
  const { columns, rows } = table;
  return columns.map((column, index) => {
    const cells = rows.map((row) => demandOf(type, row[index] ?? '', column));
    cells.push(demandOf(type, column.head, headStyle(column)));
    const widest = (key: 'least' | 'most'): number =>
      Math.max(type.body, ...cells.map((cell) => cell[key])) + 2 * sideOf(table) + 0.1;
    const least = Math.max(column.fixed ?? 0, widest('least'));
    return { index, least, most: column.fixed ? least : widest('most') };
  });
}

/** The width below which a grid is cramped or has to be set in parts. */
export function comfortableWidth(type: Typesetter, grid: PrintedTable): number {
  return sum(demandsOf(type, grid).map(({ least, most }) => Math.max(least, Math.min(most, 90))));
}

/** The width at which nothing in a grid wraps. */
export function fullWidth(type: Typesetter, grid: PrintedTable): number {
  return sum(demandsOf(type, grid).map(({ most }) => most));
}

/** Too many columns are set as several grids, each repeating the first column. */
function partsOf([key, ...rest]: Demand[], width: number): Demand[][] {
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
function widthsOf(demands: Demand[], columns: Column[], width: number): number[] {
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

/** A row is one slice, unless it is taller than a page: it is then split so that none is cut off. */
function rowSlices(
  cells: Slice[][],
  widths: number[],
  [side, padding]: [number, number],
  room: Room,
): Slice[] {
  const portions = cells.map((slices) => {
    const tallest = slices.reduce((most, { height }) => Math.max(most, height), 1);
    const fits = heightOf(slices) <= room.height * 0.8;
    return fits ? [slices] : inChunks(slices, Math.max(1, Math.floor(room.height / 4 / tallest)));
  });
  return count(Math.max(...portions.map(({ length }) => length))).map((at) => {
    const contents = portions.map((portion) => stacked(portion[at] ?? []));
    const height = Math.max(...contents.map((content) => content.height)) + 2 * padding;
    const marks = contents.map((content, index): Mark => {
      const y = height < 80 ? (height - content.height) / 2 : padding;
      return layer({ x: sum(widths.slice(0, index)) + side, y }, content.marks);
    });
    return { height, marks };
  });
}

function setPart(table: PrintedTable, part: Demand[], room: Room): Slice[] {
  const { columns, rows, padding = 1.3 } = table;
  const { type, width } = room;
  const widths = widthsOf(part, columns, width);
  const set = (row: TableCell[], styles: Style[], pad: number): Slice[] => {
    const cells = part.map(({ index }, at) => {
      const cell = row[index] ?? '';
      const inner = (widths[at] ?? 0) - 2 * sideOf(table);
      if (typeof cell !== 'string' && 'draw' in cell) return cell.draw(inner);
      return type.lines(cell, inner, styles[index]);
    });
    return rowSlices(cells, widths, [sideOf(table), pad], room);
  };
  const titles = columns.map((column) => column.head);
  const { height, marks } = stacked(set(titles, columns.map(headStyle), 1.6));
  const tint = rect({ x: 0, y: 0, width, height }, 0, { fill: TINT });
  const rules = [across(0, width, 0.7), across(height, width, 0.7)];
  const head = { height, marks: [tint, ...marks, ...rules] };
  const body = rows.flatMap((row) => set(row, columns, type.tight ? padding / 2 : padding));
  const tints = (tall: number): Mark[] =>
    part.flatMap(({ index }, at) => {
      const x = sum(widths.slice(0, at));
      const box = { x, y: 0.4, width: widths[at] ?? 0, height: tall - 0.4 };
      return columns[index]?.tinted ? [rect(box, 0, { fill: TINT })] : [];
    });
  return [
    { ...head, gap: 3, keepWithNext: true },
    ...body.map((slice, at) => ({
      height: slice.height,
      marks: [
        ...tints(slice.height),
        ...slice.marks,
        across(slice.height, width, at === body.length - 1 ? 0.7 : 0.3),
      ],
      resume: head,
      keepWithNext: at < body.length - 1 && (at === 0 || at === body.length - 2),
    })),
  ];
}

/** A table whose rows are never split, and whose heading repeats in each column that it reaches. */
export function grid(content: PrintedTable): Block {
  return (room) =>
    partsOf(demandsOf(room.type, content), room.width).flatMap((part) =>
      setPart(content, part, room),
    );
}

export function figures(head: string): Column {
  return { head, align: 'centre' };
}

/** A picture of a fixed size, for a cell. */
export function picture(width: number, height: number, marks: Mark[]): TableCell {
  return { least: width, most: width, draw: () => [{ height, marks }] };
}
