import { blowsOf } from '../battle/fighting/engagement';
import { spBalance } from '../battle/foresight/bestAttack';
import { type Placed, isPlaced, movedTo } from '../battle/movement/ground';
import { routesOf } from '../battle/movement/routes';
import { engagementOf } from '../battle/orders/facts';
import { readyUnits } from '../battle/sequences/sequences';
import type { Action } from '../battle/state/actions';
import type { Situation } from '../battle/state/state';
import { strengthWord } from '../battle/state/units';
import { signed } from '../combat/pool';
import type { Chance } from '../dice/generator';
import { bearing } from '../grid/facing';
import { type Square, distance } from '../grid/square';
import { assertDefined } from '../util/result';
import type { Player } from './player';
import { attackOptionsOf, canRally, enemiesOf, orderFor, stayingPut } from './survey/attacks';
import { bestOf } from './survey/best';
import { marchesOf } from './survey/marches';
import { NOTHING_LEFT, explained } from './wording';

function squaresOf(view: Situation, unit: Placed): Square[] {
  return [unit.at, ...routesOf(view, unit).keys()];
}

/** Too small to outweigh a real difference, it keeps ties from always falling north and west. */
function lot(chance: Chance): number {
  return chance.die(1000) * 1e-12;
}

function bestAttack(view: Situation, units: Placed[], chance: Chance): Action | undefined {
  const attacks = units
    .flatMap((unit) => attackOptionsOf(view, unit, squaresOf(view, unit)))
    .map(({ position, kind, target }) => {
      const deed = { kind, target: target.id };
      const balance = spBalance(view, blowsOf(view, engagementOf(view, position, deed)));
      return { position, deed, balance };
    });
  const best = bestOf(attacks, ({ balance }) => balance + lot(chance));
  if (!best) return undefined;
  const average = signed(Math.round(best.balance * 100) / 100);
  const why = `No attack has a better balance than its ${average} ${strengthWord(view, best.deed.target)}.`;
  return explained(view, orderFor(best.position, best.deed), why);
}

function close(view: Situation, units: Placed[], chance: Chance): Action {
  const chases = units.flatMap((unit) => {
    const marches = marchesOf(view, unit);
    return enemiesOf(view, unit).map((enemy) => ({ unit, enemy, marches }));
  });
  // The leading unit goes first, to clear the way for those behind.
  const chase = bestOf(chases, (one) => lot(chance) - one.marches.steps(one.unit.at, one.enemy.at));
  if (!chase)
    return explained(view, { unit: assertDefined(units[0], 'a unit').id }, 'No enemy is here.');
  const { unit, enemy, marches } = chase;
  const nearness = (square: Square): number =>
    lot(chance) - marches.steps(square, enemy.at) - distance(square, enemy.at) / 1000;
  const to = assertDefined(bestOf(squaresOf(view, unit), nearness), 'a square');
  const moved = movedTo(unit, to, bearing(to, enemy.at, unit.facing));
  const order = orderFor({ ...stayingPut(unit), unit: moved });
  return explained(view, order, `The nearest enemy is ${enemy.name}.`);
}

/**
 * Takes the move and attack with the best expected SP balance. With none it rallies, or else closes
 * with the nearest enemy.
 */
export const recruit: Player = (view, chance) => {
  const units = readyUnits(view).filter(isPlaced);
  if (units.length === 0) return NOTHING_LEFT;
  const attack = bestAttack(view, units, chance);
  if (attack) return attack;
  const shaken = units.find((unit) => canRally(view, unit));
  if (!shaken) return close(view, units, chance);
  return explained(view, { unit: shaken.id, deed: { kind: 'rally' } }, 'It has no attack to make.');
};
