import { refuseAction } from '#shared/battle/engine/refusals';
import { computerToAct, redoDecision, undoDecision } from '#shared/battle/history/decisions';
import { type Battle, act, canRedo, canUndo } from '#shared/battle/history/history';
import { withLessonDice } from '#shared/battle/history/lesson';
import type { Action } from '#shared/battle/state/actions';
import type { BattleEvent } from '#shared/battle/state/events';
import { makeRecord, makeSnapshot } from '#shared/files/journal';
import type { FileRef } from '#shared/host';
import type { Order } from '#shared/rules/schema/order';
import { describeProblem } from '#shared/util/result';
import { Preference } from '../ui/preference.svelte';
import { Autosave } from './autosave';
import { type Making, shownMove } from './making';
import type { OpenDocument } from './openDocument';
import { type Services, battleFileName, saveDocument } from './saving';

/** Who rolls: the app, or the players with real dice. */
export const diceSource = new Preference('dice', ['app', 'table']);

export interface GameFile {
  handle: string | null;
  fileName: string | null;
  unsaved: boolean;
}

/** The battle in play, with its file and its autosave. Every change to it passes through here. */
export class Game implements OpenDocument {
  battle: Battle;
  /** What has just happened, for animation. Undo and redo leave it empty. */
  latest = $state.raw<BattleEvent[]>([]);
  /** Kept here and not by the screen, so that it outlasts a look at another. */
  making = $state.raw<Making | null>(null);
  readonly journal: Autosave;
  #pausedByUser = $state(false);
  /** The user has gone back through the log, and has not played on from there. */
  #lookingBack: boolean;
  #handle: string | null;
  #fileName: string | null;
  /** The battle as it was saved. */
  #saved: Battle | null;
  /** The move that was on show then, which the file has as an order. */
  #savedMove = $state.raw<Order | null>(null);
  readonly #services: Services;

  constructor(services: Services, battle: Battle, file: GameFile) {
    this.battle = $state.raw(battle);
    this.#lookingBack = $state(canRedo(battle));
    this.#handle = file.handle;
    this.#fileName = $state(file.fileName);
    this.#saved = $state.raw(file.unsaved ? null : battle);
    this.#services = services;
    this.journal = new Autosave(services, 'battle');
  }

  get name(): string {
    return this.#fileName ?? this.battle.state.setting.name;
  }

  /** The computer waits when told to, and while the user looks back at one of its turns. */
  get paused(): boolean {
    return this.#pausedByUser || (this.#lookingBack && computerToAct(this.battle.state) !== null);
  }

  set paused(paused: boolean) {
    this.#pausedByUser = paused;
    if (!paused) this.#lookingBack = false;
  }

  /** The move that the board shows, though it is not in the battle until it is confirmed. */
  get shownMove(): Order | null {
    return shownMove(this.making);
  }

  get unsaved(): boolean {
    return this.#logChanged || JSON.stringify(this.shownMove) !== JSON.stringify(this.#savedMove);
  }

  get #logChanged(): boolean {
    return this.battle.log !== this.#saved?.log || this.battle.cursor !== this.#saved.cursor;
  }

  get canUndo(): boolean {
    return this.shownMove !== null || canUndo(this.battle);
  }

  get canRedo(): boolean {
    return canRedo(this.battle);
  }

  /** Whether it was taken. A refused action is explained to the user. */
  act(action: Action): boolean {
    const next = act(this.battle, ...withLessonDice(this.battle, action, diceSource.value));
    if (!next.ok) {
      this.#services.messages.say(next.problems.map(describeProblem).join(' '));
      return false;
    }
    const { making } = this;
    const moveStands = this.#moveOutlasts(action, next.value);
    this.#lookingBack = false;
    this.change(next.value, next.value.log.at(-1)?.events);
    if (moveStands) this.making = making;
    return true;
  }

  /** Gives the move on show, if there is one, as an order. */
  confirmMove(): void {
    const order = this.shownMove;
    if (order) this.act({ type: 'order', order });
  }

  /** Handing the dice to the app also settles the roll that is owed. */
  rollWith(source: typeof diceSource.value): void {
    const { owed } = this.battle.state;
    diceSource.value = source;
    if (source === 'app' && owed?.kind === 'dice') this.act({ type: 'roll', dice: null });
  }

  undo(): void {
    const move = this.shownMove;
    if (move) this.making = { draft: { unit: move.unit } };
    else this.#look(undoDecision(this.battle));
  }

  redo(): void {
    this.#look(redoDecision(this.battle));
  }

  /** A move on show is made in the file alone, so that saving never costs the unit its attack. */
  async save(askWhere = false): Promise<boolean> {
    const { battle, shownMove: order } = this;
    const moved = order && act(battle, { type: 'order', order }, { then: diceSource.value });
    const file = await saveDocument(
      this.#services,
      { kind: 'battle', battle: moved?.ok ? moved.value : battle },
      {
        handle: askWhere ? null : this.#handle,
        suggestedName: this.#fileName ?? battleFileName(this.name),
      },
    );
    if (file) this.savedAs(file, battle, moved?.ok ? order : null);
    return file !== null;
  }

  savedAs(file: FileRef, battle: Battle, move: Order | null = null): void {
    this.#handle = file.handle;
    this.#fileName = file.name;
    this.#saved = battle;
    this.#savedMove = move;
    this.autosave();
  }

  change(battle: Battle, events: BattleEvent[] = []): void {
    const before = this.battle;
    if (battle === before) return;
    this.battle = battle;
    this.latest = events;
    this.making = null;
    this.autosave(before);
  }

  autosave(before = this.battle): void {
    // The autosave has no move on show, so it differs from a file that has one.
    const unsaved = this.#logChanged || this.#savedMove !== null;
    const meta = { fileName: this.#fileName, unsaved };
    this.journal.note(() => makeSnapshot(before), makeRecord(before, this.battle, meta));
  }

  #look(battle: Battle): void {
    if (battle === this.battle) return;
    this.#lookingBack = canRedo(battle);
    this.change(battle);
  }

  /** A note, or an overrule of something else, leaves the move on show if it can still be made. */
  #moveOutlasts(action: Action, { state }: Battle): boolean {
    const order = this.shownMove;
    if (!order || action.type === 'order' || action.type === 'pass') return false;
    const stayed = state.units[order.unit]?.at === this.battle.state.units[order.unit]?.at;
    return stayed && !computerToAct(state) && !refuseAction(state, { type: 'order', order });
  }
}
