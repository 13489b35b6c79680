import { type Facing, neighbours, step } from '../../grid/facing';
import { lineBlockers } from '../../grid/line';
import type { Square } from '../../grid/square';
import type { Terrain } from '../../rules/schema/ruleset';
import { byId } from '../../util/lists';
import { assertDefined } from '../../util/result';
import type { Situation, Unit } from '../state/state';
import { typeOf } from '../state/units';

/** A unit on the board. */
export type Placed = Unit & { at: Square };

export function isPlaced(unit: Unit): unit is Placed {
  return unit.at !== null;
}

export function placedUnit(view: Situation, id: string): Placed {
  const unit = view.units[id];
  return unit && isPlaced(unit) ? unit : assertDefined<Placed>(null, `"${id}" on the board`);
}

const occupants = new WeakMap<Situation['units'], Map<Square, Placed>>();

function occupantsOf({ units }: Situation): Map<Square, Placed> {
  let map = occupants.get(units);
  if (!map) {
    const placed = Object.values(units).filter(isPlaced);
    map = new Map(placed.map((unit) => [unit.at, unit]));
    occupants.set(units, map);
  }
  return map;
}

export function placedUnits(view: Situation): Placed[] {
  return [...occupantsOf(view).values()];
}

export function unitAt(view: Situation, square: Square | null): Placed | undefined {
  return square === null ? undefined : occupantsOf(view).get(square);
}

export function terrainAt({ board, ruleset }: Situation, square: Square): Terrain {
  const id = board.terrain[square];
  return id === undefined
    ? assertDefined(ruleset.terrain[0], 'open ground')
    : byId(ruleset.terrain, id);
}

export function isClosedTo(view: Situation, unit: Unit, square: Square): boolean {
  const { movement, closedTo } = terrainAt(view, square);
  return movement === 'closed' || closedTo.some((id) => typeOf(view, unit).traits.includes(id));
}

/** Not the unit itself, which the board may still show on the square it is leaving. */
export function unitsBeside(view: Situation, unit: Placed): Placed[] {
  return neighbours(view.board, unit.at)
    .map((square) => unitAt(view, square))
    .filter((other): other is Placed => other !== undefined && other.id !== unit.id);
}

export function enemyAhead(view: Situation, unit: Placed): Placed | undefined {
  const other = unitAt(view, step(view.board, unit.at, unit.facing));
  return other?.side === unit.side ? undefined : other;
}

/** The unit as it would stand after an order. */
export function movedTo(unit: Placed, at: Square = unit.at, facing: Facing = unit.facing): Placed {
  if (at === unit.at && facing === unit.facing) return unit;
  // Much quicker than spreading a frozen object, and the computer asks millions of times.
  return Object.assign({}, unit, { at, facing });
}

/** The squares that keep a unit from seeing one; empty when it can. */
export function sightBlockers(view: Situation, viewer: Placed, square: Square): Square[] {
  const overheads = terrainAt(view, viewer.at).height > 0 || terrainAt(view, square).height > 0;
  return lineBlockers(view.board, viewer.at, square, (between) => {
    if (terrainAt(view, between).blocksSight) return true;
    const other = unitAt(view, between);
    return !overheads && other !== undefined && other.id !== viewer.id;
  });
}
