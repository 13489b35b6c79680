import { forceWords, momentCast } from '../../combat/procedure/words/cast';
import { amountInWords } from '../../combat/procedure/words/conditions';
import { notesOnValues } from '../../combat/procedure/words/notes';
import { inputsIn } from '../../rules/formulas/inputs';
import { ORDER_PARTS, type OrderPart } from '../../rules/schema/order';
import { commanderTrait } from '../../rules/schema/ruleset';
import { byId } from '../../util/lists';
import { listed, present, sentences } from '../../util/words';
import { entry, type Content } from '../layout/blocks';
import { settingOf } from './fights';
import { ORDER_VERBS } from './occasions';
import type { Usage } from './usage';

// What an order may hold, what it costs, and how several units share one.

/** Those of `parts` that some unit can do. */
export function partsInPlay(usage: Usage, parts: readonly OrderPart[] = ORDER_PARTS): OrderPart[] {
  const { attacks, plans, rallies, view } = usage;
  const able: Record<OrderPart, boolean> = {
    move: true,
    melee: attacks.includes('melee'),
    shoot: attacks.includes('shooting'),
    bombard: attacks.includes('bombardment'),
    plan: plans,
    rally: rallies,
    leave: view?.setting.sides.some(({ exit }) => exit) ?? false,
  };
  return ORDER_PARTS.filter((part) => able[part] && parts.includes(part));
}

/** `move or shoot`. */
export function describeParts(parts: readonly OrderPart[]): string {
  return listed(
    parts.map((part) => ORDER_VERBS[part]),
    'or',
  );
}

function describeBudget(usage: Usage): string {
  const { ruleset, moments, grid } = usage;
  const { counter: id, cost = 1, actions } = ruleset.orders ?? {};
  if (id === undefined) return '';
  const cast = momentCast('unit');
  const { name, of } = byId(ruleset.counters, id);
  const purse = `${of === 'unit' ? 'the unit' : forceWords(cast, 'defender', of)}’s ${name}`;
  const paid = partsInPlay(usage, actions);
  const isAll = paid.length === partsInPlay(usage).length;
  const order = isAll ? 'Each order' : `An order to ${describeParts(paid)}`;
  const amount = amountInWords(cost, settingOf(usage, cast));
  return sentences(
    /^\d+$/.test(amount)
      ? `${order} costs ${amount} of ${purse}.`
      : `${order} is paid for from ${purse}. It costs ${amount}.`,
    moments.some(({ at }) => at === 'beforeAction') && 'Pay before any test.',
    isAll ? 'A unit that cannot pay holds, which is free.' : 'Anything else is free.',
    !isAll && paid.includes('move') && ruleset.movement.facing && 'So is turning to attack.',
    ...notesOnValues(inputsIn(ruleset, cost), grid.words[1]),
  );
}

function describeGroups({ ruleset, moments, decks }: Usage): string {
  const isForMoves = ({ actions }: { actions?: OrderPart[] | undefined }): boolean =>
    actions?.includes('move') ?? true;
  const shared = present([
    ruleset.orders?.counter !== undefined && isForMoves(ruleset.orders) && 'pays',
    moments.some((one) => one.at === 'beforeAction' && isForMoves(one)) && 'tests',
  ]);
  const isLimited =
    ruleset.sequence.kind === 'cards' ||
    decks.some(({ cards }) => cards.some(({ units }) => units !== undefined));
  return sentences(
    `Units of one command that stand next to each other${ruleset.movement.facing ? ' and face the same way' : ''} may all make the same move on one order, with no attack.`,
    shared.length > 0 && `One of them ${listed(shared)} for all.`,
    isLimited && 'Each counts against the card.',
  );
}

/** Rules speak of commanders, whatever their trait is called. */
function commandersEntry({ ruleset, inputs }: Usage): Content {
  const trait = ruleset.traits.find(({ id }) => id === commanderTrait(ruleset));
  const isMeant = inputs.some(({ kind, id, of }) =>
    kind === 'fact' ? /commander/i.test(id) : of && (kind === 'stat' || kind === 'builtIn'),
  );
  const isPlain = !trait || /^commanders?$/i.test(trait.name);
  return isMeant && !isPlain && entry('Commanders', `They are the ${trait.name} units.`);
}

export function ordersEntries(usage: Usage): Content {
  const { orders, sequence } = usage.ruleset;
  const budget = describeBudget(usage);
  return [
    commandersEntry(usage),
    budget && entry('Paying for orders', budget),
    orders?.groups && sequence.kind !== 'phased' && entry('Group moves', describeGroups(usage)),
  ];
}
