import { type Ground, type Placed, groundOf } from '../../battle/movement/ground';
import { abilitiesOf, rangeOf } from '../../battle/orders/legality';
import type { Situation } from '../../battle/state/state';
import { typeOf } from '../../battle/state/units';
import type { Cell } from '../../grid/grid';
import { pointsOf } from '../../rules/points';
import type { AttackAction } from '../../rules/schema/order';
import type { Ruleset } from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';
import { getOrCompute, memoize } from '../../util/memoize';
import { type Marches, marchesOf } from './marches';

export type AttackKind = AttackAction['kind'];

/** What the units of one type can do on one board. */
export interface Role {
  type: UnitType;
  attacks: { kind: AttackKind; range: number }[];
  /** Its move and its longest range together, leaving out roads. */
  reach: number;
  plansFire: boolean;
  leader: boolean;
  gun: boolean;
  price: number;
  marches: Marches;
}

/** A unit on the board, with what the computer keeps asking about it. */
export interface Piece {
  unit: Placed;
  cell: Cell;
  role: Role;
}

/** Whether some modifier helps the friends that stand next to it, as a commander does. */
export function isLeader({ modifiers }: Ruleset, { traits }: UnitType): boolean {
  if (traits.length === 0) return false;
  return modifiers.some(
    ({ amount, when }) =>
      amount > 0 &&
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
export function isGun({ bombard, melee, shooting }: UnitType): boolean {
  return bombard > Math.max(melee, shooting);
}

function describeRole(view: Situation, unit: Placed): Role {
  const type = typeOf(view, unit);
  const abilities = abilitiesOf(view, unit);
  const attacks = abilities
    .filter((kind) => kind !== 'plan' && kind !== 'rally')
    .map((kind) => ({ kind, range: rangeOf(view, unit, kind) }));
  return {
    type,
    attacks,
    reach: type.move + Math.max(0, ...attacks.map(({ range }) => range)),
    plansFire: abilities.includes('plan'),
    leader: isLeader(view.ruleset, type),
    gun: isGun(type),
    price: pointsOf(view.ruleset, type),
    marches: marchesOf(view, unit),
  };
}

/** By type. There is one table of terrain for each board under each ruleset. */
const rolesOver = memoize<Ground['terrain'], Map<string, Role>>(() => new Map());

export function roleOf(view: Situation, unit: Placed): Role {
  return getOrCompute(rolesOver(groundOf(view).terrain), unit.type, () => describeRole(view, unit));
}

export function piecesOf(view: Situation, units: readonly Placed[]): Piece[] {
  const { grid, terrain } = groundOf(view);
  const roles = rolesOver(terrain);
  return units.map((unit) => {
    return { unit, cell: grid.cellOf(unit.at), role: roles.get(unit.type) ?? roleOf(view, unit) };
  });
}
