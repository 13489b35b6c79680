import type { Arc, Facing } from '../../grid/facing';
import { gridOf, type Cell, type Grid } from '../../grid/grid';
import type { Way } from '../../grid/paths';
import type { Square } from '../../grid/square';
import { fitsWith, type Occupant } from '../../rules/schema/movement';
import { bars, type Terrain } from '../../rules/schema/ruleset';
import { byId } from '../../util/lists';
import { getOrCompute, memoize } from '../../util/memoize';
import { assertDefined } from '../../util/result';
import type { Situation, Unit } from '../state/state';
import { copyOfSituation } from '../state/transaction';
import { findUnit, isJoiner, typeOf } from '../state/units';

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
  /** Of several on one cell, this is the first that is not just joining the others. */
  readonly occupants: readonly (Placed | undefined)[];
  /** All the units on each cell that has more than one. */
  readonly stacks: ReadonlyMap<Cell, readonly Placed[]>;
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

const NO_STACKS: BoardIndex['stacks'] = new Map();

function indexWith(view: Situation, placed: Placed[]): BoardIndex {
  const { units, board, ruleset } = view;
  const grid = gridOf(board);
  const occupants = new Array<Placed | undefined>(grid.all.length);
  let stacks: Map<Cell, Placed[]> | undefined;
  for (const unit of placed) {
    const cell = grid.cellOf(unit.at);
    const other = occupants[cell];
    if (other) getOrCompute((stacks ??= new Map<Cell, Placed[]>()), cell, () => [other]).push(unit);
    if (!other || (isJoiner(view, other) && !isJoiner(view, unit))) occupants[cell] = unit;
  }
  const terrain = terrainTables(board)(ruleset);
  const source = { units, board, ruleset };
  return { grid, terrain, occupants, stacks: stacks ?? NO_STACKS, placed, ways: new Map(), source };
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
  const index = indexWith(view, Object.values(view.units).filter(isPlaced));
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
  const before = placedUnit(view, unit.id);
  const at = actual.placed.indexOf(before);
  const placed = isPlaced(unit) ? actual.placed.with(at, unit) : actual.placed.toSpliced(at, 1);
  const { grid, stacks, terrain, source } = actual;
  const cell = isPlaced(unit) ? grid.cellOf(unit.at) : null;
  const isAlone =
    stacks.size === 0 && (cell === null || (actual.occupants[cell] ?? before) === before);
  // Patching one cell is far quicker than going through every unit again.
  const occupants = actual.occupants.slice();
  occupants[grid.cellOf(before.at)] = undefined;
  if (cell !== null) occupants[cell] = placed[at];
  const index = isAlone
    ? { grid, terrain, occupants, stacks, placed, ways: new Map(), source }
    : indexWith(view, placed);
  const table: Supposed = copyOfSituation(view);
  table.supposed = { unit, index };
  return table;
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

const NOBODY: readonly Placed[] = [];

export function unitsIn({ occupants, stacks }: BoardIndex, cell: Cell): readonly Placed[] {
  const first = occupants[cell];
  return first ? (stacks.get(cell) ?? [first]) : NOBODY;
}

export function unitsAt(view: Situation, square: Square | null): readonly Placed[] {
  const index = indexBoard(view);
  return square !== null && index.grid.has(square)
    ? unitsIn(index, index.grid.cellOf(square))
    : NOBODY;
}

export type Sharer = Pick<Unit, 'id' | 'side' | 'type'>;

/** Whether a unit can share a square with some others. The list may repeat one, or hold the unit itself. */
export function fitsAmong(view: Situation, unit: Sharer, there: readonly Sharer[]): boolean {
  const occupant = ({ side, type }: Sharer): Occupant => ({
    side,
    traits: typeOf(view, { type }).traits,
  });
  const others = there.filter(
    ({ id }, at) => id !== unit.id && there.findIndex((one) => one.id === id) === at,
  );
  return (
    others.length === 0 || fitsWith(view.ruleset.movement, occupant(unit), others.map(occupant))
  );
}

export function hasRoom(view: Situation, unit: Unit, square: Square): boolean {
  return fitsAmong(view, unit, unitsAt(view, square));
}

/** The unit that a commander has joined, and which shields it from attack. */
export function hostOf(view: Situation, unit: Placed): Placed | undefined {
  const first = isJoiner(view, unit) ? unitAt(view, unit.at) : undefined;
  return first && !isJoiner(view, first) ? first : undefined;
}

/** The commanders that go wherever a unit does. */
export function joinersOf(view: Situation, unit: Placed): Placed[] {
  if (view.ruleset.movement.joins === null) return [];
  return unitsAt(view, unit.at).filter((other) => hostOf(view, other)?.id === unit.id);
}

/** The arc of a unit that holds a square. With no facing, a unit is all front. */
export function arcOf({ board, ruleset }: Situation, { at, facing }: Placed, square: Square): Arc {
  return ruleset.movement.facing ? gridOf(board).arcOf(at, facing, square) : 'front';
}

/** The ways that a unit can be told to face. With no facing, it stays as it is. */
export function facingsOpenTo({ board, ruleset }: Situation, unit: Unit): readonly Facing[] {
  return ruleset.movement.facing ? gridOf(board).facings : [unit.facing];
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

/** As `terrainAt`, but quicker, for a square that is on the board. */
export function terrainUnder(view: Situation, square: Square): Terrain {
  const index = indexBoard(view);
  return terrainIn(index, index.grid.cellOf(square));
}

export function isClosedTo(view: Situation, unit: Sharer, square: Square): boolean {
  return bars(terrainAt(view, square), typeOf(view, unit).traits);
}

/** Never the unit itself, which the board may still show on the square that it is leaving. */
export function unitsBeside(view: Situation, unit: Placed): Placed[] {
  const { grid, occupants, stacks } = indexBoard(view);
  const beside: Placed[] = [];
  const cells = grid.cells.neighbours(grid.cellOf(unit.at));
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at] as Cell;
    const first = occupants[cell];
    const stack = first && stacks.size > 0 && stacks.get(cell);
    if (stack) beside.push(...stack.filter(({ id }) => id !== unit.id));
    else if (first && first.id !== unit.id) beside.push(first);
  }
  return beside;
}

export function enemyBeside(view: Situation, unit: Placed): Placed | undefined {
  return unitsBeside(view, unit).find(({ side }) => side !== unit.side);
}

/** An enemy on the square ahead or, with no facing, on any adjacent one. */
export function enemyAhead(view: Situation, unit: Placed): Placed | undefined {
  if (!view.ruleset.movement.facing) return enemyBeside(view, unit);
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
    return (
      !seesOverUnits &&
      other !== undefined &&
      other.concealed !== 'hidden' &&
      (other.id !== viewer.id || index.stacks.has(cell))
    );
  });
  return blockers.length === 0 ? [] : blockers.map((cell) => grid.squareOf(cell));
}
