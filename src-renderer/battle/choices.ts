import { placedUnits } from '#shared/battle/movement/ground';
import { abilitiesOf, fieldOfFire, positionAfter } from '#shared/battle/orders/legality';
import type { Situation } from '#shared/battle/state/state';
import type { Square } from '#shared/grid/square';
import type { UnitActionKind } from '#shared/rules/schema/order';
import type { LessonStep } from '#shared/rules/schema/scenario';
import type { Choices } from '../board/types';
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
