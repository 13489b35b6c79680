// The line above the board, which says what the player can do at this moment.
import { whyIdle } from '#shared/battle/engine/idleness';
import { foreseePartners } from '#shared/battle/foresight/foreseen';
import { computerToAct } from '#shared/battle/history/decisions';
import { unitsAt, type Placed } from '#shared/battle/movement/ground';
import { mustAttack } from '#shared/battle/orders/wholeOrders';
import { ordersWait } from '#shared/battle/sequences/declaring';
import { counterOf } from '#shared/battle/state/counters';
import { isMovingOn, presentUnits } from '#shared/battle/state/units';
import type { View } from '#shared/battle/view';
import { gridOf } from '#shared/grid/grid';
import { isUnknown } from '#shared/present/fog';
import { unitName } from '#shared/present/narration/line';
import { describeVerdict } from '#shared/present/narration/verdicts';
import { describeOnward } from '#shared/present/standings';
import { targetOf, type Order } from '#shared/rules/schema/order';
import { counted, inSentence, listedNames, sentences } from '#shared/util/words';
import type { Choices } from '../board/types';
import { describeChoice } from '../play/heading';
import { UNIT_ACTION_WORDS, whyBarred } from '../play/wording';
import type { OrderDraft } from '../session/orderDraft';
import type { Commander } from './commander.svelte';
import { isFogShared } from './fog';
import { handAskedFor, isHandHidden } from './hand';
import { attacksLostAt, describeHold, describeMove } from './moves';

/** To follow "If you" or "Click to". */
export function verbOf({ deed, to }: Order): string {
  if (!deed) return 'move';
  if (deed.kind === 'melee') return to ? 'charge' : 'fight';
  return UNIT_ACTION_WORDS[deed.kind].label.toLowerCase();
}

/** `3 Orders left.` Empty unless a whole side pays from one counter. */
function describeBudget(view: View): string {
  const counter = view.ruleset.counters.find(({ id }) => id === view.ruleset.orders?.counter);
  if (view.acting === null || counter?.of !== 'side') return '';
  return `${counter.name} left: ${counterOf(view, counter, { unit: null, side: view.acting })}.`;
}

function whyNoneIsReady(view: View): string {
  const own = presentUnits(view).filter(({ side }) => side === view.acting);
  if (own.length === 0) return 'This side has no units on the board';
  const reasons = new Set(own.filter(({ acted }) => !acted).map((unit) => whyIdle(view, unit)));
  const [reason] = reasons;
  if (reasons.size === 0) return 'Every unit has acted';
  return reasons.size === 1 && reason && !reason.startsWith('It ')
    ? reason
    : 'No other unit can act';
}

function toSelect(view: View, { ready, shown }: Commander): string {
  if (isFogShared(view) && shown && isUnknown(shown) && shown.side === view.acting)
    return 'Peek, with V, to give a blank base its order.';
  if (isFogShared(view) && ready.length === 0)
    return 'No unit in plain view can act. Peek, with V, or pass, with E.';
  if (ready.length === 0) return `${whyNoneIsReady(view)}. End the turn.`;
  const barred = shown && whyBarred(view, shown);
  if (barred) return `${shown.name}: ${barred}.`;
  const onward = ready.find(describeOnward);
  if (onward) return `Select a unit. ${onward.name} ${describeOnward(onward)}.`;
  const bound = ready.filter((unit) => mustAttack(view, unit));
  if (bound.length > 0)
    return `${bound.length > 2 ? counted(bound.length, 'unit') : listedNames(bound)} must attack.`;
  if (isFogShared(view))
    return sentences(
      'Select a unit, or peek, with V, at any that are concealed.',
      describeBudget(view),
    );
  const waiting =
    view.sequence.kind === 'side' ? `: ${counted(ready.length, 'has', 'have')} yet to act` : '';
  return sentences(`Select a unit${waiting}.`, describeBudget(view));
}

/** What a unit has been granted, or what another stands to lose by its being ordered. */
function aboutOnward({ ready }: Commander, unit: Placed): string {
  if (describeOnward(unit)) return `It ${describeOnward(unit)}.`;
  const waiting = ready.filter(isMovingOn);
  return waiting.length > 0
    ? `This order gives up the extra moves of ${listedNames(waiting)}.`
    : '';
}

/** What is special about moving to the square that is pointed at. Empty if nothing. */
function aboutPointed(view: View, { hovered, routes }: Commander, unit: Placed): string {
  if (hovered === null || !routes.has(hovered)) return '';
  const friends = unitsAt(view, hovered);
  return sentences(
    friends.length > 0 &&
      `Click to select. To move in with ${listedNames(friends)}, click + or press G.`,
    describeMove(view, unit, hovered),
  );
}

function afterMove(
  view: View,
  unit: Placed,
  { to = unit.at }: OrderDraft,
  hasTargets: boolean,
): string {
  const { facing, combine } = view.ruleset.movement;
  const lost = attacksLostAt(view, unit, to);
  const next = facing
    ? `Pick a facing${hasTargets ? ', or a target' : ''}.`
    : `${hasTargets ? 'Pick a target, or click' : 'Click'} it again to finish.`;
  const mayWait = hasTargets && combine.length > 0 && !ordersWait(view);
  return sentences(
    lost && `It cannot ${lost} after moving so far.`,
    next,
    mayWait ? 'If it finishes here, it can still join a friend’s attack.' : 'Esc goes back.',
  );
}

function toOrder(view: View, commander: Commander, { targets = [] }: Choices): string {
  const { draft, unit, intent, gathering } = commander;
  const [word] = gridOf(view.board).words;
  if (!draft || !unit) return toSelect(view, commander);
  if (intent?.refusal) return `${intent.refusal.reason}.`;
  if (gathering)
    return `Click friends to add them, then the target again to ${verbOf(gathering.intent.order)}. Esc goes back.`;
  if (intent) {
    const { length } = foreseePartners(view, intent.order);
    const target = targetOf(intent.order);
    // The square's own name does not say which unit of a stack is meant.
    const isStacked = unitsAt(view, intent.square).length > 1;
    return sentences(
      target && isStacked && `Aiming at ${unitName(view, target)}.`,
      length > 0
        ? `Click to choose this target: ${counted(length, 'friend')} can join in.`
        : `Click to ${verbOf(intent.order)}, or Esc to go back.`,
    );
  }
  if (draft.kind === 'plan') return `Pick a ${word}. The fire lands next turn.`;
  if (commander.grouping) {
    const end = view.ruleset.movement.facing ? 'pick a facing or press D' : 'click it again';
    return `Click friends to move them too, or J for all. Then ${end}.`;
  }
  const mayLeave = commander.refusal('leave') === null && 'X leaves the board.';
  if (draft.to) return sentences(afterMove(view, unit, draft, targets.length > 0), mayLeave);
  if (commander.barToMoving)
    return sentences(
      mustAttack(view, unit) && 'It must attack.',
      targets.length > 0 ? 'Pick a target.' : 'Choose its action, or hold.',
    );
  const toMove = sentences(
    unit.concealed === 'hidden' && 'Anything but holding reveals it.',
    aboutOnward(commander, unit),
    `Pick a ${word} to move to${targets.length > 0 ? ', or a target' : ''}.`,
  );
  const hold = describeHold(view, unit);
  const pointed = aboutPointed(view, commander, unit);
  return sentences(hold, pointed || (hold === null && toMove), !pointed && mayLeave);
}

export function prompt(
  view: View,
  commander: Commander,
  choices: Choices,
  paused: boolean,
): string {
  const { owed, verdict } = view;
  if (verdict) return describeVerdict(view, verdict);
  if (owed?.kind === 'dice' && owed.card) return 'Say which card was drawn.';
  if (owed?.kind === 'dice') return `Type the ${owed.purpose} dice for ${inSentence(owed.who)}.`;
  if (computerToAct(view)) {
    if (paused) return 'The computer is paused: press Play or Step.';
    return owed ? 'The computer is choosing.' : 'The computer is giving its orders.';
  }
  if (isHandHidden(view)) return 'Turn up your cards when the other player is not looking.';
  if (handAskedFor(view)) return 'Play a card: click it, or press its number.';
  if (view.choice) return `${describeChoice(view.choice)} Press its number, or click it.`;
  if (owed && commander.offered) {
    const [word] = gridOf(view.board).words;
    const how =
      commander.offered.movers.length > 1 ? `a unit and then the ${word}` : `a lit ${word}`;
    return `${owed.text} Click ${how}, or press a number.`;
  }
  if (commander.advice && !commander.pointed) return 'H follows the hint, and Esc drops it.';
  // The computer is ordering a hidden unit, of which nothing may be said.
  if (!owed && !commander.inCommand) return '';
  return toOrder(view, commander, choices);
}

/** While the host is moving a unit by hand. */
export function promptToPlace(view: View, unit: string): string {
  const { stack, joins } = view.ruleset.movement;
  const [word] = gridOf(view.board).words;
  const where = stack > 1 || joins !== null ? `${word} with room` : `empty ${word}`;
  return `Pick any ${where} for ${unitName(view, unit)}. Esc cancels.`;
}
