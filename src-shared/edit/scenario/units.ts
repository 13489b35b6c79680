import { compassAngle, type Facing } from '../../grid/facing';
import { gridOf, type Grid } from '../../grid/grid';
import { advanceFrom, facingsNearest } from '../../grid/layout';
import type { Square } from '../../grid/square';
import { BLANK_TYPE } from '../../rules/blankBase';
import { MOST_DUMMIES, type Dummy } from '../../rules/schema/scenario';
import { fitsWith, type Occupant } from '../../rules/schema/movement';
import { bars } from '../../rules/schema/ruleset';
import type { Side } from '../../rules/schema/side';
import type { UnitType } from '../../rules/schema/unitType';
import { LIMITS } from '../../util/limits';
import { fail, ok, type Result } from '../../util/result';
import { folded, quoted } from '../../util/words';
import type { ScenarioDraft, UnitDraft } from './draft';
import { isDummy, placingOf, unitsAndDummies } from './dummies';
import { terrainOn } from './paint';

/** A unit before it has an id. Without a square, it is found one. */
export type Recruit = Pick<UnitDraft, 'name' | 'type' | 'side'> & Partial<Omit<UnitDraft, 'id'>>;

export function typeOfUnit(
  { ruleset }: ScenarioDraft,
  { type }: Pick<UnitDraft, 'type'>,
): UnitType | undefined {
  return ruleset.unitTypes.find(({ id }) => id === type);
}

/** Those that start there, then the reinforcements that come on there. */
export function unitsOn(draft: ScenarioDraft, square: Square): UnitDraft[] {
  const here = unitsAndDummies(draft).filter(({ at }) => at === square);
  return here.toSorted((a, b) => Number(a.arrives !== null) - Number(b.arrives !== null));
}

type Sharer = Pick<UnitDraft, 'type' | 'side'>;

/** Whether the rules let a unit start on one square with some others. A dummy starts alone. */
export function canShare(draft: ScenarioDraft, unit: Sharer, others: readonly Sharer[]): boolean {
  if (others.length > 0 && [unit, ...others].some(isDummy)) return false;
  const occupant = (one: Sharer): Occupant => ({
    side: one.side,
    traits: typeOfUnit(draft, one)?.traits ?? [],
  });
  return fitsWith(draft.ruleset.movement, occupant(unit), others.map(occupant));
}

export function startersOn(draft: ScenarioDraft, square: Square): UnitDraft[] {
  return unitsAndDummies(draft).filter(({ at, arrives }) => at === square && arrives === null);
}

export function canEnter(
  draft: ScenarioDraft,
  unit: Pick<UnitDraft, 'type'>,
  square: Square,
): boolean {
  const terrain = terrainOn(draft, square);
  return !(terrain && bars(terrain, typeOfUnit(draft, unit)?.traits ?? []));
}

/** Empty squares that the unit could stand on. */
export function roomFor(draft: ScenarioDraft, unit: Pick<UnitDraft, 'type'>): Square[] {
  const taken = new Set(unitsAndDummies(draft).map(({ at }) => at));
  return gridOf(draft.board).all.filter(
    (square) => !taken.has(square) && canEnter(draft, unit, square),
  );
}

/** The facing of a board that is nearest to one of any grid. Between two, it favours the enemy's edge. */
export function facingOn(
  { board, sides }: ScenarioDraft,
  { side, facing }: { side: Side; facing: Facing },
): Facing {
  const grid = gridOf(board);
  const forward = grid.facingFrom(sides[side].edge);
  return facingsNearest(grid, compassAngle(facing), forward)[0] ?? forward;
}

export function nearestSquare(grid: Grid, to: Square, squares: Square[]): Square | undefined {
  return squares.toSorted((a, b) => grid.distance(a, to) - grid.distance(b, to))[0];
}

/** Best first: in its side's zone while there is room, from the side's edge and the middle outwards. */
export function musterOrder(draft: ScenarioDraft, side: Side, squares: Square[]): Square[] {
  const { zone, edge } = draft.sides[side];
  const grid = gridOf(draft.board);
  const inZone = squares.filter((square) => zone.includes(square));
  const offCentre = (square: Square): number => {
    const { x, y } = grid.centreOf(square);
    return (2 * x - grid.extent.width) ** 2 + (2 * y - grid.extent.height) ** 2;
  };
  return (inZone.length > 0 ? inZone : squares).toSorted(
    (a, b) => advanceFrom(edge, a) - advanceFrom(edge, b) || offCentre(a) - offCentre(b),
  );
}

/** `Hussars` or `Hussars 2` becomes the first of `Hussars 2`, `Hussars 3`… that its side lacks. */
export function freeName({ units }: ScenarioDraft, side: Side, name: string): string {
  const taken = new Set(units.filter((one) => one.side === side).map((one) => folded(one.name)));
  const stem = name.replace(/ \d+$/, '').slice(0, 195);
  let free = name;
  for (let count = 2; taken.has(folded(free)); count++) free = `${stem} ${count}`;
  return free;
}

/** Takes its own square if it may, else the nearest that is free. Reinforcements may share. */
export function newUnit(draft: ScenarioDraft, recruit: Recruit): Result<UnitDraft> {
  if (unitsAndDummies(draft).length >= LIMITS.units) {
    return fail('limit', `A scenario holds at most ${LIMITS.units} units.`);
  }
  const { side, facing, at: wanted, arrives = null } = recruit;
  const mayStay =
    wanted !== undefined &&
    gridOf(draft.board).has(wanted) &&
    canEnter(draft, recruit, wanted) &&
    (arrives !== null || canShare(draft, recruit, startersOn(draft, wanted)));
  const room = mayStay ? [wanted] : roomFor(draft, recruit);
  const grid = gridOf(draft.board);
  const at =
    wanted === undefined ? musterOrder(draft, side, room)[0] : nearestSquare(grid, wanted, room);
  if (at === undefined) {
    return fail(
      'no-room',
      `No ${grid.words[0]} is free for ${quoted(recruit.name)}. Make the board larger.`,
    );
  }
  const ids = new Set(draft.units.map(({ id }) => id));
  let number = draft.units.length + 1;
  while (ids.has(`unit-${number}`)) number++;
  return ok({
    ...recruit,
    id: `unit-${number}`,
    name: freeName(draft, side, recruit.name),
    command: recruit.command ?? null,
    facing: facing ? facingOn(draft, { side, facing }) : grid.facingFrom(draft.sides[side].edge),
    at,
    arrives,
  });
}

/** It takes its own square if it may, and else the nearest that is free. */
export function newDummy(
  draft: ScenarioDraft,
  wanted: Pick<Dummy, 'side' | 'at'> & Partial<Dummy>,
): Result<Dummy> {
  if ((draft.dummies?.length ?? 0) >= MOST_DUMMIES)
    return fail('limit', `A scenario holds at most ${MOST_DUMMIES} dummies.`);
  const unit = newUnit(draft, { ...wanted, name: 'Dummy', type: BLANK_TYPE });
  if (!unit.ok) return unit;
  const { side, at, facing, command } = unit.value;
  return ok({ side, at, facing, command });
}

/**
 * The units that must change places with one that comes to a square: none if it has room there,
 * else one if that will do, for choice the one that it is put `onto`, and else all of them.
 */
export function displacedBy(
  draft: ScenarioDraft,
  unit: UnitDraft,
  square: Square,
  onto?: string,
): UnitDraft[] {
  const others = startersOn(draft, square).filter(({ id }) => id !== unit.id);
  if (unit.arrives !== null || canShare(draft, unit, others)) return [];
  const single = others
    .toSorted((a, b) => Number(b.id === onto) - Number(a.id === onto))
    .find((one) =>
      canShare(
        draft,
        unit,
        others.filter(({ id }) => id !== one.id),
      ),
    );
  return single ? [single] : others;
}

/** A dummy too, by its `dummyId`. */
export function moveUnit(draft: ScenarioDraft, id: string, square: Square, onto?: string): void {
  const unit = unitsAndDummies(draft).find((one) => one.id === id);
  if (!unit) return;
  const from = unit.at;
  for (const one of [...displacedBy(draft, unit, square, onto), unit]) {
    const placing = placingOf(draft, one.id);
    if (placing) placing.at = one === unit ? square : from;
  }
}

/** Its units stay in the army, under no command. */
export function removeCommand(draft: ScenarioDraft, side: Side, id: string): void {
  const army = draft.sides[side];
  army.commands = army.commands.filter((command) => command.id !== id);
  for (const unit of [...draft.units, ...(draft.dummies ?? [])])
    if (unit.side === side && unit.command === id) unit.command = null;
}
