import { commandMark } from '../art/base';
import type { Base, Ground, Scene } from '../art/scene';
import { type Placed, placedUnits } from '../battle/movement/ground';
import type { Situation } from '../battle/state/state';
import { markersOf, typeOf } from '../battle/state/units';
import { gridOf } from '../grid/grid';
import { byId } from '../util/lists';

const grounds = new WeakMap<Situation['board'], { terrain: unknown; ground: Ground }>();

/** The same object for as long as the ground is the same, so that the board need not repaint it. */
function groundOf({ board, ruleset: { terrain } }: Situation): Ground {
  const known = grounds.get(board);
  if (known?.terrain === terrain) return known.ground;
  const looks = Object.entries(board.terrain).map(
    ([square, id]) => [square, byId(terrain, id).look] as const,
  );
  const ground = { columns: board.columns, rows: board.rows, looks: Object.fromEntries(looks) };
  grounds.set(board, { terrain, ground });
  return ground;
}

export function baseOf(view: Situation, unit: Placed): Base {
  const { id, name, side, at: square, facing, startSp, acted } = unit;
  return {
    ...{ id, name, side, square, startSp },
    angle: gridOf(view.board).angleOf(facing),
    figure: typeOf(view, unit).figure,
    sp: unit.sp,
    markers: markersOf(view, unit).map(({ name, symbol }) => ({ name, symbol })),
    // Only the acting side's bases are greyed, since the player needs to see the enemy's clearly.
    acted: acted && side === view.acting,
    command: commandMark(view.setting.sides[side].commands, unit.command),
  };
}

export function sceneOf(view: Situation): Scene {
  return {
    ground: groundOf(view),
    bases: placedUnits(view).map((unit) => baseOf(view, unit)),
    objectives: view.objectives,
    plots: view.plots,
  };
}
