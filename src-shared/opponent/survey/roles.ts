import { indexBoard, type BoardIndex, type Placed } from '../../battle/movement/ground';
import { abilitiesOf, moveLimitFor, rangeOf } from '../../battle/orders/legality';
import type { Situation } from '../../battle/state/state';
import { typeOf } from '../../battle/state/units';
import type { Cell } from '../../grid/grid';
import type { Square } from '../../grid/square';
import { nameKey } from '../../rules/formulas/parse';
import { pointsOf } from '../../rules/points';
import { prowessOf } from '../../rules/prowess';
import type { AttackAction } from '../../rules/schema/order';
import { commanderTrait, type Ruleset } from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';
import { getOrCompute, memoize } from '../../util/memoize';
import { marchOf, strideOf, type March } from './marches';
import { rulesInPlay } from './rulesInPlay';

export type AttackKind = AttackAction['kind'];

/** What the units of one type can do on one board. */
interface Role {
  type: UnitType;
  /** Each with the furthest that it may move and still make it. */
  attacks: { kind: AttackKind; range: number; limit: number }[];
  /** The most steps in one move, leaving out roads. */
  stride: number;
  /** Its stride and its longest range together. */
  reach: number;
  /** The furthest off that it could attack after a move, even along a road. */
  reachOnTheMove: number;
  plansFire: boolean;
  leader: boolean;
  givesOrders: boolean;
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

/** Whether it is a commander, under rules whose formulas read the commanders. */
export function givesOrders(ruleset: Ruleset, { traits }: UnitType): boolean {
  return rulesInPlay(ruleset).readsCommanders && traits.includes(commanderTrait(ruleset));
}

/** Whether it gives orders, or some modifier helps the friends that stand next to it. */
export function isLeader(ruleset: Ruleset, type: UnitType): boolean {
  if (givesOrders(ruleset, type)) return true;
  const [{ modifiers, stats }, { traits }] = [ruleset, type];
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

/** The Move that it takes a unit to walk from its square to a goal. */
export function marchTo(view: Situation, unit: Placed, goal: Square): number {
  const { grid } = indexBoard(view);
  return roleOf(view, unit).march(grid.cellOf(unit.at), grid.cellOf(goal));
}

function describeRole(view: Situation, unit: Placed): Role {
  const type = typeOf(view, unit);
  // A dummy shares its type with the enemy's blank bases, which may well fight.
  const abilities = abilitiesOf(view, { ...unit, dummy: undefined });
  const attacks = abilities
    .filter((kind) => kind !== 'plan' && kind !== 'rally' && kind !== 'leave')
    .map((kind) => ({
      kind,
      range: rangeOf(view, unit, kind),
      limit: moveLimitFor(view, unit, kind),
    }));
  const stride = strideOf(view, unit);
  const byRoad = stride + Math.max(...view.ruleset.terrain.map(({ roadBonus }) => roadBonus));
  const mobile = attacks.filter(({ limit }) => limit > 0);
  return {
    type,
    attacks,
    stride,
    reach: stride + Math.max(0, ...attacks.map(({ range }) => range)),
    reachOnTheMove: byRoad + Math.max(0, ...mobile.map(({ range }) => range)),
    plansFire: abilities.includes('plan'),
    leader: isLeader(view.ruleset, type),
    givesOrders: givesOrders(view.ruleset, type),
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
