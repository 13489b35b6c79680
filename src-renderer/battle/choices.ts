// What the board marks out for the player, and the same in words for a screen reader.
import { joinersOf, placedUnits, unitsAt, type Placed } from '#shared/battle/movement/ground';
import { abilitiesOf, fieldOfFire } from '#shared/battle/orders/legality';
import { positionAfter } from '#shared/battle/orders/wholeOrders';
import { barTo } from '#shared/battle/sequences/bars';
import type { Situation } from '#shared/battle/state/state';
import type { Square } from '#shared/grid/square';
import { targetOf, type UnitActionKind } from '#shared/rules/schema/order';
import type { LessonStep } from '#shared/rules/schema/scenario';
import { groupedBy } from '#shared/util/lists';
import { present } from '#shared/util/words';
import type { Choices } from '../board/types';
import { badgesOf } from '../play/badges';
import type { OrderDraft } from '../session/orderDraft';
import type { Commander } from './commander.svelte';
import type { Gathering } from './gathering';
import type { GroupMove } from './grouping';
import { attackKindOn, targetsOf } from './intent';
import { attacksLostAt, costsOf, enemyZonesOf, sharedSquares } from './moves';
import type { OfferedMoves } from './offeredMoves';

/** Answers past this one have no digit. */
const LAST_KEY = 9;

function lineOf(kind: UnitActionKind | undefined): 'melee' | 'fire' {
  return kind === 'melee' ? 'melee' : 'fire';
}

function answerChoices(view: Situation, { unit, movers, answers }: OfferedMoves): Choices {
  return {
    selected: unit.id,
    moves: [...answers.keys()],
    hints: [...answers.keys(), ...movers.filter((one) => one !== unit).map(({ at }) => at)],
    labels: new Map(
      [...answers].flatMap(([square, key]) => (key > LAST_KEY ? [] : [[square, `${key}`]])),
    ),
    enemyZones: enemyZonesOf(view, unit),
  };
}

function gatheringChoices({ intent: { order, square }, friends }: Gathering): Choices {
  return {
    selected: order.unit,
    targets: [{ square, kind: lineOf(order.deed?.kind) }],
    badges: friends.map(({ unit, joins }) => ({
      base: unit.id,
      badge: joins ? 'joins' : 'canJoin',
    })),
    hints: friends.filter(({ joins, refusal }) => !joins && !refusal).map(({ unit }) => unit.at),
  };
}

function moveChoices(view: Situation, unit: Placed, moves: Square[]): Choices {
  return {
    moves,
    farMoves: moves.filter((square) => attacksLostAt(view, unit, square) !== ''),
    entries: sharedSquares(view, moves),
    labels: costsOf(view, unit),
  };
}

/** The part that does not follow the pointer, and so is worked out once for each draft. */
export function boardChoices(view: Situation, commander: Commander): Choices {
  const { draft, routes, ready, offered, gathering } = commander;
  if (offered) return answerChoices(view, offered);
  if (gathering) return gatheringChoices(gathering);
  const idle = { draggable: ready.map(({ id }) => id), badges: badgesOf(view) };
  if (!draft) return idle;
  const { unit } = positionAfter(view, draft);
  const turnAt = view.ruleset.movement.facing && !commander.barToMoving ? unit.at : undefined;
  const ticks = (commander.grouping?.friends ?? []).map(({ unit: { id }, move }) => ({
    base: id,
    badge: move ? ('joins' as const) : ('canJoin' as const),
  }));
  const chosen = { ...idle, badges: [...ticks, ...idle.badges], selected: unit.id, turnAt };
  if (commander.grouping?.order.with) return chosen;
  if (draft.kind === 'plan') return { ...chosen, plottable: fieldOfFire(view, unit, 'plan') };

  const weapon = abilitiesOf(view, unit).find((kind) =>
    draft.kind
      ? kind === draft.kind
      : (kind === 'shoot' || kind === 'bombard') && !barTo(view, unit, kind),
  );
  return {
    ...chosen,
    ...(!draft.to && commander.unit && moveChoices(view, commander.unit, [...routes.keys()])),
    enemyZones: enemyZonesOf(view, unit),
    arc: fieldOfFire(view, unit, weapon ?? 'melee'),
    // A stack is marked once.
    targets: [...groupedBy(targetsOf(view, draft), ({ at }) => at).values()].map(([target]) => ({
      square: target.at,
      kind: lineOf(attackKindOn(view, draft, target)),
    })),
  };
}

function previewOf(view: Situation, unit: Placed, to: Placed, path: Square[]): Choices['preview'] {
  const carries = joinersOf(view, unit).map(({ id }) => id);
  return { square: to.at, facing: to.facing, path, carries };
}

function followersOf(view: Situation, grouping: GroupMove | null): Choices['followers'] {
  return grouping?.friends.flatMap(({ unit, move }) => {
    if (!move) return [];
    const { to: square = unit.at, facing = unit.facing } = move;
    // Its route is known only once those ahead of it have moved, so a straight trail stands for it.
    const riders = joinersOf(view, unit).map(({ id }) => ({ base: id, square, facing, path: [] }));
    return [{ base: unit.id, square, facing, path: [square] }, ...riders];
  });
}

/** Where the unit would stand and what it would aim at, were the player to click now. */
export function previewFor(view: Situation, commander: Commander): Choices {
  const { draft, unit, routes, intent } = commander;
  if (!draft || !unit) return {};
  const after = positionAfter(view, intent && !intent.refusal ? intent.order : draft).unit;
  const preview = previewOf(view, unit, after, routes.get(after.at) ?? []);
  const followers = followersOf(view, commander.grouping);
  if (!intent) return { preview, followers };
  const aim = {
    from: after.at,
    to: intent.square,
    kind: lineOf(intent.order.deed?.kind),
    legal: !intent.refusal,
    blockers: intent.refusal?.blockers ?? [],
  };
  const declared = placedUnits(view)
    .filter(({ id }) => intent.order.with?.includes(id))
    .map(({ side, at }) => ({ side, from: at, path: [], aim: intent.square }));
  return { preview, followers, aim, aimedAt: targetOf(intent.order), declared, turnAt: undefined };
}

/** The next square that a lesson wants clicked. */
export function hintsFor(
  view: Situation,
  step: LessonStep | null,
  draft: OrderDraft | null,
): Square[] {
  if (!step?.order || view.owed) return [];
  const { unit, to, deed } = step.order;
  const partner = draft?.target && step.order.with?.find((id) => !draft.with?.includes(id));
  const target = deed && 'target' in deed ? view.units[partner ?? deed.target]?.at : null;
  const aim = deed?.kind === 'plan' ? deed.square : target;
  const isMoving = to && draft?.to !== to && !draft?.target;
  const next = draft?.unit !== unit ? view.units[unit]?.at : isMoving ? to : aim;
  return next ? [next] : [];
}

/** A square's own name says why its unit must hold, and what more it may do. */
const BADGE_WORDS = {
  holds: '',
  goesOn: '',
  mustAttack: 'must attack',
  waits: 'may still join an attack',
  canJoin: 'can join this attack',
  joins: 'joins this attack',
};

/** What the marks on a square say, beyond what `describeSquare` does. */
export function describeMarks(view: Situation, choices: Choices, square: Square): string[] {
  const label = choices.labels?.get(square);
  return present([
    label && (view.owed ? `key ${label}` : `costs ${label}`),
    choices.farMoves?.includes(square) && 'gives up an attack',
    choices.entries?.includes(square) && 'G moves in',
    choices.enemyZones?.includes(square) && 'in an enemy’s zone',
    ...unitsAt(view, square).map(({ id, name }) => {
      const badge = choices.badges?.find(({ base }) => base === id)?.badge;
      const words = badge && BADGE_WORDS[badge];
      return words && `${name} ${choices.followers ? words.replace('attack', 'move') : words}`;
    }),
  ]);
}
