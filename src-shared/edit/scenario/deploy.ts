import { EDGES } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import { advanceFrom } from '../../grid/layout';
import type { Square } from '../../grid/square';
import type { Side } from '../../rules/schema/side';
import { groupedBy } from '../../util/lists';
import { ok, type Result } from '../../util/result';
import type { ScenarioDraft, UnitDraft } from './draft';
import { canEnter, musterOrder, nearestSquare, newUnit, roomFor, type Recruit } from './units';

/** The free square nearest to the first unit of its command, if that has one on the board. */
function besideCommand(draft: ScenarioDraft, recruit: Recruit): Square | undefined {
  const { side, command } = recruit;
  const first = draft.units.find((unit) => unit.side === side && unit.command === command);
  if (!command || !first) return undefined;
  const room = musterOrder(draft, side, roomFor(draft, recruit));
  return nearestSquare(gridOf(draft.board), first.at, room);
}

/** Below 0 for a command that is named for the left, and above it for one named for the right. */
function flankOf(name = ''): number {
  return Number(/\bright\b/i.test(name)) - Number(/\bleft\b/i.test(name));
}

/** Deals the units' squares out again, so that the commands stand abreast from their side's left. */
function formUp(draft: ScenarioDraft, side: Side, units: readonly UnitDraft[]): void {
  const { edge, commands } = draft.sides[side];
  const groups = [...groupedBy(units, ({ command }) => commands.find(({ id }) => id === command))];
  if (groups.length < 2) return;
  // The edges are listed clockwise, so the next is on the left of an army with its back to one.
  const left = EDGES[(EDGES.indexOf(edge) + 1) % EDGES.length] ?? edge;
  const squares = units
    .map(({ at }) => at)
    .sort((a, b) => advanceFrom(left, a) - advanceFrom(left, b));
  const dealt = new Map<UnitDraft, Square>();
  for (const [, members] of groups.sort(([a], [b]) => flankOf(a?.name) - flankOf(b?.name))) {
    for (const unit of members) {
      const square = squares.find((one) => canEnter(draft, unit, one));
      if (square === undefined) return;
      squares.splice(squares.indexOf(square), 1);
      dealt.set(unit, square);
    }
  }
  for (const [unit, square] of dealt) unit.at = square;
}

/** Adds units to a side. Those that name no square stand with the rest of their command. */
export function deployed(
  draft: ScenarioDraft,
  side: Side,
  recruits: readonly Recruit[],
): Result<ScenarioDraft> {
  const next = { ...draft, units: [...draft.units] };
  const placed = recruits.filter(({ at }) => at !== undefined);
  const unplaced = recruits.filter(({ at }) => at === undefined);
  const isNewArmy = placed.length === 0 && !draft.units.some((unit) => unit.side === side);
  const units = new Map<Recruit, UnitDraft>();
  for (const recruit of [...placed, ...unplaced]) {
    const at = recruit.at ?? (isNewArmy ? undefined : besideCommand(next, recruit));
    const unit = newUnit(next, at === undefined ? recruit : { ...recruit, at });
    if (!unit.ok) return unit;
    next.units.push(unit.value);
    units.set(recruit, unit.value);
  }
  const added = recruits.flatMap((recruit) => units.get(recruit) ?? []);
  if (isNewArmy) formUp(next, side, added);
  return ok({ ...next, units: [...draft.units, ...added] });
}
