import { computerToAct } from '#shared/battle/history/decisions';
import { placedUnits } from '#shared/battle/movement/ground';
import { isStuckIn } from '#shared/battle/movement/zones';
import { abilitiesOf, fieldOfFire, positionAfter } from '#shared/battle/orders/legality';
import type { Situation } from '#shared/battle/state/state';
import { presentUnits } from '#shared/battle/state/units';
import type { View } from '#shared/battle/view';
import type { Square } from '#shared/grid/square';
import { describeVerdict } from '#shared/present/narration/narrate';
import type { Order, UnitActionKind } from '#shared/rules/schema/order';
import type { LessonStep } from '#shared/rules/schema/scenario';
import { counted, inSentence } from '#shared/util/words';
import type { Choices } from '../board/types';
import { describeChoice } from '../play/heading';
import { UNIT_ACTION_WORDS } from '../play/wording';
import type { OrderDraft } from '../session/game.svelte';
import type { Commander } from './commander.svelte';
import { attackKindOn } from './intent';

function lineOf(kind: UnitActionKind | undefined): 'melee' | 'fire' {
  return kind === 'melee' ? 'melee' : 'fire';
}

/** The part that does not follow the pointer, and so is worked out once for each draft. */
export function boardChoices(view: Situation, { draft, routes, ready }: Commander): Choices {
  const draggable = ready.map(({ id }) => id);
  if (!draft) return { draggable };
  const { unit } = positionAfter(view, draft);
  const chosen = { draggable, selected: unit.id, turnAt: unit.at };
  if (draft.kind === 'plan') return { ...chosen, plottable: fieldOfFire(view, unit, 'plan') };

  const weapon = abilitiesOf(view, unit).find((kind) =>
    draft.kind ? kind === draft.kind : kind === 'shoot' || kind === 'bombard',
  );
  const targets = placedUnits(view).flatMap((other) => {
    const kind = other.side !== unit.side && attackKindOn(view, draft, other);
    return kind ? [{ square: other.at, kind: lineOf(kind) }] : [];
  });
  const arc = fieldOfFire(view, unit, weapon ?? 'melee');
  return { ...chosen, moves: draft.to ? [] : [...routes.keys()], arc, targets };
}

/** Where the unit would stand and what it would aim at, were the player to click now. */
export function previewFor(view: Situation, { draft, routes, intent }: Commander): Choices {
  if (!draft) return {};
  const order = intent && !intent.refusal ? intent.order : draft;
  const { at: square, facing } = positionAfter(view, order).unit;
  const preview = { square, facing, path: routes.get(square) ?? [] };
  if (!intent) return { preview };
  const blockers = intent.refusal?.blockers ?? [];
  const aim = {
    from: square,
    to: intent.square,
    kind: lineOf(intent.order.deed?.kind),
    legal: !intent.refusal,
    blockers,
  };
  return { preview, aim, turnAt: undefined };
}

/** The next square that a lesson wants clicked. */
export function hintsFor(
  view: Situation,
  step: LessonStep | null,
  draft: OrderDraft | null,
): Square[] {
  if (!step?.order || view.owed) return [];
  const { unit, to, deed } = step.order;
  const target = deed && 'target' in deed ? view.units[deed.target]?.at : null;
  const aim = deed?.kind === 'plan' ? deed.square : target;
  const next = draft?.unit !== unit ? view.units[unit]?.at : to && draft.to !== to ? to : aim;
  return next ? [next] : [];
}

/** To follow "If you" or "Click to". */
export function verbOf({ deed, to }: Order): string {
  if (!deed) return 'move';
  if (deed.kind === 'melee') return to ? 'charge' : 'fight';
  return UNIT_ACTION_WORDS[deed.kind].label.toLowerCase();
}

/** What the player can do at this moment. */
export function prompt(
  view: View,
  commander: Commander,
  { targets }: Choices,
  paused: boolean,
): string {
  const { draft, unit, intent, ready } = commander;
  if (view.verdict) return describeVerdict(view, view.verdict);
  if (view.owed?.kind === 'dice')
    return `Type the ${view.owed.purpose} dice for ${inSentence(view.owed.who)}.`;
  if (computerToAct(view)) {
    if (paused) return 'The computer is paused: press Play or Step.';
    return view.choice ? 'The computer is choosing.' : 'The computer is giving its orders.';
  }
  if (view.choice) return `${describeChoice(view.choice)} Press its number, or click it.`;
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
