import { refuseRoll } from '../dice/typed';
import type { Order } from '../model/order';
import type { Ruleset } from '../model/ruleset';
import { type Failure, type Problem, fail, failAll } from '../result';
import type { Action } from './action';
import { refuseOnBoard } from './field/orders';
import { isPartyAction, refusePartyAction } from './party/actions';
import { refuseTactics } from './party/tactics';
import { readyUnits } from './sequence/sequences';
import type { BattleView } from './state';

function illegal(message: string, place?: string): Failure {
  return fail('illegal', message, place);
}

function refuseOrder(view: BattleView, order: Order): Failure | null {
  const unit = Object.values(view.units).find(({ id }) => id === order.unit);
  if (!unit) return illegal(`There is no unit "${order.unit}".`);
  if (!readyUnits(view).includes(unit)) return illegal('It cannot act now.', unit.name);
  const reason = refuseOnBoard(view, order)?.reason ?? refuseTactics(view, order);
  return reason === null ? null : illegal(`${reason}.`, unit.name);
}

/** New rules must still explain everything that is on the table. */
function refuseRules(view: BattleView, ruleset: Ruleset): Failure | null {
  const units = Object.values(view.units);
  const needs = [
    { list: 'unitTypes', noun: 'unit type', used: units.map(({ type }) => type) },
    { list: 'markers', noun: 'marker', used: units.flatMap(({ markers }) => markers) },
    { list: 'terrain', noun: 'terrain', used: Object.values(view.board.terrain) },
  ] as const;
  const problems = needs.flatMap(({ list, noun, used }) =>
    view.ruleset[list]
      .filter(({ id }) => used.includes(id) && !ruleset[list].some((other) => other.id === id))
      .map(({ name }): Problem => ({
        code: 'missing-rule',
        message: `This battle uses the ${noun} "${name}", which ${ruleset.name} lacks.`,
      })),
  );
  return problems.length > 0 ? failAll(problems) : null;
}

/** Why an action cannot be taken now; `null` when it can. */
export function refuseAction(view: BattleView, action: Action): Failure | null {
  const { owed } = view;
  if (view.verdict) return illegal('The battle is over.');
  if (action.type === 'roll') {
    if (!owed) return illegal('No roll is owed.');
    return action.dice && refuseRoll(action.dice, owed.count, owed.faces);
  }
  if (owed) return illegal(`The ${owed.purpose} roll for ${owed.who} comes first.`);
  if (action.type === 'start') return view.turn > 0 ? illegal('The battle has begun.') : null;
  if (view.turn === 0) return illegal('The battle has not begun.');
  if (action.type === 'changeRules') return refuseRules(view, action.ruleset);
  if (isPartyAction(action)) return refusePartyAction(view, action);
  return action.type === 'order' ? refuseOrder(view, action.order) : null;
}
