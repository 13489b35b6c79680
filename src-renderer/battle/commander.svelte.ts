import { computerToAct, goOf, sideToDecide } from '#shared/battle/history/decisions';
import { isPlaced, placedUnit, unitAt, type Placed } from '#shared/battle/movement/ground';
import { routesOf, type Routes } from '#shared/battle/movement/routes';
import { legalUnitActions, positionAfter, refuseKind } from '#shared/battle/orders/legality';
import { readyUnits } from '#shared/battle/sequences/sequences';
import type { Action } from '#shared/battle/state/actions';
import type { Situation } from '#shared/battle/state/state';
import { viewFor } from '#shared/battle/view';
import type { Facing } from '#shared/grid/facing';
import { gridOf, type Grid } from '#shared/grid/grid';
import type { Square } from '#shared/grid/square';
import { hint } from '#shared/opponent/players';
import type { Order, UnitActionKind } from '#shared/rules/schema/order';
import type { Side } from '#shared/rules/schema/side';
import type { Gesture } from '../board/types';
import type { Game, OrderDraft } from '../session/game.svelte';
import { intentAt, intentOf, orderOf, type Intent } from './intent';

const NO_ROUTES: Routes = new Map();

interface Surroundings {
  game: () => Game;
  view: () => Situation;
  say: (text: string) => void;
  /** Hands an action to the battle, perhaps by way of the round planner. */
  give: (action: Action) => void;
}

/** Turns clicks and keys into orders. Nothing here is in the battle's history until it is given. */
export class Commander {
  hovered = $state<Square | null>(null);
  /** A unit that was clicked for its details and cannot be given an order. */
  #inspected = $state<string | null>(null);
  readonly #at: Surroundings;

  readonly ready: Placed[];
  readonly routes: Routes;
  /** What a click would do. */
  readonly pointed: Intent | null;

  constructor(at: Surroundings) {
    this.#at = at;
    this.ready = $derived(computerToAct(at.view()) ? [] : readyUnits(at.view()).filter(isPlaced));
    this.routes = $derived(this.unit ? routesOf(at.view(), this.unit) : NO_ROUTES);
    this.pointed = $derived(
      this.draft && this.hovered ? intentAt(at.view(), this.draft, this.hovered) : null,
    );
  }

  get draft(): OrderDraft | null {
    return this.#at.game().making?.draft ?? null;
  }

  set draft(draft: OrderDraft | null) {
    this.#at.game().making = draft && { draft };
    this.#inspected = null;
  }

  /** The hint on show. It lapses as soon as the player does anything else. */
  get advice(): Action | undefined {
    return this.#at.game().making?.advice;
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
    return computerToAct(view) ? null : sideToDecide(view);
  }

  /** The action whose odds are on show: the one pointed at, or else the one hinted at. */
  get intent(): Intent | null {
    const { pointed, advice } = this;
    return pointed ?? (advice?.type === 'order' ? intentOf(this.#at.view(), advice.order) : null);
  }

  /** Whether a person has the next order. */
  get inCommand(): boolean {
    const view = this.#at.view();
    return view.acting !== null && !view.owed && !computerToAct(view);
  }

  get grid(): Grid {
    return gridOf(this.#at.view().board);
  }

  /** The unit that is being given an order. */
  get unit(): Placed | null {
    return this.draft && placedUnit(this.#at.view(), this.draft.unit);
  }

  /** The unit whose details are on show. */
  get shown(): Placed | undefined {
    const view = this.#at.view();
    const inspected = this.#inspected === null ? null : (view.units[this.#inspected]?.at ?? null);
    return this.unit ?? unitAt(view, this.hovered) ?? unitAt(view, inspected);
  }

  gesture(gesture: Gesture): void {
    if (gesture.type === 'hover') this.hovered = gesture.square;
    else if (gesture.type === 'pick') this.#click(gesture);
    else if (gesture.type === 'lift') this.select(gesture.base);
    else if (gesture.type === 'face') this.face(gesture.facing);
    else if (gesture.type === 'cancel') this.back();
    else if (gesture.square === this.unit?.at) this.draft = { unit: this.unit.id };
    else if (gesture.square !== this.draft?.to) this.pick(gesture.square);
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

  pick(square: Square): void {
    const { draft, unit } = this;
    const intent = draft && intentAt(this.#at.view(), draft, square);
    const occupant = unitAt(this.#at.view(), square);
    if (intent?.refusal) this.#at.say(`${intent.refusal.reason}.`);
    else if (intent) this.#give(intent.order);
    else if (occupant && occupant.id !== unit?.id) this.select(occupant.id);
    else if (draft && square === (draft.to ?? (draft.facing && unit?.at))) this.finish();
    else if (draft && this.routes.has(square)) this.draft = { unit: draft.unit, to: square };
    else if (draft?.to && !occupant) this.#at.say(`It cannot reach ${square}.`);
    else this.back();
  }

  /** A facing ends a move, unless there is still something to attack. */
  face(facing: Facing): void {
    if (!this.draft) return;
    const draft = { ...this.draft, facing };
    this.draft = draft;
    if (draft.to && !this.#hasUnitAction(draft)) this.finish();
  }

  /** Why the unit cannot do this kind of action, whichever way it may still turn. */
  refusal(kind: UnitActionKind): string | null {
    const view = this.#at.view();
    const { draft } = this;
    if (!draft) return 'Select a unit first';
    const facings = draft.facing ? [draft.facing] : gridOf(view.board).facings;
    const refusals = facings.map((facing) =>
      refuseKind(view, positionAfter(view, { ...draft, facing }), kind),
    );
    return refusals.includes(null) ? null : (refusals[0]?.reason ?? null);
  }

  choose(kind: UnitActionKind): void {
    const { draft } = this;
    const refusal = this.refusal(kind);
    if (!draft || refusal !== null) this.#at.say(`${refusal}.`);
    else if (kind === 'rally') this.#give(orderOf(this.#at.view(), draft, { kind }));
    else this.draft = { ...draft, kind: draft.kind === kind ? undefined : kind };
  }

  /** Ends the activation with no action. */
  finish(): void {
    if (this.draft) this.#give(orderOf(this.#at.view(), this.draft));
  }

  /** Takes back the last choice. */
  back(): void {
    const { draft } = this;
    if (draft?.kind) this.draft = { ...draft, kind: undefined };
    else this.draft = draft && (draft.to ?? draft.facing) ? { unit: draft.unit } : null;
  }

  /** Shows what the veteran would do or, if that is already on show, does it. */
  hint(): void {
    const { state } = this.#at.game().battle;
    if (this.advice) {
      this.#at.give({ ...this.advice, ...('reason' in this.advice && { reason: undefined }) });
    } else if (this.advisee !== null) {
      const advice = hint(viewFor(this.advisee, state));
      const order = advice.type === 'order' ? advice.order : null;
      const draft = order && { unit: order.unit, to: order.to, facing: order.facing };
      this.#at.game().making = { draft, advice };
    }
  }

  pass(): void {
    if (!this.inCommand) return;
    const game = this.#at.game();
    const go = goOf(game.battle.state);
    game.confirmMove();
    // Confirming a move may itself have handed the turn on, and a pass would then cost the next go.
    const { state } = game.battle;
    if (!state.owed && !state.verdict && goOf(state) === go) game.act({ type: 'pass' });
  }

  /** The second click of a double click only confirms a move, and never at the cost of an attack. */
  #click({ square, again }: Extract<Gesture, { type: 'pick' }>): void {
    const { draft } = this;
    if (!again) this.pick(square);
    else if (square === draft?.to && !this.#hasUnitAction(draft)) this.finish();
  }

  /** Whether the unit has anything left to do after its move, whichever way it may still turn. */
  #hasUnitAction(draft: OrderDraft): boolean {
    const view = this.#at.view();
    return (draft.facing ? [draft.facing] : gridOf(view.board).facings).some(
      (facing) => legalUnitActions(view, positionAfter(view, { ...draft, facing })).length > 0,
    );
  }

  #give(order: Order): void {
    this.#at.give({ type: 'order', order });
  }
}
