import { circle, d, path, rect } from '../../art/shapes';
import type { DeckCard } from '../../rules/schema/deck';
import type { Side } from '../../rules/schema/side';
import { count } from '../../util/lists';
import { present } from '../../util/words';
import { sideFrame } from '../ink/pieces';
import { heightOf, stacked, textBox } from '../layout/blocks';
import {
  BLACK,
  INCH,
  SMALL,
  WHITE,
  across,
  frame,
  layer,
  rule,
  type Mark,
  type Slice,
} from '../layout/marks';
import type { Style, Typesetter } from '../layout/typesetter';

// One playing card. It is all outline and type, to spare ink.

/** Poker size. */
export const POKER = { width: 2.5 * INCH, height: 3.5 * INCH };

export interface CardFace extends Pick<DeckCard, 'name' | 'text' | 'sections' | 'units'> {
  /** Each of these is empty where the card has none. */
  number: string;
  orders: string;
  effect: string;
  /** Its deck, for sorting the cards after a game. */
  foot: string;
  side: Side | null;
}

/** The white edge that allows for a crooked cut. */
const EDGE = 9;
const INSET = 20;
const WIDTH = POKER.width - 2 * INSET;
const FOOT = 14;
const HEIGHT = POKER.height - 2 * INSET - FOOT;
/** The sizes of its words to try, in points. */
const SIZES = [11, 10, 9, SMALL];
const SECTIONS = ['left', 'centre', 'right'] as const;

/** The board from its player's chair, with the sections that the card orders drawn firm. */
function sectionsDiagram(type: Typesetter, { sections = [], units }: CardFace): Slice {
  const [third, height] = [WIDTH / 3, 50];
  const marks = SECTIONS.map((section, at) => {
    const box = { x: 1.5, y: 0, width: third - 3, height };
    const middle = third / 2;
    const arrow = d`M${middle} 8l13 14h-7.5v19h-11v-19h-7.5Z`;
    const isOrdered = sections.includes(section);
    const isCounted = units !== undefined && sections.length === 1;
    const sign = isCounted
      ? type.label(`${units}`, middle, height / 2, { size: units > 99 ? 18 : 28, face: 'title' })
      : path(arrow, { stroke: BLACK, width: 1.4 });
    const drawn = isOrdered
      ? [frame(box, 2, 3), sign]
      : [{ ...frame(box, 0.5, 3), dash: [2, 2.5], butt: true }];
    const style = { size: SMALL, face: isOrdered ? 'bold' : 'plain' } as const;
    return layer({ x: at * third }, [...drawn, type.label(section, middle, height + 8, style)]);
  });
  return { height: height + 13, marks };
}

/** A large figure in a ring. */
function medallion(type: Typesetter, text: string): Slice {
  const radius = 31;
  const size = Math.min(38, 48 / type.width(text, { size: 1, face: 'title' }));
  const marks = [
    circle(0, 0, radius, { stroke: BLACK, width: 1.6 }),
    circle(0, 0, radius - 3.5, { stroke: BLACK, width: 0.4 }),
    type.label(text, 0, 0, { size, face: 'title' }),
  ];
  return { height: 2 * radius, marks: [layer({ x: WIDTH / 2, y: radius }, marks)] };
}

/** A standard, for a card that has no figure to show. */
function standard(): Slice {
  const cloth = 'M-16 5q9 -5 18 0t18 0l-6 12l6 12q-9 5 -18 0t-18 0Z';
  const marks = [
    path(cloth, { stroke: BLACK, width: 1.4 }),
    rule('M-16 3V56', 2),
    circle(-16, 1, 2.6, { fill: BLACK }),
  ];
  return { height: 56, marks: [layer({ x: WIDTH / 2 }, marks)] };
}

function emblemOf(type: Typesetter, face: CardFace): Slice | null {
  const { sections, units, number, orders } = face;
  if (sections) return sectionsDiagram(type, face);
  if (orders && units !== undefined) return medallion(type, `${units}`);
  if (number) return medallion(type, number);
  return orders ? standard() : null;
}

/** A rule with a lozenge in its middle. */
function flourish(): Slice {
  const middle = WIDTH / 2;
  const lozenge = path(d`M${middle - 5} 3l5 -3l5 3l-5 3Z`, { fill: BLACK });
  const gap = rect({ x: middle - 9, y: 0, width: 18, height: 6 }, 0, { fill: WHITE });
  return { height: 6, gap: 3, marks: [across(3, WIDTH, 0.6), gap, lozenge] };
}

/** The name in the largest type that keeps its words whole, on two lines if it can be. */
function title(type: Typesetter, name: string, number: string): Slice {
  const figure = { size: 12, face: 'bold', align: 'left' } as const;
  const corner = number ? type.width(number, figure) + 4 : 0;
  const width = WIDTH - 2 * corner;
  const styleAt = (size: number): Style => ({ size, face: 'title', align: 'centre' });
  const fits = (size: number): boolean =>
    type.lines(name, width, styleAt(size)).length <= 2 &&
    name.split(' ').every((word) => type.width(word, styleAt(size)) <= width);
  const words = textBox(type, name, width, styleAt([15, 13, 11, 9].find(fits) ?? SMALL));
  const marks = present([
    layer({ x: corner }, words.marks),
    number && type.label(number, 0, 8, figure),
  ]);
  return stacked([{ height: words.height, marks }, flourish()]);
}

function wordsOf(type: Typesetter, { orders, effect, text }: CardFace, size: number): Slice[] {
  const align = effect.length + text.length > 220 ? 'left' : 'centre';
  const parts: [string, Style][] = [
    [orders, { face: 'bold', align: 'centre' }],
    [effect, { face: orders ? 'plain' : 'bold', align }],
    [text, { align }],
  ];
  return parts
    .filter(([words]) => words)
    .flatMap(([words, style]) =>
      type
        .lines(words, WIDTH, { ...style, size })
        .map((line, at) => ({ ...line, gap: at === 0 ? size * 0.8 : 0 })),
    );
}

function framed(type: Typesetter, { side, foot }: CardFace, head: Slice, body: Slice[]): Mark[] {
  const box = (by: number): Parameters<typeof frame>[0] => ({
    x: by,
    y: by,
    width: POKER.width - 2 * by,
    height: POKER.height - 2 * by,
  });
  const border =
    side === null
      ? [frame(box(EDGE), 1.3, 8), frame(box(EDGE + 3), 0.4, 5.5)]
      : sideFrame(side, box(EDGE), 2.2);
  const { height, marks } = stacked(body);
  const top = head.height + Math.max(6, (HEIGHT - head.height - height) * 0.42);
  const small = { size: SMALL };
  const content = [
    ...head.marks,
    layer({ y: top }, marks),
    type.label(type.shortened(foot, WIDTH, small), WIDTH / 2, HEIGHT + FOOT - 4, small),
  ];
  return [...border, layer({ x: INSET, y: INSET }, content)];
}

/** The card, and then any further cards that its words run on to, if even the smallest type is too large. */
export function drawFace(type: Typesetter, face: CardFace): Mark[][] {
  const head = title(type, face.name, face.number);
  const emblem = emblemOf(type, face);
  const fits = (body: Slice[], under = head): boolean =>
    under.height + 6 + heightOf(body) <= HEIGHT;
  const body = [present([emblem]), []]
    .flatMap((above) => SIZES.map((size) => [...above, ...wordsOf(type, face, size)]))
    .find((one) => fits(one));
  if (body) return [framed(type, face, head, body)];
  const lines = wordsOf(type, face, SMALL);
  const cards: Mark[][] = [];
  while (lines.length > 0) {
    const isFirst = cards.length === 0;
    const under = isFirst ? head : title(type, type.shortened(face.name, WIDTH, {}), '');
    const taken = count(lines.length).findLast((at) => fits(lines.slice(0, at + 1), under)) ?? 0;
    const foot = isFirst ? face.foot : `Part ${cards.length + 1}: keep out of the deck`;
    cards.push(framed(type, { ...face, foot }, under, lines.splice(0, taken + 1)));
  }
  return cards;
}
