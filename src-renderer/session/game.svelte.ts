import type { Action } from '#shared/battle/action';
import { redoDecision, undoDecision } from '#shared/battle/decisions';
import type { BattleEvent } from '#shared/battle/events';
import { type Battle, act, canRedo, canUndo } from '#shared/battle/history';
import { followsStep, lessonProgress } from '#shared/battle/lesson';
import { makeRecord, makeSnapshot } from '#shared/files/journal';
import type { FileRef } from '#shared/host';
import { describeProblem } from '#shared/result';
import { Preference } from '../ui/preference.svelte';
import { Autosave } from './autosave';
import { type Services, fileNameFor, saveDocument } from './saving';
import type { Workpiece } from './workpiece';

/** Who rolls: the app, or the players with real dice. */
export const diceSource = new Preference('dice', ['app', 'table']);

export interface GameFile {
  handle: string | null;
  fileName: string | null;
  unsaved: boolean;
}

/** The battle in play, with its file and its autosave. Every change to it passes through here. */
export class Game implements Workpiece {
  battle: Battle;
  /** What has just happened, for animation. Undo and redo leave it empty. */
  latest = $state.raw<BattleEvent[]>([]);
  #handle: string | null;
  #fileName: string | null;
  /** The battle as its file has it. */
  #saved: Battle | null;
  readonly #services: Services;
  readonly #autosave: Autosave;

  constructor(services: Services, battle: Battle, file: GameFile) {
    this.battle = $state.raw(battle);
    this.#handle = file.handle;
    this.#fileName = $state(file.fileName);
    this.#saved = $state.raw(file.unsaved ? null : battle);
    this.#services = services;
    this.#autosave = new Autosave(services, 'battle');
  }

  get name(): string {
    return this.#fileName ?? this.battle.state.setting.name;
  }

  get unsaved(): boolean {
    return this.battle.log !== this.#saved?.log || this.battle.cursor !== this.#saved.cursor;
  }

  get canUndo(): boolean {
    return canUndo(this.battle);
  }

  get canRedo(): boolean {
    return canRedo(this.battle);
  }

  /** Whether it was taken. A refused action is explained to the user. */
  act(action: Action): boolean {
    const then = diceSource.value;
    const step = lessonProgress(this.battle)?.step;
    const given = then === 'app' && step && followsStep(step, action) ? step.dice : [];
    const next = act(this.battle, action, { given, then });
    if (next.ok) this.change(next.value, next.value.log.at(-1)?.events);
    else this.#services.messages.say(next.problems.map(describeProblem).join(' '));
    return next.ok;
  }

  /** Handing the dice to the app also settles the roll that is owed. */
  rollWith(source: typeof diceSource.value): void {
    const { owed } = this.battle.state;
    diceSource.value = source;
    if (source === 'app' && owed && !owed.choices) this.act({ type: 'roll', dice: null });
  }

  undo(): void {
    this.change(undoDecision(this.battle));
  }

  redo(): void {
    this.change(redoDecision(this.battle));
  }

  async save(askWhere = false): Promise<boolean> {
    const { battle } = this;
    const file = await saveDocument(
      this.#services,
      { kind: 'battle', battle },
      {
        handle: askWhere ? null : this.#handle,
        suggestedName: this.#fileName ?? fileNameFor(this.name),
      },
    );
    if (file) this.savedAs(file, battle);
    return file !== null;
  }

  savedAs(file: FileRef, battle: Battle): void {
    this.#handle = file.handle;
    this.#fileName = file.name;
    this.#saved = battle;
    this.autosave();
  }

  change(battle: Battle, events: BattleEvent[] = []): void {
    const before = this.battle;
    if (battle === before) return;
    this.battle = battle;
    this.latest = events;
    this.autosave(before);
  }

  autosave(before = this.battle): void {
    const meta = { fileName: this.#fileName, unsaved: this.unsaved };
    this.#autosave.note(() => makeSnapshot(before), makeRecord(before, this.battle, meta));
  }
}
