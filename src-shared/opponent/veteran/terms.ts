import { chanceToObey, foreseeTests } from '../../battle/foresight/moments';
import type { Placed } from '../../battle/movement/ground';
import { partsOnBoard } from '../../battle/orders/wholeOrders';
import { priceOf } from '../../battle/sequences/bars';
import type { Harm } from '../../rules/schema/effect';
import { targetOf, type Order, type UnitAction } from '../../rules/schema/order';
import { sum } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { takesFromCard, waitFor } from '../survey/leeway';
import { costOfResult, meanOver } from '../survey/results';
import { endsGo } from '../survey/rulesInPlay';
import type { Appraisal } from './appraisal';

/** What it takes to have a plan carried out. */
export interface Terms {
  /** Its order is only to hold, so none need be given. */
  isIdle: boolean;
  /** From the counter that pays for orders, now and in the stage that its action waits for. */
  cost: number;
  /** It is one of the units that the card in play can order. */
  takesCard: boolean;
  /** The chances that it passes its tests, and that they end the go of other units. */
  obeys: number;
  endsGo: number;
  /** What else they do to it on average, in SP. */
  mishap: number;
}

export function extraMovesIn({ directions = [] }: Harm): number {
  return sum(directions.map((one) => (one.kind === 'extraMoves' ? one.moves : 0)));
}

/** Returns the terms of an order for one unit. `deed` is its plan's action, which may come later. */
export function termsFor(
  { actual, grid, losses }: Appraisal,
  unit: Placed,
): (order: Order, deed?: UnitAction) => Terms {
  const known = new Map<string, Terms>();
  // Who may act, and a tally of the cards drawn, are weighed elsewhere or not at all.
  const mishapIn = ({ directions: _, counters: _tally, ...harm }: Harm): number =>
    costOfResult(actual, unit, harm, losses.counterCosts);
  return (order, deed) => {
    const parts = partsOnBoard(actual, order);
    const steps = grid.range(unit.at, order.to ?? unit.at);
    return getOrCompute(known, `${parts.join()} ${deed?.kind} ${steps} ${targetOf(order)}`, () => {
      const tests = foreseeTests(actual, order);
      const wait = deed && waitFor(actual, deed.kind);
      const prices = [priceOf(actual, unit, parts), wait && priceOf(actual, unit, [deed.kind])];
      return {
        isIdle: parts.length === 0,
        cost: sum(prices.map((price) => price?.cost ?? 0)),
        takesCard: takesFromCard(actual, unit) && (parts.length > 0 || !!wait?.keepsCard),
        obeys: chanceToObey(tests),
        endsGo: Math.min(
          1,
          meanOver(tests, (harm) => Number(endsGo(harm))),
        ),
        mishap: Math.max(0, meanOver(tests, mishapIn)),
      };
    });
  };
}
