import { hasBoard } from '#shared/battle/battlefield/battlefields';
import { refuseAction } from '#shared/battle/engine/refusals';
import {
  computerToAct,
  redoDecision,
  seenSince,
  undoDecision,
} from '#shared/battle/history/decisions';
import { act, canRedo, canUndo, type Battle } from '#shared/battle/history/history';
import { withLessonDice } from '#shared/battle/history/lesson';
import { isReply, type Action } from '#shared/battle/state/actions';
import type { BattleEvent } from '#shared/battle/state/events';
import { throughFog } from '#shared/battle/state/fog';
import { viewFor } from '#shared/battle/view';
import { makeDocument } from '#shared/files/document';
import { makeBattleRecord } from '#shared/files/journals';
import { makeSnapshot } from '#shared/files/recovery';
import { fileNameFor } from '#shared/hostRules';
import type { Order } from '#shared/rules/schema/order';
import { describeProblem, type Result } from '#shared/util/result';
import { listedNames } from '#shared/util/words';
import { Preference } from '../ui/preference.svelte';
import type { Services } from './files';
import { OpenDocument, type WorkFile } from './openDocument.svelte';
import { moveIn, withoutTarget, type OrderDraft } from './orderDraft';

/** Who rolls: the app, or the players with real dice. */
export const diceSource = new Preference('dice', ['app', 'table']);

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** What a player has chosen on the board, or been advised, and has yet to give as an order. */
interface Making {
  draft: OrderDraft | null;
  /** A hint on show. The draft is then the hint's, and not the player's. */
  advice?: Action;
}

/** A battle, and the move on show in it, which a file holds as one more order. */
interface Position {
  battle: Battle;
  move: Order | null;
}

/** Leaves room in a file's name for the time. */
const LONGEST_TITLE = 38;

/**
 * `River crossing 2026-03-14 15.09.26.sandtable`. The time tells a battle from its scenario and
 * from other battles of it, and sorts a day's games in the order played.
 */
export function timedFileName(title: string): string {
  const time = new Intl.DateTimeFormat('sv-SE', { dateStyle: 'short', timeStyle: 'medium' });
  const when = time.format().replaceAll(':', '.');
  return fileNameFor(`${Array.from(title).slice(0, LONGEST_TITLE).join('')} ${when}`);
}

/** The battle in play. Every change to it passes through here. */
export class Game extends OpenDocument<Position> {
  battle: Battle;
  /** What has just happened, for animation. Undo and redo leave it empty. */
  latest = $state.raw<BattleEvent[]>([]);
  /** Kept here and not in the screen, so that it is still there after a visit to another screen. */
  making = $state.raw<Making | null>(null);
  /** The move on show, put by while a roll by hand waits for its dice. */
  #putBy: Making | null = null;
  /** The computer waits for the answer. */
  isAskingToUndo = $state(false);
  #pausedByUser = $state(false);
  /** The user has gone back through the log, and has not played on from there. */
  #lookingBack: boolean;

  constructor(services: Services, battle: Battle, file: WorkFile) {
    super(services, 'battle', { battle, move: null }, file);
    this.battle = $state.raw(battle);
    this.#lookingBack = $state(canRedo(battle));
  }

  protected get title(): string {
    const { campaign, setting } = this.battle.state;
    return campaign?.plan.name ?? setting.name;
  }

  override get newFileName(): string {
    return timedFileName(this.title);
  }

  /** The computer waits when told to, and while the user looks back at one of its turns. */
  get paused(): boolean {
    return this.#pausedByUser || (this.#lookingBack && computerToAct(this.battle.state) !== null);
  }

  set paused(paused: boolean) {
    this.#pausedByUser = paused;
    if (!paused) this.#lookingBack = false;
  }

  /** The move or turn that the board shows, though it is not in the battle until it is confirmed. */
  get shownMove(): Order | null {
    if (!this.making?.draft || this.making.advice) return null;
    const { state } = this.battle;
    return moveIn(viewFor(state.acting ?? 'public', state), this.making.draft);
  }

  get unsaved(): boolean {
    return !this.#isInFile(this.shownMove);
  }

  get canUndo(): boolean {
    return (
      this.shownMove !== null || this.making?.draft?.target !== undefined || canUndo(this.battle)
    );
  }

  get canRedo(): boolean {
    return canRedo(this.battle);
  }

  /** Whether it was taken. A refused action is explained to the user. */
  act(action: Action): boolean {
    const next = act(this.battle, ...withLessonDice(this.battle, action, diceSource.value));
    if (!next.ok) {
      this.services.messages.say(next.problems.map(describeProblem).join(' '));
      return false;
    }
    this.making = this.#putBy ?? this.making;
    const { making, shownMove } = this;
    const moveWaits =
      shownMove && next.value.state.owed && (action.type === 'rollOn' || isReply(action));
    const moveStands = this.#moveOutlasts(action, next.value);
    this.#lookingBack = false;
    this.change(next.value, next.value.log.at(-1)?.events);
    if (moveWaits) this.#putBy = making;
    else if (moveStands) this.making = making;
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
    const draft = this.making?.draft;
    if (draft?.target) this.making = { draft: withoutTarget(draft) };
    else if (move) this.making = { draft: { unit: move.unit } };
    else void this.#takeBack();
  }

  /** A player cannot forget what the enemy had concealed, and so is asked first. An umpire knew. */
  async #takeBack(): Promise<void> {
    const { battle, services } = this;
    const earlier = undoDecision(battle);
    const seen = hasBoard(battle.state) ? seenSince(battle, earlier) : [];
    if (seen.length > 0) {
      if (this.isAskingToUndo) return;
      this.isAskingToUndo = true;
      const answer = await services.messages.ask({
        title: 'Undo what has been seen?',
        text: `${listedNames(seen)} came into view since then. Undo conceals ${seen.length > 1 ? 'them' : 'it'} again, but the secret is out.`,
        answers: ['Undo anyway', 'Play on'],
      });
      this.isAskingToUndo = false;
      if (answer !== 'Undo anyway') return;
    }
    this.#look(earlier);
  }

  redo(): void {
    this.#look(redoDecision(this.battle));
  }

  change(battle: Battle, events: BattleEvent[] = []): void {
    const before = this.battle;
    if (battle === before) return;
    this.battle = battle;
    this.latest = events;
    this.making = this.#putBy = null;
    this.autosave(before);
  }

  autosave(before = this.battle): void {
    // An autosave leaves out the move on show, so it differs from a file that has one.
    const meta = { fileName: this.fileName, unsaved: !this.#isInFile(null) };
    const record = makeBattleRecord(before, this.battle, meta);
    this.journal.note(() => makeSnapshot('battle', before), record);
  }

  /** A move on show is made in the file alone, so that saving never costs the unit its attack. */
  protected write(): { text: Result<string>; content: Position } {
    const { battle, shownMove: order } = this;
    const moved = order && act(battle, { type: 'order', order }, { then: diceSource.value });
    const text = makeDocument({ kind: 'battle', battle: moved?.ok ? moved.value : battle });
    return { text, content: { battle, move: moved?.ok ? order : null } };
  }

  /** Whether the file holds the battle as it stands, with just this move. */
  #isInFile(move: Order | null): boolean {
    const { battle, saved } = this;
    const isSameLog = saved?.battle.log === battle.log && saved.battle.cursor === battle.cursor;
    return isSameLog && JSON.stringify(saved.move) === JSON.stringify(move);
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
    const known = throughFog(state, state.acting);
    return stayed && !computerToAct(state) && !refuseAction(known, { type: 'order', order });
  }
}
