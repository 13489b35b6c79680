import type { Box } from '../art/shapes';
import { boxInSquares } from '../art/table';
import { terrainAt } from '../battle/movement/ground';
import type { Situation } from '../battle/state/state';
import { markersOf, sideName, strengthWord } from '../battle/state/units';
import { gridOf } from '../grid/grid';
import type { Square } from '../grid/square';
import { terrainOnMap } from '../present/position';
import { SIDES, type Side } from '../rules/schema/side';
import { lengthOf } from '../util/lengths';
import { assertDefined } from '../util/result';
import { counted, listed, present, sentences } from '../util/words';
import { commandOf, numbered, whereabouts } from './armies';
import { swatch } from './ink/ground';
import { TAG_HEIGHT, flag, numberTag, sideBand } from './ink/pieces';
import {
  type Block,
  type Slice,
  heightOf,
  paragraph,
  prose,
  sequence,
  stacked,
  textBox,
} from './layout/blocks';
import { columnWidth } from './layout/flow';
import { grid, picture } from './layout/grid';
import { type Leaflet, MARGIN, type Press, flowed, masthead } from './layout/leaflet';
import { type Mark, SMALL, count, layer } from './layout/marks';
import { FRAME, SMALLEST_CELL, cellToFit, mapDrawing } from './mapDrawing';
import { objectivesGrid } from './reference/victory';

const SWATCH = 20;

interface LookAlike {
  name: string;
  /** The name of the terrain that it is drawn like. */
  like: string;
  squares: Square[];
}

/** The squares of each terrain that a map draws like a commoner one, as it does two heights of hill. */
export function lookAlikes(view: Situation): LookAlike[] {
  const all = terrainOnMap(view).map((ground) => ({
    ...ground,
    squares: gridOf(view.board).all.filter((square) => terrainAt(view, square).id === ground.id),
  }));
  const commonestFirst = all.toSorted((a, b) => b.squares.length - a.squares.length);
  return commonestFirst.flatMap(({ id, name, look, squares }) => {
    const usual = commonestFirst.find((other) => other.look === look);
    return usual && usual.id !== id ? [{ name, like: usual.name, squares }] : [];
  });
}

export function lookAlikeNotes(view: Situation): Block[] {
  return lookAlikes(view).map(({ name, like, squares }) =>
    paragraph(`${name}, drawn like ${like}, is on ${listed(squares)}.`, { size: SMALL }),
  );
}

/** Small pictures with their names, in as many rows as they need. */
export function terrainKey({ options }: Press, view: Situation): Block {
  return (space) => {
    const { type, width } = space;
    const features = terrainOnMap(view).filter(({ look }) => look !== 'open');
    const items = features.map(({ look, name }) => ({
      name,
      marks: swatch(look, SWATCH, options.colour),
    }));
    if (view.objectives.length > 0) {
      items.push({
        name: 'Objective',
        marks: [layer({ x: 9, y: 7 }, flag(type, view.objectives[0]?.points ?? 1))],
      });
    }
    const rows: Slice[] = [];
    let x = width;
    for (const { name, marks } of items) {
      const room = Math.min(150, type.width(name, { size: SMALL }) + 1);
      const words = textBox(type, name, room, { size: SMALL });
      if (x + SWATCH + 3 + room > width) x = 0;
      if (x === 0) rows.push({ height: SWATCH, marks: [], gap: 4 });
      const row = rows.at(-1) as Slice;
      const y = Math.max(0, (SWATCH - words.height) / 2);
      row.marks.push(layer({ x }, [...marks, layer({ x: SWATCH + 3, y }, words.marks)]));
      row.height = Math.max(row.height, words.height);
      x += SWATCH + 3 + room + 8;
    }
    return [...rows, ...sequence(lookAlikeNotes(view))(space)];
  };
}

function armyKey({ type }: Press, view: Situation, side: Side): Block {
  const { edge, zone } = view.setting.sides[side];
  const rows = numbered(view, side)
    .filter(({ unit }) => unit.at)
    .map(({ unit, number }) => {
      const worn =
        unit.sp < unit.startSp && `${unit.sp} of ${unit.startSp} ${strengthWord(view, unit.id)}`;
      const state = present([
        whereabouts(view, unit),
        worn,
        ...markersOf(view, unit).map(({ name }) => name),
      ]);
      return [
        picture(16, TAG_HEIGHT, [
          layer({ x: 8, y: TAG_HEIGHT / 2 }, numberTag(type, side, number)),
        ]),
        present([unit.name, commandOf(view, unit)]).join(', '),
        state.join(', '),
      ];
    });
  const band: Block = ({ width }) => [
    { height: 2, gap: 9, keepWithNext: true, marks: sideBand(side, width, 4) },
  ];
  const columns = [
    { head: '' },
    { head: sideName(view, side), grows: true },
    { head: `From the ${edge}` },
  ];
  const free = zone.length > 0 && view.turn === 0;
  const note = `${sideName(view, side)} may set up anywhere within the ${side === 0 ? 'solid' : 'broken'} line.`;
  return sequence(
    present([band, grid({ columns, rows, padding: 1 }), free && paragraph(note, { size: SMALL })]),
  );
}

/** Both armies side by side, if that fits on a page. */
function armiesKey(press: Press, view: Situation): Block {
  return (room) => {
    const width = columnWidth(room.width, 2);
    const halves = SIDES.map((side) => stacked(armyKey(press, view, side)({ ...room, width })));
    const height = Math.max(...halves.map((half) => half.height));
    if (height > room.height * 0.85)
      return sequence(SIDES.map((side) => armyKey(press, view, side)))(room);
    return [
      {
        height,
        gap: 9,
        marks: halves.map(({ marks }, side) => layer({ x: side * (room.width - width) }, marks)),
      },
    ];
  };
}

const LARGEST_CELL = 62;

/** Splits a length into the fewest nearly equal parts of at most `most`. */
function spans(length: number, most: number): [number, number][] {
  const size = Math.ceil(length / Math.ceil(length / most));
  return count(Math.ceil(length / size)).map((at) => [
    at * size,
    Math.min(size, length - at * size),
  ]);
}

/** An area, which is in squares, in as few parts as keep its squares legible. */
export function windowsOn(area: Box, width: number, height: number): Box[] {
  const most = (room: number): number => Math.floor((room - 2 * FRAME) / SMALLEST_CELL);
  return spans(area.height, most(height)).flatMap(([y, down]) =>
    spans(area.width, most(width)).map(([x, along]) => ({
      x: area.x + x,
      y: area.y + y,
      width: along,
      height: down,
    })),
  );
}

/** The map as large as `height` allows; in parts, a page each, if its squares would be too small. */
export function mapBlock(
  press: Press,
  view: Situation,
  reader: Side | null,
  height: number,
): Block {
  return ({ width }) => {
    const windows = windowsOn(boxInSquares(view.board), width, press.height - 110);
    const cell = cellToFit(assertDefined(windows[0], 'a window'), width, height, LARGEST_CELL);
    return windows.map((window) => {
      const drawn = mapDrawing(press, view, { window, cell, reader });
      return {
        height: drawn.height,
        gap: 5,
        marks: [layer({ x: (width - drawn.width) / 2 }, drawn.marks)],
      };
    });
  };
}

function mapParts(press: Press, view: Situation): { head: Slice; above: Block[]; below: Block[] } {
  const { setting, board, turn } = view;
  const length = (squares: number): string => lengthOf(board.squareInches, squares);
  const table = boxInSquares(board);
  const size = sentences(
    `${board.columns} × ${board.rows} squares of ${length(1)} make a table of ${length(table.width)} × ${length(table.height)}.`,
    `North is at the top. The battle lasts ${counted(setting.turnLimit, 'turn')}.`,
  );
  const objectives: Block = (room) =>
    objectivesGrid(view)(room).map((slice, at) => (at === 0 ? { ...slice, gap: 9 } : slice));
  return {
    head: masthead(press, setting.name, turn === 0 ? 'Set-up map' : `Position on turn ${turn}`),
    above: [...prose(setting.summary, { size: 9.5 }), paragraph(size)],
    below: present([
      terrainKey(press, view),
      armiesKey(press, view),
      view.objectives.length > 0 && objectives,
    ]),
  };
}

/** What both sides may see. */
export function map(press: Press, view: Situation): Leaflet {
  const { head, above, below } = mapParts(press, view);
  const spare = press.height - head.height - heightOf(sequence([...above, ...below])(press)) - 16;
  const blocks = [...above, mapBlock(press, view, null, Math.max(spare, 330)), ...below];
  return { title: 'Map', pages: flowed(press, head, [{ columns: 1, blocks }]) };
}

/** The same map in one piece, however large the board. */
export function mapPicture(paper: Press, view: Situation): Slice & { width: number } {
  const window = boxInSquares(view.board);
  const cell = Math.max(
    30,
    Math.min(LARGEST_CELL, Math.floor(620 / Math.max(window.width, window.height))),
  );
  const press = {
    ...paper,
    width: Math.max(460, window.width * cell + 2 * FRAME),
    height: Infinity,
  };
  const drawn = mapDrawing(press, view, { window, cell, reader: null });
  const centred: Mark[] = [layer({ x: (press.width - drawn.width) / 2 }, drawn.marks)];
  const { head, above, below } = mapParts(press, view);
  const { height, marks } = stacked([
    head,
    ...sequence(above)(press),
    { ...drawn, marks: centred, gap: 5 },
    ...sequence(below)(press),
  ]);
  return {
    marks: [layer({ x: MARGIN / 2, y: MARGIN / 2 }, marks)],
    width: press.width + MARGIN,
    height: height + MARGIN,
  };
}
