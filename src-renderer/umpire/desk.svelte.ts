import { engagementOfBout } from '#shared/battle/battlefield/table/calls';
import { unitsToAct } from '#shared/battle/battlefield/table/goes';
import { type Blow, blowsOf } from '#shared/battle/fighting/engagement';
import type { Action } from '#shared/battle/state/actions';
import type { BattleState, Unit } from '#shared/battle/state/state';
import { typeOf, unitById } from '#shared/battle/state/units';
import { type View, viewFor } from '#shared/battle/view';
import type { AttackBout, Bout, Call } from '#shared/rules/schema/bout';
import type { Order } from '#shared/rules/schema/order';
import type { OverruleTopic } from '../play/overrule/topic';
import { hasChoices } from '../play/party/planning';
import type { Game } from '../session/game.svelte';

interface Making {
  /** It belongs to the state in which it was begun, so an undo or a result drops it. */
  state: BattleState;
  own: Call;
  bout: Bout | null;
}

/** What the umpire has said so far. None of it is in the battle's history until it is given. */
export class UmpireDesk {
  topic = $state.raw<OverruleTopic | null>(null);
  tended = $state<string | null>(null);
  /** A party's round is being planned. */
  planning = $state(false);
  /** Results are being picked from the table, in place of dice. */
  picking = $state(false);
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

  get own(): Call | null {
    return this.#current?.own ?? null;
  }

  get actor(): Unit | null {
    const id = this.own?.unit;
    return id ? unitById(this.view, id) : null;
  }

  get bout(): Bout | null {
    return this.#current?.bout ?? null;
  }

  set bout(bout: Bout | null) {
    this.#making = this.#current && { ...this.#current, bout };
  }

  get #lastAction(): Action['type'] | undefined {
    const { log, cursor } = this.#game().battle;
    return log[cursor - 1]?.action.type;
  }

  /** Dice or a result have just been entered, so one more Enter is likely to be a slip. */
  get afterDice(): boolean {
    const type = this.#lastAction;
    return type === 'roll' || type === 'pick' || type === 'retake';
  }

  /** Whether Enter alone takes the first unit offered. It must not start a fight as the last one ends. */
  get takesFirst(): boolean {
    return this.own !== null || !(this.afterDice || this.#lastAction === 'answer');
  }

  /** Whether it is the unit's go, so that the bout would be its activation. */
  get inTurn(): boolean {
    return unitsToAct(this.view).some((unit) => unit === this.actor);
  }

  /** In a phase an order waits for the others, so no dice are rolled yet. */
  get declares(): boolean {
    return this.inTurn && this.view.sequence.kind === 'phased';
  }

  /** The parties that have choices to make before the round is rolled. */
  get commanded(): string[] {
    return this.blows.filter(hasChoices).flatMap(({ striker }) => striker.unit?.id ?? []);
  }

  blowsWith(tactics?: Order['tactics']): Blow[] {
    const { view, bout } = this;
    return bout && 'enemy' in bout ? blowsOf(view, engagementOfBout(view, bout, tactics)) : [];
  }

  /** The attacker or, if there is one already, its target. */
  choose(call: Call): void {
    const { own } = this;
    if (!own) this.#making = { state: this.#game().battle.state, own: call, bout: null };
    else if (call.unit !== null && call.unit === own.unit) this.#making = null;
    else this.bout = { kind: this.#likelyAttack(), own, enemy: call };
  }

  back(): void {
    if (this.bout) this.bout = null;
    else this.#making = null;
  }

  give(bout: Bout, tactics?: Order['tactics']): void {
    [this.planning, this.picking] = [false, false];
    this.#game().act({ type: 'bout', bout, ...(tactics && { tactics }) });
  }

  /** On to the next side, unit, phase or card. */
  next(): void {
    this.picking = false;
    this.#game().act({ type: this.view.sequence.kind === 'phased' ? 'endPhase' : 'pass' });
  }

  #likelyAttack(): AttackBout['kind'] {
    const { actor } = this;
    const type = actor && !actor.party ? typeOf(this.view, actor) : null;
    if (type?.bombard) return 'bombard';
    return type?.shooting ? 'shoot' : 'melee';
  }
}
