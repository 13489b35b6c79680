// What an order costs and sets off before its own action, on a board or a real table.
import { priceOfOrder } from '#shared/battle/engine/orders';
import { fightIn } from '#shared/battle/engine/rounds';
import { expectedLosses, forecastOf } from '#shared/battle/fighting/blowOdds';
import { blowsOf, type Engagement } from '#shared/battle/fighting/engagement';
import {
  chanceToObey,
  foreseeMoments,
  foreseeTests,
  type MomentOdds,
} from '#shared/battle/foresight/moments';
import { refusePrice } from '#shared/battle/sequences/bars';
import { subjectOf } from '#shared/battle/state/forces';
import type { Situation } from '#shared/battle/state/state';
import { anyEffect } from '#shared/combat/forecasts';
import type { Order } from '#shared/rules/schema/order';
import { listedNames, sentences } from '#shared/util/words';
import { percent } from '../../ui/format';

/** `Costs 1 of 4 Orders.`, or why it cannot be paid for. Empty if it is free. */
export function describePrice(view: Situation, order: Order): string {
  const price = priceOfOrder(view, order);
  if (!price) return '';
  return `${refusePrice(price) ?? `Costs ${price.cost} of ${price.funds} ${price.counter.name}`}.`;
}

/** The price, and the chance of passing any tests, in one line. */
export function describeHurdles(view: Situation, order: Order): string {
  const tests = foreseeTests(view, order);
  return sentences(
    describePrice(view, order),
    tests.length > 0 && `${listedNames(tests)} first: ${percent(chanceToObey(tests))} to go ahead.`,
  );
}

/** The moments of the target that could do anything, if the fight is a charge. */
export function chargeMoments(
  view: Situation,
  { attack, attacker, defender }: Engagement,
): MomentOdds[] {
  if (attack !== 'melee' || !attacker.unit || !defender.unit || attacker.moved === 0) return [];
  const charge = { enemy: attacker.unit.id, enemyMoved: attacker.moved };
  return foreseeMoments(view, 'charged', { ...subjectOf(defender.unit), ...charge }).filter(
    ({ forecast }) =>
      forecast.outcomes.some(({ target, striker }) => anyEffect(target) + anyEffect(striker) > 0),
  );
}

/** The SP that a charger loses on average to closing fire; `null` if none of the moments can bring any. */
export function closingFireLoss(view: Situation, moments: readonly MomentOdds[]): number | null {
  const firing = moments.find(({ forecast }) =>
    forecast.outcomes.some(({ target }) => target.directions?.some(({ kind }) => kind === 'shoot')),
  );
  const { unit, enemy: target } = firing?.subject ?? {};
  if (unit === undefined || target === undefined) return null;
  const [shot] = blowsOf(
    view,
    fightIn(view, { number: 1, order: { unit, deed: { kind: 'shoot', target } } }),
  );
  return expectedLosses(shot.strike, forecastOf(view, shot)).target;
}
