import type { Facing } from '../../grid/facing';
import { type Cell, type Grid, gridOf } from '../../grid/grid';
import type { Way } from '../../grid/paths';
import type { Square } from '../../grid/square';
import { type Terrain, bars } from '../../rules/schema/ruleset';
import { shallowCopy } from '../../util/copy';
import { byId } from '../../util/lists';
import { memoize } from '../../util/memoize';
import { assertDefined } from '../../util/result';
import type { Situation, Unit } from '../state/state';
import { findUnit, typeOf } from '../state/units';

/** A unit on the board. */
export type Placed = Unit & { at: Square };

export function isPlaced(unit: Unit): unit is Placed {
  return unit.at !== null;
}

type Landscape = Pick<Situation, 'board' | 'ruleset'>;

/** What lies and stands on each cell, worked out once for each position. */
export interface BoardIndex {
  readonly grid: Grid;
  readonly terrain: readonly Terrain[];
  readonly occupants: readonly (Placed | undefined)[];
  readonly placed: readonly Placed[];
  /** Filled in by `waysOf`, for the units that it is asked about. */
  readonly ways: Map<Placed, readonly Way[]>;
  /** The parts of the state that it was worked out from. */
  readonly source: Landscape & Pick<Situation, 'units'>;
}

/** What `supposing` adds to a situation. */
type Supposed = Situation & { supposed?: { unit: Unit; index: BoardIndex } };

const terrainTables = memoize((board: Situation['board']) =>
  memoize((ruleset: Situation['ruleset']) =>
    gridOf(board).all.map((square) => terrainAt({ board, ruleset }, square)),
  ),
);

function indexWith(
  source: BoardIndex['source'],
  placed: Placed[],
  occupants: BoardIndex['occupants'],
): BoardIndex {
  const { board, ruleset } = source;
  const terrain = terrainTables(board)(ruleset);
  return { grid: gridOf(board), terrain, occupants, placed, ways: new Map(), source };
}

function shows({ source }: BoardIndex, { units, board, ruleset }: Situation): boolean {
  return source.units === units && source.board === board && source.ruleset === ruleset;
}

/**
 * Newest first. Every order makes new positions, and a WeakMap of them would keep each alive until
 * the next full collection of garbage.
 */
const recent: BoardIndex[] = [];
const REMEMBERED = 4;

export function indexBoard(view: Supposed): BoardIndex {
  if (view.supposed && shows(view.supposed.index, view)) return view.supposed.index;
  for (const index of recent) if (shows(index, view)) return index;
  const { units, board, ruleset } = view;
  const grid = gridOf(board);
  const placed = Object.values(units).filter(isPlaced);
  const occupants = new Array<Placed | undefined>(grid.all.length);
  for (const unit of placed) occupants[grid.cellOf(unit.at)] = unit;
  const index = indexWith({ units, board, ruleset }, placed, occupants);
  if (recent.unshift(index) > REMEMBERED) recent.pop();
  return index;
}

/**
 * The situation with one of the units on the board stood elsewhere, or lifted off. It is for asking
 * about routes, sight and attacks, not for playing on: `units` is too large to copy for each
 * question, so only the functions of this file see the change.
 */
export function supposing(view: Situation, unit: Unit): Situation {
  const actual = indexBoard(view);
  const { grid, source } = actual;
  const before = placedUnit(view, unit.id);
  const occupants = actual.occupants.slice();
  occupants[grid.cellOf(before.at)] = undefined;
  const placed = actual.placed.slice();
  if (isPlaced(unit)) occupants[grid.cellOf(unit.at)] = placed[placed.indexOf(before)] = unit;
  else placed.splice(placed.indexOf(before), 1);
  const index = indexWith(source, placed, occupants);
  return shallowCopy(view, { supposed: { unit, index } });
}

export function findPlaced(view: Supposed, id: string): Placed | undefined {
  const unit = view.supposed?.unit.id === id ? view.supposed.unit : findUnit(view, id);
  return unit && isPlaced(unit) ? unit : undefined;
}

export function placedUnit(view: Situation, id: string): Placed {
  return findPlaced(view, id) ?? assertDefined<Placed>(null, `"${id}" on the board`);
}

export function placedUnits(view: Situation): readonly Placed[] {
  return indexBoard(view).placed;
}

export function unitAt(view: Situation, square: Square | null): Placed | undefined {
  const { grid, occupants } = indexBoard(view);
  return square !== null && grid.has(square) ? occupants[grid.cellOf(square)] : undefined;
}

export function terrainAt({ board, ruleset }: Landscape, square: Square): Terrain {
  const id = board.terrain[square];
  return id === undefined
    ? assertDefined(ruleset.terrain[0], 'open ground')
    : byId(ruleset.terrain, id);
}

export function terrainIn({ terrain }: Pick<BoardIndex, 'terrain'>, cell: Cell): Terrain {
  return terrain[cell] ?? assertDefined<Terrain>(null, 'a cell of the board');
}

export function isClosedTo(view: Situation, unit: Unit, square: Square): boolean {
  return bars(terrainAt(view, square), typeOf(view, unit).traits);
}

/** Never the unit itself, which the board may still show on the square that it is leaving. */
export function unitsBeside(view: Situation, unit: Placed): Placed[] {
  const { grid, occupants } = indexBoard(view);
  const beside: Placed[] = [];
  for (const cell of grid.cells.neighbours(grid.cellOf(unit.at))) {
    const other = occupants[cell];
    if (other && other.id !== unit.id) beside.push(other);
  }
  return beside;
}

export function enemyAhead(view: Situation, unit: Placed): Placed | undefined {
  const { grid, occupants } = indexBoard(view);
  const ahead = grid.cells.step(grid.cellOf(unit.at), unit.facing);
  const other = ahead === null ? undefined : occupants[ahead];
  return other?.side === unit.side ? undefined : other;
}

/** The unit as it would stand after an order. */
export function movedTo(unit: Placed, at: Square = unit.at, facing: Facing = unit.facing): Placed {
  return at === unit.at && facing === unit.facing ? unit : { ...unit, at, facing };
}

/** The squares that keep a unit from seeing another square; empty when it can see it. */
export function sightBlockers(view: Situation, viewer: Placed, square: Square): Square[] {
  const index = indexBoard(view);
  const { grid, occupants } = index;
  const from = grid.cellOf(viewer.at);
  const to = grid.cellOf(square);
  const seesOverUnits = terrainIn(index, from).height > 0 || terrainIn(index, to).height > 0;
  const blockers = grid.cells.blockers(from, to, (cell) => {
    if (terrainIn(index, cell).blocksSight) return true;
    const other = occupants[cell];
    return !seesOverUnits && other !== undefined && other.id !== viewer.id;
  });
  return blockers.map((cell) => grid.squareOf(cell));
}
