import { possiblePartners } from '../../battle/engine/combining';
import { blowsOf } from '../../battle/fighting/engagement';
import { spBalance, type AttackOrder } from '../../battle/foresight/bestAttack';
import { foreseeAttack } from '../../battle/foresight/foreseen';
import { engagementOf } from '../../battle/orders/facts';
import { hasBars } from '../../battle/sequences/bars';
import type { Action } from '../../battle/state/actions';
import type { Situation } from '../../battle/state/state';
import { strengthWord } from '../../battle/state/units';
import type { Chance } from '../../dice/generator';
import { bestOf } from '../../util/lists';
import { signed } from '../../util/words';
import { explained } from '../player';
import { aimsOf } from '../survey/aims';
import { combinesWith, orderFor, withFriends, type AttackOption } from '../survey/attacks';
import {
  attacksDemandedOf,
  attacksOpenTo,
  cellsNowOpenTo,
  isDemanded,
  orderNow,
  waitFor,
} from '../survey/leeway';
import type { BoardPiece } from '../survey/roles';
import { lot } from './lot';

/** With every friend that can join in from where it stands. */
function withAll(view: Situation, order: AttackOrder): AttackOrder {
  const friends = possiblePartners(view, order).map(({ id }) => id);
  return withFriends(view, order, friends);
}

function balanceOf(view: Situation, { position, kind, target }: AttackOption): number {
  const deed = { kind, target: target.id };
  const blows =
    combinesWith(view, kind) && !waitFor(view, kind)
      ? foreseeAttack(view, withAll(view, { ...orderFor(position), deed })).blows
      : blowsOf(view, engagementOf(view, position, deed));
  return spBalance(view, blows);
}

/** One that is bound to attack makes just those attacks. */
function attacksOf(view: Situation, piece: BoardPiece, enemies: BoardPiece[]): AttackOption[] {
  const demanded = attacksDemandedOf(view, piece.unit);
  if (demanded.length > 0) return demanded;
  return attacksOpenTo(view, piece, cellsNowOpenTo(view, piece.unit), enemies);
}

/** The attack with the best expected SP balance, of those that the stage demands or that are `isWorthwhile`. */
export function attack(
  view: Situation,
  ready: BoardPiece[],
  enemies: BoardPiece[],
  chance: Chance,
  isWorthwhile = (option: AttackOption, balance: number): boolean =>
    balance > 0 || !aimsOf(view)?.isVital(option.position.unit),
): Action | null {
  const attacks = ready
    .flatMap((piece) => attacksOf(view, piece, enemies))
    .map((option) => ({ option, balance: balanceOf(view, option) }))
    .filter(
      ({ option, balance }) => isDemanded(view, option.kind) || isWorthwhile(option, balance),
    );
  const best = bestOf(attacks, ({ balance }) => balance + lot(chance));
  if (!best) return null;
  const { position, kind, target } = best.option;
  const deed = { kind, target: target.id };
  if (waitFor(view, kind))
    return explained(view, orderNow(view, position, deed), `It will attack ${target.name} later.`);
  const order = withAll(view, { ...orderFor(position), deed });
  const isWanted = ({ position: { unit }, ...other }: AttackOption): boolean =>
    other.target === target &&
    combinesWith(view, other.kind) &&
    unit.at !== position.unit.at &&
    ![order.unit, ...(order.with ?? [])].includes(unit.id);
  // With few orders, it does not wait for friends to come up.
  const late =
    combinesWith(view, kind) && !hasBars(view) && attacks.find(({ option }) => isWanted(option));
  if (late) {
    const why = `It is ready to join an attack on ${target.name}.`;
    return explained(view, orderFor(late.option.position), why);
  }
  const average = signed(Math.round(best.balance * 100) / 100);
  const why = `No attack has a better balance than its ${average} ${strengthWord(view, target.id)}.`;
  return explained(view, order, why);
}
