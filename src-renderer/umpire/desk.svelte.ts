import { statedEngagement } from '#shared/battle/battlefield/table/facts';
import { realTable } from '#shared/battle/battlefield/table/table';
import { possiblePartners } from '#shared/battle/engine/combining';
import { refuseFollowers } from '#shared/battle/engine/groups';
import { isInTurn } from '#shared/battle/engine/orders';
import { blowsOf, type Blow, type Engagement } from '#shared/battle/fighting/engagement';
import { fightWith } from '#shared/battle/foresight/foreseen';
import { act } from '#shared/battle/history/history';
import { refuseByStage } from '#shared/battle/sequences/bars';
import { ordersWait } from '#shared/battle/sequences/declaring';
import type { Action } from '#shared/battle/state/actions';
import type { BattleState, Unit } from '#shared/battle/state/state';
import { findUnit, typeOf } from '#shared/battle/state/units';
import { viewFor, type View } from '#shared/battle/view';
import type { Owed } from '#shared/dice/requests';
import {
  BARE_NUMBERS,
  type AttackAction,
  type Order,
  type StatedFacts,
} from '#shared/rules/schema/order';
import { present } from '#shared/util/words';
import type { OverruleTopic } from '../play/overrule/topic';
import { hasChoices } from '../play/party/planning';
import type { Game } from '../session/game.svelte';

/** A unit, or `BARE_NUMBERS` with the numbers as its facts. */
export interface Chosen {
  unit: string;
  facts?: StatedFacts;
}

interface Making {
  /** It belongs to the state in which it was begun, so an undo or a result drops it. */
  state: BattleState;
  own: Chosen;
  order: Order | null;
  /** A friend is being named, to join the attack or the move. */
  joining?: boolean;
}

/** What the umpire has said so far. None of it is in the battle's history until it is given. */
export class UmpireDesk {
  topic = $state.raw<OverruleTopic | null>(null);
  tended = $state<string | null>(null);
  /** A party's round is being planned. */
  planning = $state(false);
  /** Results are being picked from the table, in place of dice. */
  picking = $state(false);
  /** The unit that has been seen is being named. */
  revealing = $state(false);
  #making = $state.raw<Making | null>(null);
  readonly #game: () => Game;

  readonly view: View;
  readonly blows: Blow[];

  constructor(game: () => Game) {
    this.#game = game;
    this.view = $derived(viewFor('host', game().battle.state));
    this.blows = $derived(this.blowsWith());
  }

  get #current(): Making | null {
    return this.#making?.state === this.#game().battle.state ? this.#making : null;
  }

  get own(): Chosen | null {
    return this.#current?.own ?? null;
  }

  get actor(): Unit | null {
    return findUnit(this.view, this.own?.unit ?? BARE_NUMBERS) ?? null;
  }

  get order(): Order | null {
    return this.#current?.order ?? null;
  }

  set order(order: Order | null) {
    this.#making = this.#current && { ...this.#current, order, joining: false };
  }

  get joining(): boolean {
    return this.#current?.joining ?? false;
  }

  set joining(joining: boolean) {
    this.#making = this.#current && { ...this.#current, joining };
  }

  /** The friends that could still be added to the attack, or to the move. */
  get partners(): Unit[] {
    const { view, order } = this;
    if (!order) return [];
    if (order.deed) return possiblePartners(view, order);
    const { with: ids = [] } = order;
    return this.ready.filter(
      ({ id }) => !ids.includes(id) && !refuseFollowers(view, { ...order, with: [...ids, id] }),
    );
  }

  get #lastAction(): Action['type'] | undefined {
    const { log, cursor } = this.#game().battle;
    return log[cursor - 1]?.action.type;
  }

  /** Dice or a result have just been entered, so one more Enter is likely to be a slip. */
  get afterDice(): boolean {
    const type = this.#lastAction;
    return (
      type === 'roll' ||
      type === 'count' ||
      type === 'rollOn' ||
      type === 'pick' ||
      type === 'retake'
    );
  }

  /** Whether Enter alone takes the first unit offered. It must not start a fight as the last one ends. */
  get takesFirst(): boolean {
    return this.own !== null || !(this.afterDice || this.#lastAction === 'answer');
  }

  get ready(): Unit[] {
    return realTable.unitsToAct(this.view);
  }

  /** Whether it is the unit's go, so that the order would be its activation. */
  get inTurn(): boolean {
    const { view, order, actor } = this;
    return order ? isInTurn(view, order) : this.ready.some((unit) => unit === actor);
  }

  /** In a phase, or a stage at once, an order waits for the others, so no dice are rolled yet. */
  get declares(): boolean {
    return this.inTurn && ordersWait(this.view);
  }

  /** What the order would first stop for, under rules whose moments may come before its own dice. */
  get firstOwed(): Owed | null {
    const { order, view } = this;
    if (!order || view.ruleset.moments.length === 0) return null;
    const tried = act(this.#game().battle, { type: 'order', order }, { then: 'table' });
    return tried.ok ? tried.value.state.owed : null;
  }

  /** The parties that have choices to make before the round is rolled. */
  get commanded(): string[] {
    return this.blows.filter(hasChoices).flatMap(({ striker }) => striker.unit?.id ?? []);
  }

  /** With all who join it. A fight out of turn is rolled at once, apart from any that are declared. */
  fightOf(tactics?: Order['tactics']): Engagement | null {
    const { view, order } = this;
    if (!order?.deed || !('target' in order.deed)) return null;
    const attack = { ...order, deed: order.deed, tactics };
    const isApart = ordersWait(view) && !this.declares;
    return isApart ? statedEngagement(view, attack, attack.deed) : fightWith(view, view, attack);
  }

  blowsWith(tactics?: Order['tactics']): Blow[] {
    const fight = this.fightOf(tactics);
    return fight ? blowsOf(this.view, fight) : [];
  }

  /** Adds a friend to the attack or the move, or takes it out again. */
  togglePartner(id: string): void {
    if (!this.order) return;
    const { with: ids = [], ...alone } = this.order;
    const others = ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id];
    this.order = others.length > 0 ? { ...alone, with: others } : alone;
  }

  /** The attacker, then its target, and then any friend that can join in. */
  choose(chosen: Chosen): void {
    const { own } = this;
    if (this.revealing) {
      this.reveal(findUnit(this.view, chosen.unit) ?? null);
    } else if (!own || (this.actor?.dummy && chosen.unit !== own.unit)) {
      this.#making = { state: this.#game().battle.state, own: chosen, order: null };
    } else if (chosen.unit === this.actor?.id) {
      this.#making = null;
    } else if (
      this.order?.with?.includes(chosen.unit) ||
      this.partners.some(({ id }) => id === chosen.unit)
    ) {
      this.togglePartner(chosen.unit);
    } else {
      const deed = { kind: this.#likelyAttack(), target: chosen.unit };
      this.order = {
        unit: own.unit,
        deed,
        stated: { own: own.facts ?? {}, enemy: chosen.facts ?? {} },
      };
    }
  }

  /** Changes what is said of the order's unit, its target or its column. */
  state(change: Order['stated']): void {
    const { order } = this;
    if (order) this.order = { ...order, stated: { ...order.stated, ...change } };
  }

  back(): void {
    if (this.revealing) this.revealing = false;
    else if (this.joining) this.joining = false;
    else if (this.order) this.order = null;
    else this.#making = null;
  }

  give(order: Order, tactics?: Order['tactics']): void {
    [this.planning, this.picking] = [false, false];
    this.#game().act({ type: 'order', order: { ...order, ...(tactics && { tactics }) } });
  }

  /** Says that a unit has been seen. With none named or chosen, it asks which. */
  reveal(unit = this.actor): void {
    this.revealing = !unit?.concealed;
    if (unit?.concealed) this.#game().act({ type: 'reveal', unit: unit.id });
  }

  /** On to the next side, unit, phase or card. */
  next(): void {
    this.picking = false;
    this.#game().act({ type: this.view.sequence.kind === 'phased' ? 'endPhase' : 'pass' });
  }

  #likelyAttack(): AttackAction['kind'] {
    const { actor } = this;
    const type = actor && !actor.party ? typeOf(this.view, actor) : null;
    const kinds = present<AttackAction['kind']>([
      Boolean(type?.bombard) && 'bombard',
      Boolean(type?.shooting) && 'shoot',
      'melee',
    ]);
    return kinds.find((kind) => !refuseByStage(this.view, [kind])) ?? kinds[0] ?? 'melee';
  }
}
