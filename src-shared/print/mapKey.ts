import { terrainAt } from '../battle/movement/ground';
import type { Situation } from '../battle/state/state';
import { markersOf, sideName, strengthWord } from '../battle/state/units';
import { gridOf } from '../grid/grid';
import type { Square } from '../grid/square';
import { terrainOnMap } from '../present/position';
import { SIDES, type Side } from '../rules/schema/side';
import { listed, present } from '../util/words';
import { commandOf, numbered, whereabouts } from './armies';
import { swatch } from './ink/ground';
import { TAG_HEIGHT, flag, numberTag } from './ink/pieces';
import { sideBand } from './ink/sides';
import { type Block, type Slice, paragraph, sequence, stacked, textBox } from './layout/blocks';
import { columnWidth } from './layout/flow';
import { grid, picture } from './layout/grid';
import type { Press } from './layout/leaflet';
import { SMALL, layer } from './layout/marks';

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
export function armiesKey(press: Press, view: Situation): Block {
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
