import { d } from '../../art/shapes';
import { type Block, type Slice, caption } from '../layout/blocks';
import { type Mark, inChunks, layer, rule } from '../layout/marks';

/** Something to cut out. It is drawn from its top left, and is as tall as the tallest in its row. */
export interface Cutout {
  /** The least height that holds its content. */
  height: number;
  draw: (height: number) => Mark[];
}

/** Pieces of one width, edge to edge so that one cut serves two. */
export function cutouts(
  title: string,
  note: string,
  width: number,
  pieces: readonly Cutout[],
): Block[] {
  if (pieces.length === 0) return [];
  const rows: Block = (room) =>
    inChunks(pieces, Math.max(1, Math.floor((room.width + 0.01) / width))).map(
      (row, index): Slice => {
        const height = Math.max(...row.map((piece) => piece.height));
        const lines = [
          ...[0, height].map((y) => d`M-5 ${y}h${row.length * width + 10}`),
          ...[...row.keys(), row.length].map((at) => d`M${at * width} 0v${height}`),
        ];
        const marks = row.map((piece, at) => layer({ x: at * width }, piece.draw(height)));
        return {
          height,
          gap: index === 0 ? 3 : 0,
          marks: [...marks, rule(lines.join(''), 0.4, [3, 2])],
        };
      },
    );
  const head: Block = (room) =>
    caption([{ bold: `${title}. ` }, note])(room).map((slice) => ({ ...slice, gap: 12 }));
  return [head, rows];
}
