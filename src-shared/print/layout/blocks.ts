import { rect } from '../../art/shapes';
import { sum } from '../../util/lists';
import type { Words } from '../../util/words';
import { BLACK, type Mark, across, layer } from './marks';
import type { Style, Typesetter } from './typesetter';

/** A strip of a column that is never split. */
export interface Slice {
  height: number;
  marks: Mark[];
  /** Space above, dropped at the top of a column. */
  gap?: number;
  keepWithNext?: boolean;
  /** It is a heading, and so a good place to start a new column. */
  opens?: boolean;
  /** Drawn above it whenever it starts a column, to repeat a table's heading. */
  resume?: Slice;
}

export interface Room {
  type: Typesetter;
  width: number;
  /** The height of a whole column. */
  height: number;
}

/** Something to be set, once the width of its column is known. */
export type Block = (room: Room) => Slice[];

export function heightOf(slices: readonly Slice[]): number {
  return sum(slices.map(({ height, gap = 0 }, index) => height + (index > 0 ? gap : 0)));
}

export function stacked(slices: readonly Slice[]): Slice {
  let y = 0;
  const marks = slices.map((slice, index) => {
    const top = y + (index > 0 ? (slice.gap ?? 0) : 0);
    y = top + slice.height;
    return layer({ y: top }, slice.marks);
  });
  return { height: y, marks, gap: slices[0]?.gap };
}

/** Wrapped text as one piece. */
export function textBox(type: Typesetter, words: Words, width: number, style?: Style): Slice {
  const lines = type.lines(words, width, style);
  return stacked(lines.map(({ runs, height }) => ({ marks: runs, height })));
}

/** Never leaves one line alone at the top or foot of a column. */
export function paragraph(words: Words, style: Style & { gap?: number } = {}): Block {
  return ({ type, width }) =>
    type.lines(words, width, style).map(({ runs, height }, index, { length }) => ({
      height,
      marks: runs,
      gap: index === 0 ? (style.gap ?? 3) : 0,
      keepWithNext: index < length - 1 && (index === 0 || index === length - 2),
    }));
}

/** A user's free text, which may be empty. */
export function prose(text: string, style?: Style & { gap?: number }): Block[] {
  return text
    .split(/\n\s*\n/)
    .filter((part) => /\S/.test(part))
    .map((part) => paragraph(part.trim(), style));
}

/** One game rule, starting in bold with the word that a player will look for. */
export function entry(lead: string, text: string): Block {
  return paragraph([{ bold: /[.!?:]$/.test(lead) ? `${lead} ` : `${lead}. ` }, text]);
}

export function steps(items: readonly Words[]): Block {
  const indent = 12;
  return (room) =>
    items.flatMap((item, at) =>
      paragraph(item, { gap: 2 })({ ...room, width: room.width - indent }).map((slice, line) => {
        const number = textBox(room.type, `${at + 1}`, indent, { face: 'bold' }).marks;
        return {
          ...slice,
          marks: [...(line === 0 ? number : []), layer({ x: indent }, slice.marks)],
        };
      }),
    );
}

export function heading(text: string): Block {
  return ({ type, width }) => {
    const { height, marks } = textBox(type, text, width - 9, { size: 11, face: 'title' });
    const bullet = rect({ x: 0, y: 2, width: 4, height: height - 0.5 }, 0, { fill: BLACK });
    const underlined = [bullet, layer({ x: 9 }, marks), across(height + 1, width, 1)];
    return [{ height: height + 2.5, marks: underlined, gap: 10, keepWithNext: true, opens: true }];
  };
}

export function caption(words: Words): Block {
  return ({ type, width }) => [{ ...textBox(type, words, width), gap: 6, keepWithNext: true }];
}

export function sequence(blocks: readonly Block[]): Block {
  return (room) => blocks.flatMap((block) => block(room));
}

/** Keeps blocks in one column, if they are short enough. */
export function together(blocks: readonly Block[], most = 230): Block {
  return (room) => {
    const slices = sequence(blocks)(room);
    if (heightOf(slices) > most) return slices;
    return slices.map((slice, at) => ({ ...slice, keepWithNext: at < slices.length - 1 }));
  };
}

/** A heading and its blocks, or nothing at all if they are empty. */
export function section(title: string, blocks: readonly Block[]): Block[] {
  return blocks.length > 0 ? [together([heading(title), ...blocks], 120)] : [];
}
