import { type Patch, freeze, produceWithPatches } from 'immer';
import { makeDraft } from '#shared/files/document';
import { makeDraftRecord } from '#shared/files/journals';
import { DRAFTED, type DraftKind, type ValueOf, type WorkOf } from '#shared/files/kinds';
import { makeSnapshot } from '#shared/files/recovery';
import type { Path } from '#shared/rules/validate/findings';
import type { Result } from '#shared/util/result';
import type { Services } from './files';
import { OpenDocument, type WorkFile } from './openDocument.svelte';
import type { Screen } from './screens.svelte';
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

/** A document in an editor, valid or not, with its history. */
export class Draft<K extends DraftKind> extends OpenDocument<WorkOf<K>> {
  value: WorkOf<K>;
  /** What an editor compares with: at first, the draft as it was opened. */
  baseline: WorkOf<K>;
  #revisit: ((path: Path) => void) | undefined;
  /** A place to show once an editor is there to show it. */
  #awaited: Path | undefined;
  #done = $state.raw<Step<WorkOf<K>>[]>([]);
  #undone = $state.raw<Step<WorkOf<K>>[]>([]);
  #typedAt = -Infinity;
  #checked: { of: WorkOf<K>; result: Result<ValueOf<K>> } | undefined;

  constructor(
    services: Services,
    private readonly kind: K,
    value: WorkOf<K>,
    file: WorkFile,
  ) {
    super(services, kind, value, file);
    this.value = $state.raw(freeze(value, true));
    this.baseline = $state.raw(value);
  }

  protected get title(): string {
    const { name } = this.value as WorkOf<DraftKind>;
    return name.trim() || 'Untitled';
  }

  /** The valid document that it makes, or what is wrong with it. Each value is checked once. */
  get checked(): Result<ValueOf<K>> {
    const of = this.value;
    if (this.#checked?.of !== of) this.#checked = { of, result: DRAFTED[this.kind].checkDraft(of) };
    return this.#checked.result;
  }

  get unsaved(): boolean {
    return this.value !== this.saved;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** `listener` is told where each undo or redo makes its change. Returns a function that stops it. */
  onRevisit(listener: (path: Path) => void): () => void {
    this.#revisit = listener;
    if (this.#awaited) this.revisit(this.#awaited);
    return () => (this.#revisit = undefined);
  }

  /** Has the editor show a place that was changed from outside it. */
  revisit(path: Path): void {
    this.#awaited = this.#revisit ? undefined : path;
    this.#revisit?.(path);
  }

  /** Another document now holds it as it stands. Unless it has a file, nothing is left to save. */
  keptElsewhere(): void {
    if (this.fileName !== null) return;
    this.saved = this.value;
    this.autosave();
  }

  compareFromHere(): void {
    this.baseline = this.value;
  }

  /** `recipe` changes the value in place. */
  edit(path: Path, recipe: (value: WorkOf<K>) => void, typing = false): void {
    const before = this.value;
    const [after, patches, inversePatches] = produceWithPatches(before, (value) => {
      recipe(value as WorkOf<K>);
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

  autosave(before = this.value, patches: Patch[] = []): void {
    const record = makeDraftRecord(patches, { fileName: this.fileName, unsaved: this.unsaved });
    this.journal.note(() => makeSnapshot(this.kind, before), record);
  }

  protected write(): { text: Result<string>; content: WorkOf<K> } {
    // Typing after a save is a new step, so that undo can come back to what was saved.
    this.#typedAt = -Infinity;
    return { text: makeDraft(this.kind, this.value), content: this.value };
  }

  #become(value: WorkOf<K>, patches: Patch[]): void {
    const before = this.value;
    this.value = value;
    this.#typedAt = -Infinity;
    this.autosave(before, patches);
  }
}

const EDITORS: Record<DraftKind, Screen> = {
  ruleset: 'workshop',
  scenario: 'scenario',
  campaign: 'campaignEditor',
};

/** The drafts of one kind, of which one is in its editor. */
export class Drafts<K extends DraftKind> extends Shelf<K, Draft<K>> {
  get screen(): Screen {
    return EDITORS[this.kind];
  }

  protected make(value: WorkOf<K>, file: WorkFile): Draft<K> {
    return new Draft(this.services, this.kind, value, file);
  }
}
