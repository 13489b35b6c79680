import { type Patch, freeze, produceWithPatches } from 'immer';
import {
  type DraftFormat,
  makeDraft,
  makeDraftRecord,
  makeDraftSnapshot,
  recoverDraft,
} from '#shared/files/draft';
import type { Path } from '#shared/rules/validate/findings';
import { ok } from '#shared/util/result';
import { Autosave } from './autosave';
import type { GameFile } from './game.svelte';
import type { OpenDocument } from './openDocument';
import { type Services, saveText, suggestedFileName } from './saving';
import { Shelf } from './shelf.svelte';

interface Step<T> {
  before: T;
  after: T;
  patches: Patch[];
  inversePatches: Patch[];
  /** Where it was made, so that an editor can show what an undo took back. */
  path: Path;
}

/** Typing in one place is one step of undo, until a pause as long as this. */
const PAUSE_MILLISECONDS = 2000;
const KEPT_STEPS = 1000;

/** A document in an editor, valid or not, with its history, its file and its autosave. */
export class Draft<T extends { name: string }> implements OpenDocument {
  value: T;
  /** What an editor compares with: at first, the draft as it was opened. */
  baseline: T;
  readonly journal: Autosave;
  #revisit: ((path: Path) => void) | undefined;
  #done = $state.raw<Step<T>[]>([]);
  #undone = $state.raw<Step<T>[]>([]);
  #typedAt = -Infinity;
  #handle: string | null;
  #fileName: string | null;
  #saved: T | null;
  readonly #services: Services;
  readonly #format: DraftFormat<T>;

  constructor(services: Services, format: DraftFormat<T>, value: T, file: GameFile) {
    this.value = $state.raw(freeze(value, true));
    this.baseline = $state.raw(value);
    this.#handle = file.handle;
    this.#fileName = $state(file.fileName);
    this.#saved = $state.raw(file.unsaved ? null : value);
    this.#services = services;
    this.#format = format;
    this.journal = new Autosave(services, format.kind);
  }

  get name(): string {
    return this.#fileName ?? (this.value.name.trim() || 'Untitled');
  }

  get unsaved(): boolean {
    return this.value !== this.#saved;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** `listener` is told where each undo or redo makes its change. Gives the means to stop. */
  onRevisit(listener: (path: Path) => void): () => void {
    this.#revisit = listener;
    return () => (this.#revisit = undefined);
  }

  compareFromHere(): void {
    this.baseline = this.value;
  }

  /** `recipe` changes the value in place. */
  edit(path: Path, recipe: (value: T) => void, typing = false): void {
    const before = this.value;
    const [after, patches, inversePatches] = produceWithPatches(before, (value) => {
      recipe(value as T);
    });
    if (after === before) return;
    const step = { before, after, patches, inversePatches, path };
    const last = this.#done.at(-1);
    const goesOn = typing && performance.now() - this.#typedAt < PAUSE_MILLISECONDS;
    if (goesOn && last?.path.join() === path.join()) {
      this.#done = this.#done.with(-1, {
        ...step,
        before: last.before,
        patches: [...last.patches, ...patches],
        inversePatches: [...inversePatches, ...last.inversePatches],
      });
    } else this.#done = [...this.#done.slice(1 - KEPT_STEPS), step];
    this.#undone = [];
    this.#become(after, patches);
    if (typing) this.#typedAt = performance.now();
  }

  undo(): void {
    const step = this.#done.at(-1);
    if (!step) return;
    this.#done = this.#done.slice(0, -1);
    this.#undone = [...this.#undone, step];
    this.#become(step.before, step.inversePatches);
    this.#revisit?.(step.path);
  }

  redo(): void {
    const step = this.#undone.at(-1);
    if (!step) return;
    this.#undone = this.#undone.slice(0, -1);
    this.#done = [...this.#done, step];
    this.#become(step.after, step.patches);
    this.#revisit?.(step.path);
  }

  async save(askWhere = false): Promise<boolean> {
    const { value } = this;
    this.#typedAt = -Infinity;
    const file = await saveText(this.#services, makeDraft(this.#format, value), {
      handle: askWhere ? null : this.#handle,
      suggestedName: this.#fileName ?? suggestedFileName(this.name),
    });
    if (!file) return false;
    this.#handle = file.handle;
    this.#fileName = file.name;
    this.#saved = value;
    this.autosave();
    return true;
  }

  autosave(before = this.value, patches: Patch[] = []): void {
    const record = makeDraftRecord(patches, { fileName: this.#fileName, unsaved: this.unsaved });
    this.journal.note(() => makeDraftSnapshot(this.#format, before), record);
  }

  #become(value: T, patches: Patch[]): void {
    const before = this.value;
    this.value = value;
    this.#typedAt = -Infinity;
    this.autosave(before, patches);
  }
}

export function draftShelf<T extends { name: string }>(
  services: Services,
  format: DraftFormat<T>,
): Shelf<Draft<T>> {
  return new Shelf(services, format.kind, (generation) => {
    const found = recoverDraft(format, generation);
    if (!found.ok) return found;
    const { value, meta, warnings } = found.value;
    return ok({ work: new Draft(services, format, value, { handle: null, ...meta }), warnings });
  });
}
