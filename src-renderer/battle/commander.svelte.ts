import { ableUnits } from '#shared/battle/engine/idleness';
import { foreseePartners } from '#shared/battle/foresight/foreseen';
import { computerToAct, goOf, sideToDecide } from '#shared/battle/history/decisions';
import {
  findPlaced,
  isPlaced,
  placedUnit,
  unitAt,
  unitsAt,
  type Placed,
} from '#shared/battle/movement/ground';
import { type Routes } from '#shared/battle/movement/routes';
import { routesOpenTo } from '#shared/battle/orders/wholeOrders';
import { barTo } from '#shared/battle/sequences/bars';
import type { Action } from '#shared/battle/state/actions';
import { viewFor, type View } from '#shared/battle/view';
import type { Facing } from '#shared/grid/facing';
import { gridOf, type Grid } from '#shared/grid/grid';
import type { Square } from '#shared/grid/square';
import { hint } from '#shared/opponent/players';
import { isUnknown } from '#shared/present/fog';
import { isGoUnseen } from '#shared/present/unseenGoes';
import { describeOnward } from '#shared/present/standings';
import { targetOf, type Order, type UnitActionKind } from '#shared/rules/schema/order';
import type { Side } from '#shared/rules/schema/side';
import type { Gesture } from '../board/types';
import { type Game } from '../session/game.svelte';
import { withoutTarget, type OrderDraft } from '../session/orderDraft';
import { isFogShared } from './fog';
import { gatheringOf, toggledPartners, whyNotJoining, type Gathering } from './gathering';
import { followerOn, groupingOf, toggledFollowers, type GroupMove } from './grouping';
import { isHandHidden } from './hand';
import { hasUnitAction, intentAt, intentOf, orderOf, refusalOfKind, type Intent } from './intent';
import { offeredMoves, type OfferedMoves } from './offeredMoves';

const NO_ROUTES: Routes = new Map();

interface Surroundings {
  game: () => Game;
  view: () => View;
  say: (text: string) => void;
  /** Hands an action to the battle, perhaps by way of the round planner. */
  give: (action: Action) => void;
}

/** Turns clicks and keys into orders. Nothing here is in the battle's history until it is given. */
export class Commander {
  hovered = $state<Square | null>(null);
  /** Which of the units on that square is meant. */
  #hoveredUnit = $state<string>();
  /** A unit that was clicked for its details and cannot be given an order. */
  #inspected = $state<string | null>(null);
  readonly #at: Surroundings;

  readonly ready: Placed[];
  readonly routes: Routes;
  /** What a click would do. */
  readonly pointed: Intent | null;
  readonly gathering: Gathering | null;
  readonly grouping: GroupMove | null;
  readonly offered: OfferedMoves | null;

  constructor(at: Surroundings) {
    this.#at = at;
    this.ready = $derived(
      computerToAct(at.view()) || isGoUnseen(at.game().battle.state, at.view())
        ? []
        : ableUnits(at.view())
            .filter(isPlaced)
            .filter((unit) => !isUnknown(unit)),
    );
    this.routes = $derived(this.unit ? routesOpenTo(at.view(), this.unit) : NO_ROUTES);
    this.pointed = $derived(
      this.draft && this.hovered
        ? intentAt(at.view(), this.draft, this.hovered, this.pointedUnit)
        : null,
    );
    this.gathering = $derived(gatheringOf(at.view(), this.draft));
    this.grouping = $derived(groupingOf(at.view(), this.draft));
    this.offered = $derived(offeredMoves(at.view(), this.#inspected));
  }

  get draft(): OrderDraft | null {
    const draft = this.#at.game().making?.draft;
    if (!draft) return null;
    // Its player may have stopped peeking since it was begun.
    const { units } = this.#at.view();
    const ids = [draft.unit, ...(draft.with ?? []), ...(draft.group ?? [])];
    return ids.every((id) => units[id] && !isUnknown(units[id])) ? draft : null;
  }

  set draft(draft: OrderDraft | null) {
    this.#at.game().making = draft && { draft };
    this.#inspected = null;
  }

  /** The hint on show. It lapses as soon as the player does anything else. */
  get advice(): Action | undefined {
    return isFogShared(this.#at.view()) ? undefined : this.#at.game().making?.advice;
  }

  get adviceInWords(): string | undefined {
    const { advice } = this;
    const { owed } = this.#at.view();
    if (advice?.type !== 'answer') return advice && 'reason' in advice ? advice.reason : undefined;
    return owed?.kind === 'question' ? `Choose ${owed.choices[advice.choice - 1]}.` : undefined;
  }

  /** The side of the person who has the next order or choice, and so may ask for a hint. */
  get advisee(): Side | null {
    const view = this.#at.view();
    return this.#isComputersGo || isHandHidden(view) ? null : sideToDecide(view);
  }

  /** The action whose odds are on show: the one being gathered, pointed at or hinted at. */
  get intent(): Intent | null {
    if (this.gathering) return this.gathering.intent;
    const { pointed, advice } = this;
    return pointed ?? (advice?.type === 'order' ? intentOf(this.#at.view(), advice.order) : null);
  }

  /** Whether a person has the next order. */
  get inCommand(): boolean {
    const view = this.#at.view();
    return view.acting !== null && !view.owed && !this.#isComputersGo;
  }

  /** The view does not say so while the computer orders a hidden unit. */
  get #isComputersGo(): boolean {
    return computerToAct(this.#at.game().battle.state) !== null;
  }

  get grid(): Grid {
    return gridOf(this.#at.view().board);
  }

  /** The unit that is being given an order. */
  get unit(): Placed | null {
    return this.draft && placedUnit(this.#at.view(), this.draft.unit);
  }

  /** Why the stage or the cost keeps that unit from moving, if either does. */
  get barToMoving(): string | null {
    return this.unit && barTo(this.#at.view(), this.unit, 'move');
  }

  get pointedUnit(): Placed | undefined {
    return this.#unitOn(this.hovered, this.#hoveredUnit);
  }

  /** The unit whose details are on show. */
  get shown(): Placed | undefined {
    const inspected = findPlaced(this.#at.view(), this.#inspected ?? '');
    // A click goes through the units of a stack, and the pointer lies on one of them all the while.
    if (inspected?.at === this.hovered) return this.unit ?? inspected;
    return this.unit ?? this.pointedUnit ?? inspected ?? this.offered?.unit;
  }

  point(square: Square | null, unit?: string): void {
    [this.hovered, this.#hoveredUnit] = [square, unit];
  }

  gesture(gesture: Gesture): void {
    if (gesture.type === 'hover') this.point(gesture.square, gesture.base);
    else if (gesture.type === 'pick') this.#click(gesture);
    else if (gesture.type === 'lift') this.select(gesture.base);
    else if (gesture.type === 'face') this.face(gesture.facing);
    else if (gesture.type === 'enter') this.moveTo(gesture.square);
    else if (gesture.type === 'cancel') this.back();
    else this.#drop(gesture);
  }

  /** Moving on to another unit confirms a move that has been shown. */
  select(id: string): void {
    if (id === this.draft?.unit) return;
    this.#at.game().confirmMove();
    if (this.ready.some((unit) => unit.id === id)) {
      this.draft = { unit: id };
    } else {
      this.draft = null;
      this.#inspected = id;
    }
  }

  /** `base` is the unit that was picked, where the square has several. */
  pick(square: Square, base?: string): void {
    const { draft, unit, gathering } = this;
    const answer = this.offered?.answers.get(square);
    if (answer) return this.#at.give({ type: 'answer', choice: answer });
    // A target is the unit whose odds are on show, though a second click selects another.
    const aimed = square === this.hovered ? this.pointedUnit : this.#unitOn(square, base);
    if (draft && gathering) return this.#gather(draft, gathering, aimed);
    const isLeaders = square === (draft?.to ?? unit?.at);
    const follower = this.grouping && !isLeaders && followerOn(this.grouping, square);
    if (follower) return this.togglePartner(follower.id);
    const intent = draft && intentAt(this.#at.view(), draft, square, aimed);
    const occupant = this.#unitOn(square, base);
    if (draft && intent) this.#aim(draft, intent);
    else if (square === draft?.to) this.finish();
    else if (occupant && occupant.id !== unit?.id) this.select(occupant.id);
    else if (draft?.facing && !draft.to && square === unit?.at) this.finish();
    else if (this.routes.has(square) || (draft?.to && !occupant)) this.moveTo(square);
    // A unit with more to do was selected for the player, who may well click it to do the same.
    else if (draft?.to ?? !(square === unit?.at && describeOnward(unit))) this.back();
  }

  /** Shows the move, even to a square that friends are on. */
  moveTo(square: Square | null): void {
    const { draft } = this;
    if (!draft || square === null) this.#at.say('Select a unit, and point at where it should go.');
    else if (this.routes.has(square))
      this.draft = { unit: draft.unit, to: square, group: draft.group };
    else this.#at.say(`${this.barToMoving ?? `It cannot reach ${square}`}.`);
  }

  /** A facing ends a move, unless there is still something to attack. */
  face(facing: Facing): void {
    const view = this.#at.view();
    if (!this.draft || !view.ruleset.movement.facing) return;
    if (this.barToMoving) return this.#at.say(`${this.barToMoving}.`);
    const draft = { ...withoutTarget(this.draft), facing };
    this.draft = draft;
    if (draft.to && !hasUnitAction(view, draft)) this.finish();
  }

  refusal(kind: UnitActionKind): string | null {
    return this.draft ? refusalOfKind(this.#at.view(), this.draft, kind) : 'Select a unit first';
  }

  choose(kind: UnitActionKind): void {
    const { draft } = this;
    const refusal = this.refusal(kind);
    if (!draft || refusal !== null) this.#at.say(`${refusal}.`);
    else if (kind === 'rally' || kind === 'leave')
      this.#give(orderOf(this.#at.view(), draft, { kind }));
    else
      this.draft = {
        ...withoutTarget(draft),
        group: undefined,
        kind: draft.kind === kind ? undefined : kind,
      };
  }

  /** Adds a friend to the attack or the move, or takes it out again. With none named, that goes for all. */
  togglePartner(id?: string): void {
    const { draft, gathering, grouping } = this;
    if (draft && gathering) this.draft = { ...draft, with: toggledPartners(gathering, id) };
    else if (draft && grouping)
      this.draft = { ...draft, group: toggledFollowers(this.#at.view(), grouping, id) };
  }

  /** Ends the activation: with the attack that has been gathered, or else with no action. */
  finish(): void {
    if (this.draft)
      this.#give(
        this.gathering?.intent.order ??
          this.grouping?.order ??
          orderOf(this.#at.view(), this.draft),
      );
  }

  /** Takes back the last choice. */
  back(): void {
    const { draft } = this;
    if (draft?.target) this.draft = withoutTarget(draft);
    else if (draft?.kind) this.draft = { ...draft, kind: undefined };
    else this.draft = draft && (draft.to ?? draft.facing) ? { unit: draft.unit } : null;
  }

  /** Shows what the veteran would do or, if that is already on show, does it. */
  hint(): void {
    const { state } = this.#at.game().battle;
    if (isFogShared(this.#at.view())) {
      this.#at.say('Peek first, with V: a hint may show concealed units.');
    } else if (this.advice) {
      this.#at.give({ ...this.advice, ...('reason' in this.advice && { reason: undefined }) });
    } else if (this.advisee !== null) {
      const advice = hint(viewFor(this.advisee, state));
      const order = advice.type === 'order' ? advice.order : null;
      const group = order?.deed ? undefined : order?.with;
      const draft = order && { unit: order.unit, to: order.to, facing: order.facing, group };
      this.#at.game().making = { draft, advice };
    }
  }

  pass(): void {
    if (!this.inCommand) return;
    if (this.gathering) return this.#at.say('Make the attack first, or press Esc to drop it.');
    const game = this.#at.game();
    const go = goOf(game.battle.state);
    const mover = game.shownMove?.unit;
    game.confirmMove();
    // Confirming a move may itself have handed the turn on, or earned an extra move, which a pass would then cost.
    const { state } = game.battle;
    const goesOn = this.ready.some((unit) => unit.id === mover);
    if (!state.owed && !state.verdict && !goesOn && goOf(state) === go) game.act({ type: 'pass' });
  }

  #unitOn(square: Square | null, id?: string): Placed | undefined {
    const view = this.#at.view();
    return unitsAt(view, square).find((unit) => unit.id === id) ?? unitAt(view, square);
  }

  /** The second click of a double click only confirms a move, and never at the cost of an attack. */
  #click({ square, base, again }: Extract<Gesture, { type: 'pick' }>): void {
    const { draft } = this;
    if (!again) this.pick(square, base);
    else if (square === draft?.to && !hasUnitAction(this.#at.view(), draft)) this.finish();
  }

  #drop({ square, onto }: Extract<Gesture, { type: 'drop' }>): void {
    const { draft, unit } = this;
    if (square === unit?.at) this.draft = { unit: unit.id };
    else if (this.routes.has(square) && this.#unitOn(square)) this.moveTo(square);
    else if (square !== draft?.to) this.pick(square, onto);
  }

  /** An attack is made at once, unless there are friends to add to it first. */
  #aim(draft: OrderDraft, { order, refusal }: Intent): void {
    if (refusal) this.#at.say(`${refusal.reason}.`);
    else if (this.gathering ?? foreseePartners(this.#at.view(), order).length > 0)
      this.draft = { ...draft, target: targetOf(order) };
    else this.#give(order);
  }

  /** A click on the target attacks, one on a friend ticks it, and one on another enemy changes the target. */
  #gather(draft: OrderDraft, { intent, friends }: Gathering, clicked: Placed | undefined): void {
    const view = this.#at.view();
    if (!clicked) return this.back();
    if (clicked.at === intent.square) return this.finish();
    const other = intentAt(view, draft, clicked.at, clicked);
    if (other) return this.#aim(draft, other);
    const there = friends.filter(({ unit }) => unit.at === clicked.at);
    const friend = there.find(({ unit }) => unit === clicked) ?? there[0];
    if (friend?.refusal) this.#at.say(friend.refusal);
    else if (friend) this.togglePartner(friend.unit.id);
    else if (clicked.id !== draft.unit) this.#at.say(whyNotJoining(view, intent.order, clicked));
  }

  #give(order: Order): void {
    this.#at.give({ type: 'order', order });
  }
}
