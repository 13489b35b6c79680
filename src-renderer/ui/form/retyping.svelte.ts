import { setAt } from '#shared/edit/paths';
import { type Path, valueAt } from '#shared/rules/validate/findings';
import type { Problem, Result } from '#shared/util/result';

export interface Editable<T> {
  readonly value: T;
  edit(path: Path, recipe: (value: T) => void, typing: boolean): void;
}

interface Entry<T> {
  path: Path;
  text: string;
  problems: Problem[];
  before: T;
  after: T;
}

/**
 * Typing in a field of a list's item that changes more than the field, as a marker's name does.
 * Each keystroke starts again from the draft as it was before the first. So the draft is always
 * fit to save, and what is typed on the way, such as B1 before B12, leaves no trace.
 */
export class Retyping<T extends object> {
  #entry = $state.raw<Entry<T> | null>(null);
  readonly #draft: Editable<T>;

  constructor(draft: Editable<T>) {
    this.#draft = draft;
  }

  /** What is being typed at this path. Any other change, such as an undo, discards it. */
  at(path: Path): Entry<T> | null {
    const entry = this.#entry;
    return entry?.after === this.#draft.value && entry.path.join() === path.join() ? entry : null;
  }

  /** `change` gives the draft with the text in it. If it refuses, the draft is as it was. */
  type(path: Path, text: string, change: (before: T) => Result<T>): void {
    const before = this.at(path)?.before ?? this.#draft.value;
    const changed = change(before);
    const next = changed.ok ? changed.value : before;
    const list = path.slice(0, 1);
    const become = (value: T): void => {
      Object.assign(value, next);
      // Copying the list makes refused typing a step too, or Undo would take back the edit before
      // it.
      setAt(value, list, [...(valueAt(next, list) as unknown[])]);
    };
    this.#draft.edit(path, become, true);
    const problems = changed.ok ? [] : changed.problems;
    this.#entry = { path, text, problems, before, after: this.#draft.value };
  }

  /** Refused text stays on show, with the reason. */
  finish(): void {
    if (this.#entry?.problems.length === 0) this.#entry = null;
  }
}
