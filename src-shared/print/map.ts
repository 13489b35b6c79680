import { boxInSquares, describeTable } from '../art/table';
import { terrainAt } from '../battle/movement/ground';
import { throughFog } from '../battle/state/fog';
import { blankRows } from './blankBases';
import type { Situation } from '../battle/state/state';
import { markersOf, strengthWord } from '../battle/state/units';
import { gridOf } from '../grid/grid';
import type { Square } from '../grid/square';
import { terrainOnMap } from '../present/position';
import { SIDES, type Side } from '../rules/schema/side';
import { lengthOf } from '../util/lengths';
import { assertDefined } from '../util/result';
import { counted, listed, present, sentences } from '../util/words';
import { bothArmies, commandOf, numberCell, numbered, shortfall, whereabouts } from './armies';
import { swatch } from './ink/ground';
import { flag } from './ink/pieces';
import {
  centred,
  heightOf,
  paragraph,
  prose,
  sequence,
  smallPrint,
  stacked,
  textBox,
  type Block,
  type Content,
} from './layout/blocks';
import { grid } from './layout/grid';
import { MARGIN, flowed, masthead, type Leaflet, type Press } from './layout/leaflet';
import { SMALL, layer, type Drawn, type Slice } from './layout/marks';
import { mapDrawing } from './mapDrawing';
import { FRAME, cellToFit, smallestCell, windowsOn } from './mapWindows';
import { objectivesGrid } from './reference/victory';

const SWATCH = 20;
const LARGEST_CELL = 62;

interface LookAlike {
  name: string;
  /** The name of the terrain that it is drawn like, or `null` if a photo stands in for it. */
  like: string | null;
  squares: Square[];
}

/** The squares of each terrain that a map draws like a commoner one, as it does two heights of hill. */
export function lookAlikes(view: Situation): LookAlike[] {
  const all = terrainOnMap(view).map((ground) => ({
    ...ground,
    squares: gridOf(view.board).all.filter((square) => terrainAt(view, square).id === ground.id),
  }));
  if (view.board.picture?.hidesTerrain) {
    const painted = all.filter(({ id }) => id !== view.ruleset.terrain[0]?.id);
    return painted.map(({ name, squares }) => ({ name, like: null, squares }));
  }
  const commonestFirst = all
    .filter(({ picture }) => !picture)
    .toSorted((a, b) => b.squares.length - a.squares.length);
  return commonestFirst.flatMap(({ id, name, look, squares }) => {
    const usual = commonestFirst.find((other) => other.look === look);
    return usual && usual.id !== id ? [{ name, like: usual.name, squares }] : [];
  });
}

export function lookAlikeNotes(view: Situation): Block[] {
  return lookAlikes(view).map(({ name, like, squares }) =>
    smallPrint(`${like ? `${name}, drawn like ${like},` : name} is on ${listed(squares)}.`),
  );
}

/** Small pictures with their names, in as many rows as they need. */
export function terrainKey({ options }: Press, view: Situation): Block {
  return (space) => {
    const { type, width } = space;
    const features = view.board.picture?.hidesTerrain
      ? []
      : terrainOnMap(view).filter(({ look, picture }) => look !== 'open' || picture);
    const items = features.map((feature) => ({
      name: feature.name,
      marks: swatch(feature, SWATCH, options.colour),
    }));
    const [prize] = view.objectives;
    const pennant = prize && layer({ x: 9, y: 7 }, flag(type, prize.points));
    if (pennant) items.push({ name: 'Objective', marks: [pennant] });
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

function armyKey({ type }: Press, view: Situation, side: Side): Content {
  const { name, edge, zone, exit } = view.setting.sides[side];
  const rows = numbered(view, side)
    .filter(({ unit }) => unit.at)
    .map(({ unit, number }) => {
      const worn =
        unit.sp < unit.startSp && `${unit.sp} of ${unit.startSp} ${strengthWord(view, unit.id)}`;
      const markers = markersOf(view, unit).map((marker) => marker.name);
      return [
        numberCell(type, side, number),
        present([unit.name, commandOf(view, unit)]).join(', '),
        present([whereabouts(view, unit), worn || shortfall(view, unit), ...markers]).join(', '),
      ];
    });
  const columns = [{ head: '' }, { head: name, grows: true }, { head: `From the ${edge}` }];
  const free = zone.length > 0 && view.turn === 0;
  const note = `${name} may set up anywhere within the ${side === 0 ? 'solid' : 'broken'} line.`;
  const leaving =
    exit &&
    `${name} may leave by the ${listed(exit.edges, 'or')} edge, marked with ${side === 0 ? 'arrows' : 'chevrons'}, for ${counted(exit.points, 'point')} a unit.`;
  return [
    grid({ columns, rows: [...rows, ...blankRows(type, view, side)], padding: 1 }),
    free && smallPrint(note),
    leaving !== undefined && smallPrint(leaving),
  ];
}

/** The map, no taller than `most`; in parts, a page each, if its squares would be too small. */
export function mapBlock(press: Press, view: Situation, reader: Side | null, most: number): Block {
  const windows = windowsOn(press, view, boxInSquares(view.board));
  const room = { width: press.width, height: most };
  const cell = cellToFit(view, assertDefined(windows[0], 'a window'), room, LARGEST_CELL);
  return centred(windows.map((window) => mapDrawing(press, view, { window, cell, reader })));
}

function mapParts(press: Press, view: Situation): { head: Slice; above: Block; below: Block } {
  const { setting, board, turn } = view;
  const size = sentences(
    `${board.columns} × ${board.rows} ${gridOf(board).words[1]} of ${lengthOf(board.squareInches)} make a table of ${describeTable(board, board.squareInches)}.`,
    `North is at the top. The battle lasts ${counted(setting.turnLimit, 'turn')}.`,
  );
  const objectives: Block = (room) =>
    objectivesGrid(view)(room).map((slice, at) => (at === 0 ? { ...slice, gap: 9 } : slice));
  const armies = bothArmies(
    SIDES.map((side) => ({ side })),
    ({ side }) => armyKey(press, view, side),
    { gap: 9, share: 0.85 },
  );
  return {
    head: masthead(press, setting.name, turn === 0 ? 'Set-up map' : `Position on turn ${turn}`),
    above: sequence(prose(setting.summary, { size: 9.5 }), paragraph(size)),
    below: sequence(terrainKey(press, view), armies, view.objectives.length > 0 && objectives),
  };
}

/** What both sides may see. */
export function map(press: Press, whole: Situation): Leaflet {
  const view = throughFog(whole, null);
  const { head, above, below } = mapParts(press, view);
  const spare = press.height - head.height - heightOf(sequence(above, below)(press)) - 16;
  const blocks = [above, mapBlock(press, view, null, Math.max(spare, 330)), below];
  return { title: 'Map', pages: flowed(press, head, [{ columns: 1, blocks }]) };
}

/** The same map in one piece, however large the board. */
export function mapPicture(paper: Press, whole: Situation): Drawn {
  const view = throughFog(whole, null);
  const window = boxInSquares(view.board);
  const fitting = Math.floor(620 / Math.max(window.width, window.height));
  const cell = Math.max(30, smallestCell(view), Math.min(LARGEST_CELL, fitting));
  const width = Math.max(460, window.width * cell + 2 * FRAME);
  const press = { ...paper, width, height: Infinity };
  const drawn = centred([mapDrawing(press, view, { window, cell, reader: null })]);
  const { head, above, below } = mapParts(press, view);
  const { height, marks } = stacked([head, ...sequence(above, drawn, below)(press)]);
  return {
    marks: [layer({ x: MARGIN / 2, y: MARGIN / 2 }, marks)],
    width: width + MARGIN,
    height: height + MARGIN,
  };
}
