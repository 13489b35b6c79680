import { indexBoard, terrainIn, type BoardIndex, type Placed } from '../../battle/movement/ground';
import { abilitiesOf, rangeOf } from '../../battle/orders/legality';
import type { Situation } from '../../battle/state/state';
import { typeOf } from '../../battle/state/units';
import type { Cell } from '../../grid/grid';
import { costsFrom } from '../../grid/paths';
import type { Square } from '../../grid/square';
import { nameKey } from '../../rules/formulas/parse';
import { pointsOf } from '../../rules/points';
import { prowessOf } from '../../rules/prowess';
import type { AttackAction } from '../../rules/schema/order';
import { bars, type Ruleset } from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';
import { getOrCompute, memoize } from '../../util/memoize';

export type AttackKind = AttackAction['kind'];

/** How far it is between two cells round closed ground. Units will have moved, and are ignored. */
type March = (from: Cell, goal: Cell) => number;

/** What the units of one type can do on one board. */
interface Role {
  type: UnitType;
  attacks: { kind: AttackKind; range: number }[];
  /** Its move and its longest range together, leaving out roads. */
  reach: number;
  plansFire: boolean;
  leader: boolean;
  gun: boolean;
  price: number;
  march: March;
}

/** A unit on the board, with what the computer keeps asking about it. */
export interface BoardPiece {
  unit: Placed;
  cell: Cell;
  role: Role;
}

/** Whether some modifier helps the friends that stand next to it, as a commander does. */
export function isLeader({ modifiers, stats }: Ruleset, { traits }: UnitType): boolean {
  return modifiers.some(
    ({ pool, amount, times = 1, when }) =>
      // A stat such as a roll to hit is better for being lower.
      (amount > 0 || times > 1 || stats.some(({ id }) => nameKey(id) === nameKey(pool))) &&
      when.some(
        (one) =>
          one.test === 'friendAdjacent' &&
          one.who === 'self' &&
          !one.not &&
          traits.includes(one.trait),
      ),
  );
}

/** Whether it does most of its fighting by bombardment. */
export function isGun(ruleset: Ruleset, type: UnitType): boolean {
  const { bombard, melee, shooting } = type;
  if (bombard > Math.max(melee, shooting)) return true;
  // A procedure may ignore those values, so that each is no more than a 1 that allows the attack.
  const prowess = prowessOf(ruleset, type);
  return prowess !== null && bombard > 0 && shooting === 0 && prowess.bombard > prowess.melee;
}

/** Added to the straight distance where there is no way round, so that nearer is still better. */
export const NO_WAY = 1000;

const marchesOver = memoize<BoardIndex['terrain'], Map<string, March>>(() => new Map());

/** Units to which the same terrain is closed share one. */
function marchOf(view: Situation, unit: Placed): March {
  const { grid, terrain } = indexBoard(view);
  const closed = view.ruleset.terrain.filter((one) => bars(one, typeOf(view, unit).traits));
  // One search backwards from the goal serves every start. The goal itself may be closed.
  const costOf = (nearer: Cell, further: Cell): number => {
    if (closed.includes(terrainIn({ terrain }, further))) return Infinity;
    // Ground that stops a unit wastes part of its move.
    const entered = terrainIn({ terrain }, nearer);
    return entered.movement === 'stops' && !closed.includes(entered) ? 1.5 : 1;
  };
  const toGoal = new Array<Float32Array | undefined>(grid.all.length);
  const march: March = (from, goal) => {
    const steps = (toGoal[goal] ??= costsFrom(grid, [goal], { costOf }))[from] ?? Infinity;
    return steps < Infinity ? steps : NO_WAY + grid.cells.distance(from, goal);
  };
  return getOrCompute(marchesOver(terrain), closed.map(({ id }) => id).join(), () => march);
}

/** The steps that a unit has to walk from its square to a goal. */
export function marchTo(view: Situation, unit: Placed, goal: Square): number {
  const { grid } = indexBoard(view);
  return roleOf(view, unit).march(grid.cellOf(unit.at), grid.cellOf(goal));
}

function describeRole(view: Situation, unit: Placed): Role {
  const type = typeOf(view, unit);
  const abilities = abilitiesOf(view, unit);
  const attacks = abilities
    .filter((kind) => kind !== 'plan' && kind !== 'rally' && kind !== 'leave')
    .map((kind) => ({ kind, range: rangeOf(view, unit, kind) }));
  return {
    type,
    attacks,
    reach: type.move + Math.max(0, ...attacks.map(({ range }) => range)),
    plansFire: abilities.includes('plan'),
    leader: isLeader(view.ruleset, type),
    gun: isGun(view.ruleset, type),
    price: pointsOf(view.ruleset, type),
    march: marchOf(view, unit),
  };
}

/** By type. There is one table of terrain for each board under each ruleset. */
const rolesOver = memoize<BoardIndex['terrain'], Map<string, Role>>(() => new Map());

export function roleOf(view: Situation, unit: Placed): Role {
  return getOrCompute(rolesOver(indexBoard(view).terrain), unit.type, () =>
    describeRole(view, unit),
  );
}

export function piecesOf(view: Situation, units: readonly Placed[]): BoardPiece[] {
  const { grid, terrain } = indexBoard(view);
  const roles = rolesOver(terrain);
  return units.map((unit) => {
    return { unit, cell: grid.cellOf(unit.at), role: roles.get(unit.type) ?? roleOf(view, unit) };
  });
}
