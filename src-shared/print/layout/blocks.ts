import { rect } from '../../art/shapes';
import { sum } from '../../util/lists';
import type { Words } from '../../util/words';
import { across, BLACK, layer, SMALL, type Drawn, type Slice } from './marks';
import type { Style, Typesetter } from './typesetter';

export interface Room {
  type: Typesetter;
  width: number;
  /** The height of a whole column. */
  height: number;
}

/** Something to be set, once the width of its column is known. */
export type Block = (room: Room) => Slice[];

/** Blocks in order, nested in any way. One that does not apply is left as `false` or empty. */
export type Content = Block | false | null | undefined | '' | readonly Content[];

export function blocksIn(content: Content): Block[] {
  if (!content) return [];
  return typeof content === 'function' ? [content] : content.flatMap(blocksIn);
}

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
  return stacked(type.lines(words, width, style));
}

/** Never leaves one line alone at the top or foot of a column. */
export function paragraph(words: Words, style: Style & { gap?: number } = {}): Block {
  return ({ type, width }) =>
    type.lines(words, width, style).map((line, index, { length }) => ({
      ...line,
      gap: index === 0 ? (style.gap ?? (type.tight ? 2 : 3)) : 0,
      keepWithNext: index < length - 1 && (index === 0 || index === length - 2),
    }));
}

export function smallPrint(words: Words): Block {
  return paragraph(words, { size: SMALL });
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
  const indent = items.length > 9 ? 15 : 12;
  return (room) =>
    items.flatMap((item, at) => {
      const number = textBox(room.type, `${at + 1}`, indent, { face: 'bold' }).marks;
      const lines = paragraph(item, { gap: 2 })({ ...room, width: room.width - indent });
      return lines.map((line, index) => ({
        ...line,
        marks: [...(index === 0 ? number : []), layer({ x: indent }, line.marks)],
      }));
    });
}

export function heading(text: string): Block {
  return ({ type, width }) => {
    const { height, marks } = textBox(type, text, width - 9, { size: 11, face: 'title' });
    const bullet = rect({ x: 0, y: 2, width: 4, height: height - 0.5 }, 0, { fill: BLACK });
    const underlined = [bullet, layer({ x: 9 }, marks), across(height + 1, width, 1)];
    return [
      {
        height: height + 2.5,
        marks: underlined,
        gap: type.tight ? 6 : 10,
        keepWithNext: true,
        opens: true,
      },
    ];
  };
}

export function caption(words: Words, gap = 6): Block {
  return ({ type, width }) => [{ ...textBox(type, words, width), gap, keepWithNext: true }];
}

/** Each drawing in the middle of the column. */
export function centred(drawings: readonly Drawn[]): Block {
  return (room) =>
    drawings.map(({ width, height, marks }) => ({
      height,
      gap: 5,
      marks: [layer({ x: (room.width - width) / 2 }, marks)],
    }));
}

export function sequence(...content: Content[]): Block {
  return (room) => blocksIn(content).flatMap((block) => block(room));
}

/** Keeps blocks in one column, if they are short enough. */
export function together(content: Content, most = 230): Block {
  return (room) => {
    const slices = sequence(content)(room);
    if (heightOf(slices) > most) return slices;
    return slices.map((slice, at) => ({ ...slice, keepWithNext: at < slices.length - 1 }));
  };
}

/** Blocks in order, but with two neighbours side by side wherever the `width` of each allows. */
export function abreast(parts: readonly { block: Block; width: number }[]): Block {
  const apart = 8;
  return (room) => {
    const slices: Slice[] = [];
    for (let at = 0; at < parts.length; at++) {
      const pair = parts.slice(at, at + 2);
      const spare = room.width - apart - sum(pair.map(({ width }) => width));
      const [left, right] = (spare < 0 ? [] : pair).map(({ block, width }) => ({
        ...stacked(block({ ...room, width: width + spare / 2 })),
        width: width + spare / 2,
      }));
      const height = Math.max(left?.height ?? 0, right?.height ?? 0);
      if (left && right && height < room.height / 3) {
        const marks = [...left.marks, layer({ x: left.width + apart }, right.marks)];
        slices.push({ height, gap: left.gap, marks });
        at++;
      } else slices.push(...(pair[0]?.block(room) ?? []));
    }
    return slices;
  };
}

/** A heading and its blocks, or nothing at all if they are empty. */
export function section(title: string, ...content: Content[]): Block | false {
  return blocksIn(content).length > 0 && together([heading(title), content], 120);
}
