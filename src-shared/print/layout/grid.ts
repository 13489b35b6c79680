import { rect } from '../../art/shapes';
import { sum } from '../../util/lists';
import { type Block, type Room, type Slice, heightOf, stacked } from './blocks';
import {
  type TableCell,
  type Column,
  type Demand,
  type PrintedTable,
  SIDE,
  demandsOf,
  headStyle,
  partsOf,
  widthsOf,
} from './columns';
import { type Mark, TINT, across, count, inChunks, layer } from './marks';
import type { Style, Typesetter } from './typesetter';

export type { TableCell, Column, PrintedTable };

function cellSlices(type: Typesetter, cell: TableCell, width: number, style: Style): Slice[] {
  if (typeof cell !== 'string' && 'draw' in cell) return cell.draw(width);
  return type.lines(cell, width, style).map(({ runs, height }) => ({ marks: runs, height }));
}

/** A row is one slice, unless it is taller than a page: it is then split so that none is cut off. */
function rowSlices(cells: Slice[][], widths: number[], padding: number, room: Room): Slice[] {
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
      return layer({ x: sum(widths.slice(0, index)) + SIDE, y }, content.marks);
    });
    return { height, marks };
  });
}

function setPart(
  { columns, rows, padding = 1.3 }: PrintedTable,
  part: Demand[],
  room: Room,
): Slice[] {
  const { type, width } = room;
  const widths = widthsOf(part, columns, width);
  const set = (
    cell: (index: number) => TableCell,
    style: (of: Column) => Style,
    pad: number,
  ): Slice[] => {
    const cells = part.map(({ index }, at) =>
      cellSlices(
        type,
        cell(index),
        (widths[at] ?? 0) - 2 * SIDE,
        style(columns[index] ?? { head: '' }),
      ),
    );
    return rowSlices(cells, widths, pad, room);
  };
  const { height, marks } = stacked(set((index) => columns[index]?.head ?? '', headStyle, 1.6));
  const tint = rect({ x: 0, y: 0, width, height }, 0, { fill: TINT });
  const head = {
    height,
    marks: [tint, ...marks, across(0, width, 0.7), across(height, width, 0.7)],
  };
  const body = rows.flatMap((row) =>
    set(
      (index) => row[index] ?? '',
      (column) => column,
      type.tight ? padding / 2 : padding,
    ),
  );
  const tints = (tall: number): Mark[] =>
    part.flatMap(({ index }, at) => {
      const box = {
        x: sum(widths.slice(0, at)),
        y: 0.4,
        width: widths[at] ?? 0,
        height: tall - 0.4,
      };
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
