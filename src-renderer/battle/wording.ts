import { computerToAct } from '#shared/battle/history/decisions';
import { isStuckIn } from '#shared/battle/movement/routes';
import type { Situation } from '#shared/battle/state/state';
import { presentUnits } from '#shared/battle/state/units';
import { describeVerdict } from '#shared/present/narration/narrate';
import type { Order } from '#shared/rules/schema/order';
import { counted } from '#shared/util/words';
import type { Choices } from '../board/types';
import { UNIT_ACTION_WORDS } from '../play/wording';
import type { Commander } from './commander.svelte';

/** To follow "If you" or "Click to". */
export function verbOf({ deed, to }: Order): string {
  if (!deed) return 'move';
  if (deed.kind === 'melee') return to ? 'charge' : 'fight';
  return UNIT_ACTION_WORDS[deed.kind].label.toLowerCase();
}

/** What the player can do at this moment. */
export function prompt(
  view: Situation,
  commander: Commander,
  { targets }: Choices,
  paused: boolean,
): string {
  const { draft, unit, intent, ready } = commander;
  if (view.verdict) return describeVerdict(view, view.verdict);
  if (view.owed?.kind === 'dice') return `Type the ${view.owed.purpose} dice for ${view.owed.who}.`;
  if (computerToAct(view)) {
    return paused
      ? 'The computer is paused: press Play or Step.'
      : 'The computer is giving its orders.';
  }
  if (commander.advice && !commander.pointed) return 'H follows the hint, and Esc drops it.';
  if (!draft || !unit) {
    if (ready.length === 0) {
      const hasUnits = presentUnits(view).some(({ side }) => side === view.acting);
      return `${hasUnits ? 'Every unit has acted' : 'This side has no units on the board'}. End the turn.`;
    }
    if (view.sequence.kind !== 'side') return 'Select a unit.';
    return `Select a unit: ${counted(ready.length, 'has', 'have')} yet to act.`;
  }
  if (intent?.refusal) return `${intent.refusal.reason}.`;
  if (intent) return `Click to ${verbOf(intent.order)}, or Esc to go back.`;
  if (draft.kind === 'plan') return 'Pick a square. The fire lands next turn.';
  const attack = targets?.length ? ', or a target' : '';
  if (draft.to) return `Pick a facing${attack}. Esc goes back.`;
  if (isStuckIn(view, unit)) return 'Stuck in: fight, or withdraw one square.';
  return `Pick a square to move to${attack}.`;
}
