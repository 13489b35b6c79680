import type { ChosenColours } from '../../art/palette';
import { d } from '../../art/shapes';
import type { Side } from '../../rules/schema/side';
import { count } from '../../util/lists';
import { sideBand } from '../ink/pieces';
import { PAPERS, type PrintOptions } from '../job';
import { stacked, textBox, type Room } from './blocks';
import { flow, type Band } from './flow';
import { across, INCH, layer, rule, SMALL, SMALL_BOLD, type Mark, type Slice } from './marks';
import type { Typesetter } from './typesetter';

/** What every document needs to lay itself out: the fonts, the options and the room on a page. */
export interface Press extends Room {
  options: PrintOptions;
  colours: ChosenColours;
}

/** The one side that may read a page or, for `null`, the host. */
export interface Reader {
  side: Side | null;
  name: string;
}

/** Pages that are handed to someone together. */
export interface Leaflet {
  title: string;
  reader?: Reader;
  /** It is cut up, so each page carries a ruler and nothing goes on its back. */
  trueScale?: boolean;
  /** Its marks are placed from the corner of the paper, and it has no footer. */
  fillsPage?: boolean;
  /** Each page's marks, placed from the top left corner inside its margins. */
  pages: Mark[][];
}

export interface Page {
  title: string;
  reader?: Reader;
  trueScale?: boolean;
  marks: Mark[];
}

export const MARGIN = 36;
const FOOT = 16;
/** What a ruler takes from the foot of a page. */
export const RULER_HEIGHT = 22;

export function pressFor(
  type: Typesetter,
  options: PrintOptions,
  colours: ChosenColours = [],
): Press {
  const { width, height } = PAPERS[options.paper];
  return { type, options, colours, width: width - 2 * MARGIN, height: height - 2 * MARGIN - FOOT };
}

/** A first page's title. A leaflet meant for one side has that side's pattern under it. */
export function masthead({ type, width }: Room, title: string, about: string, side?: Side): Slice {
  const noteWidth = Math.min(width * 0.4, type.width(about, { size: 10 }) + 1);
  const note = textBox(type, about, noteWidth, { size: 10, align: 'right' });
  const size = title.length > 45 ? 14 : 20;
  const name = textBox(type, title, width - noteWidth - 14, { size, face: 'title' });
  const height = Math.max(name.height, note.height + 2);
  const words = [
    layer({ y: height - name.height }, name.marks),
    layer({ x: width - noteWidth, y: height - note.height - 2 }, note.marks),
  ];
  const band =
    side === undefined ? [across(2, width, 2)] : [layer({ y: 1 }, sideBand(side, width, 6))];
  return stacked([
    { height, marks: words },
    { height: side === undefined ? 11 : 16, marks: band },
  ]);
}

export function flowed(room: Room, head: Slice, bands: readonly Band[]): Mark[][] {
  const [first = [], ...rest] = flow(bands, room, head.height);
  return [[...head.marks, ...first], ...rest];
}

function ruler(type: Typesetter): Mark[] {
  const scale = (x: number, unit: number, units: number, parts: number, name: string): Mark => {
    const ticks = count(units * parts + 1).map(
      (at) => d`M${(at * unit) / parts} 0v${at % parts === 0 ? 7 : 3.5}`,
    );
    const style = { size: SMALL, align: 'left' } as const;
    const numbers = count(units + 1).map((at) =>
      type.label(at === units ? `${at} ${name}` : `${at}`, at * unit - 2, 13, style),
    );
    return layer({ x }, [rule(d`M0 0h${units * unit}` + ticks.join('')), ...numbers]);
  };
  const advice = textBox(type, 'Print at 100%, then check these rulers.', 90, { size: SMALL });
  return [
    scale(2, INCH, 3, 4, 'in'),
    scale(3.6 * INCH, INCH / 2.54, 5, 2, 'cm'),
    layer({ x: 433, y: -2 }, advice.marks),
  ];
}

function footer(press: Press, name: string, { title, reader }: Leaflet, number: string): Mark[] {
  const { type, width } = press;
  const plain = { size: SMALL };
  const source = `${type.shortened(name, reader ? 110 : 170, plain)} · ${type.shortened(title, 130, plain)}`;
  // The reader's name takes all the room that is left, since two sides' names may begin alike.
  const room = width - type.width(source, plain) - 95;
  const only = reader && `${type.shortened(reader.name, room, SMALL_BOLD)} only`;
  return [
    across(8, width, 0.3),
    type.label(source, 0, 16, { ...plain, align: 'left' }),
    ...(only ? [type.label(only, width - 58, 16, { ...SMALL_BOLD, align: 'right' })] : []),
    type.label(number, width, 16, { ...plain, align: 'right' }),
  ];
}

/** Puts leaflets in order on paper, with their footers, rulers and any blank backs. */
export function bind(press: Press, name: string, leaflets: readonly Leaflet[]): Page[] {
  const sides = leaflets.flatMap((leaflet, at) => {
    const pages = leaflet.pages.map((marks) => ({ leaflet, marks }));
    if (!press.options.twoSided) return pages;
    if (leaflet.trueScale) return pages.flatMap((page) => [page, null]);
    return pages.length % 2 === 1 && at < leaflets.length - 1 ? [...pages, null] : pages;
  });
  return sides.map((side, at) => {
    if (!side) return { title: 'Blank back', marks: [] };
    const { leaflet, marks } = side;
    const { title, reader, trueScale, fillsPage } = leaflet;
    const foot = footer(press, name, leaflet, `${at + 1} of ${sides.length}`);
    if (trueScale) foot.push(layer({ y: -14 }, ruler(press.type)));
    return {
      title: reader ? `${title}: ${reader.name}` : title,
      reader,
      trueScale,
      marks: fillsPage
        ? marks
        : [layer({ x: MARGIN, y: MARGIN }, [...marks, layer({ y: press.height }, foot)])],
    };
  });
}
