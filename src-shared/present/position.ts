// What there is to draw of a battle, which depends on whether it is fought on a board.
import { hasBoard } from '../battle/battlefield/battlefields';
import type { Plot, Situation } from '../battle/state/state';
import type { View } from '../battle/view';
import { gridOf } from '../grid/grid';
import type { Square } from '../grid/square';
import type { Terrain } from '../rules/schema/ruleset';
import type { Side } from '../rules/schema/side';
import { type Roster, hasUnits, rostersOf } from './rosters';

/** How the armies stand: on a map, or on a real table as a list of their units. */
export type Position = { kind: 'map'; view: View } | { kind: 'rosters'; rosters: Roster[] };

export function positionOf(view: View): Position {
  if (hasBoard(view)) return { kind: 'map', view };
  return { kind: 'rosters', rosters: rostersOf(view).filter(hasUnits) };
}

/** Where to say that something is. A scenario's squares mean nothing on a real table. */
export function shownSquare(view: Situation, square: Square): Square | null {
  return hasBoard(view) ? square : null;
}

/** A side's planned fire, for a map. On a real table it is aimed at places that no map has. */
export function plotsOnMap(view: Situation, side: Side | null): Plot[] {
  return hasBoard(view) ? view.plots.filter((plot) => plot.side === side) : [];
}

export function terrainOnMap({ board, ruleset }: Situation): Terrain[] {
  const ids = new Set(
    gridOf(board).all.map((square) => board.terrain[square] ?? ruleset.terrain[0]?.id),
  );
  return ruleset.terrain.filter(({ id }) => ids.has(id));
}

/** The ground that a unit can be on. An umpire may name any. */
export function terrainInPlay(view: Situation): Terrain[] {
  return hasBoard(view) ? terrainOnMap(view) : view.ruleset.terrain;
}
