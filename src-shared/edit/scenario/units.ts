import { type Grid, gridOf } from '../../grid/grid';
import { advanceFrom } from '../../grid/layout';
import type { Square } from '../../grid/square';
import { bars } from '../../rules/schema/ruleset';
import type { Side } from '../../rules/schema/side';
import type { UnitType } from '../../rules/schema/unitType';
import { LIMITS } from '../../util/limits';
import { type Result, fail, ok } from '../../util/result';
import { folded, quoted } from '../../util/words';
import type { ScenarioDraft, UnitDraft } from './draft';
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
export function unitsOn({ units }: ScenarioDraft, square: Square): UnitDraft[] {
  const here = units.filter(({ at }) => at === square);
  return here.toSorted((a, b) => Number(a.arrives !== null) - Number(b.arrives !== null));
}

/** Empty squares that the unit could stand on. */
export function roomFor(draft: ScenarioDraft, unit: Pick<UnitDraft, 'type'>): Square[] {
  const traits = typeOfUnit(draft, unit)?.traits ?? [];
  const taken = new Set(draft.units.map(({ at }) => at));
  return gridOf(draft.board).all.filter((square) => {
    const terrain = terrainOn(draft, square);
    return !(terrain && bars(terrain, traits)) && !taken.has(square);
  });
}

export function nearestSquare(grid: Grid, to: Square, squares: Square[]): Square | undefined {
  return squares.toSorted((a, b) => grid.distance(a, to) - grid.distance(b, to))[0];
}

/** In its side's zone while there is room, from the side's own edge and the middle outwards. */
function musterSquare(draft: ScenarioDraft, side: Side, squares: Square[]): Square | undefined {
  const { zone, edge } = draft.sides[side];
  const grid = gridOf(draft.board);
  const inZone = squares.filter((square) => zone.includes(square));
  const offCentre = (square: Square): number => {
    const { x, y } = grid.centreOf(square);
    return (2 * x - grid.extent.width) ** 2 + (2 * y - grid.extent.height) ** 2;
  };
  return (inZone.length > 0 ? inZone : squares).toSorted(
    (a, b) => advanceFrom(edge, a) - advanceFrom(edge, b) || offCentre(a) - offCentre(b),
  )[0];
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
  if (draft.units.length >= LIMITS.units) {
    return fail('limit', `A scenario holds at most ${LIMITS.units} units.`);
  }
  const { side, at: wanted, arrives = null } = recruit;
  const shares = wanted !== undefined && draft.units.some(({ at }) => at === wanted);
  const rivals = draft.units.filter(
    (other) => other.at !== wanted || (arrives === null && other.arrives === null),
  );
  const room = roomFor(shares ? { ...draft, units: rivals } : draft, recruit);
  const grid = gridOf(draft.board);
  const at =
    wanted === undefined ? musterSquare(draft, side, room) : nearestSquare(grid, wanted, room);
  if (at === undefined) {
    return fail('no-room', `No square is free for ${quoted(recruit.name)}. Make the board larger.`);
  }
  const ids = new Set(draft.units.map(({ id }) => id));
  let number = draft.units.length + 1;
  while (ids.has(`unit-${number}`)) number++;
  return ok({
    ...recruit,
    id: `unit-${number}`,
    name: freeName(draft, side, recruit.name),
    command: recruit.command ?? null,
    facing: recruit.facing ?? grid.facingFrom(draft.sides[side].edge),
    at,
    arrives,
  });
}

/** Two units that both start on the board change places. */
export function moveUnit(draft: ScenarioDraft, id: string, square: Square): void {
  const unit = draft.units.find((one) => one.id === id);
  if (!unit) return;
  const other = draft.units.find(({ at, arrives }) => at === square && arrives === null);
  if (other && unit.arrives === null) other.at = unit.at;
  unit.at = square;
}

/** Its units stay in the army, under no command. */
export function removeCommand(draft: ScenarioDraft, side: Side, id: string): void {
  const army = draft.sides[side];
  army.commands = army.commands.filter((command) => command.id !== id);
  for (const unit of draft.units)
    if (unit.side === side && unit.command === id) unit.command = null;
}
