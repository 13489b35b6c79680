import { roundedDown } from '../../rules/formulas/evaluate';
import { ORDER_PARTS, type OrderPart } from '../../rules/schema/order';
import type { Counter } from '../../rules/schema/values';
import { byId } from '../../util/lists';
import { contextOf, type FightContext } from '../fighting/context';
import { fightFormula, forceAlone } from '../fighting/values';
import { counterOf } from '../state/counters';
import type { Unit } from '../state/pieces';
import type { Situation } from '../state/state';
import { isMovingOn } from '../state/units';
import { refuseByCard, stageNow } from './goes';

// What keeps a unit that is ready from one part of an order: the stage, or the cost.

const PART_NAMES: Record<OrderPart, string> = {
  move: 'moving',
  melee: 'melee',
  shoot: 'shooting',
  bombard: 'bombarding',
  plan: 'planning fire',
  rally: 'rallying',
  leave: 'leaving the board',
};

/** Whether a rule for some actions, or by default for all, bears on an order. An extra move was seen to with the first. */
export function bearsOn(
  actions: readonly OrderPart[] = ORDER_PARTS,
  unit: Unit,
  parts: readonly OrderPart[],
): boolean {
  return (
    !(isMovingOn(unit) && actions.includes('move')) && parts.some((part) => actions.includes(part))
  );
}

export interface Price {
  counter: Counter;
  cost: number;
  /** What there is to pay with. */
  funds: number;
}

/** What an order with these parts would cost; `null` if it is free. `stated` is the unit as an umpire describes it. */
export function priceOf(
  view: Situation,
  unit: Unit,
  parts: readonly OrderPart[],
  stated?: FightContext,
): Price | null {
  const { ruleset } = view;
  const { counter: id, cost: formula = 1, actions } = ruleset.orders ?? {};
  if (id === undefined || !bearsOn(actions, unit, parts)) return null;
  const fight = {
    ...forceAlone(view, { side: unit.side }),
    defender: stated ?? contextOf(view, unit),
  };
  const cost = roundedDown(fightFormula(ruleset, formula)({ view, fight }));
  const counter = byId(ruleset.counters, id);
  return cost > 0
    ? { counter, cost, funds: counterOf(view, counter, { unit, side: unit.side }) }
    : null;
}

export function refuseByPrice(
  view: Situation,
  unit: Unit,
  parts: readonly OrderPart[],
): string | null {
  return refusePrice(priceOf(view, unit, parts));
}

export function refusePrice(price: Price | null): string | null {
  if (!price || price.cost <= price.funds) return null;
  const { counter, cost, funds } = price;
  return funds === 0
    ? `No ${counter.name} left`
    : `It needs ${counter.name} ${cost}, with only ${funds} left`;
}

export function refuseByStage(view: Situation, parts: readonly OrderPart[]): string | null {
  const stage = stageNow(view);
  const barred = stage && parts.find((part) => !stage.allows.includes(part));
  return barred ? `There is no ${PART_NAMES[barred]} in this stage (${stage.name})` : null;
}

/** Whether any order can be barred, so that plainer rules need not ask for each. */
export function hasBars({ sequence, ruleset }: Situation): boolean {
  return sequence.kind === 'stages' || ruleset.orders?.counter !== undefined;
}

/** Why a unit may not do these things now. Nothing bars a side whose go it is not, since its go is to come. */
export function barTo(view: Situation, unit: Unit, ...parts: OrderPart[]): string | null {
  if (!hasBars(view) || unit.side !== view.acting) return null;
  return refuseByStage(view, parts) ?? refuseByPrice(view, unit, parts);
}

/** Why a unit that would otherwise be ready is not. */
export function restraintOn(view: Situation, unit: Unit): string | null {
  if (unit.held) return `It must hold (${unit.held.why})`;
  return unit.side === view.acting && !unit.acted ? refuseByCard(view, unit) : null;
}
