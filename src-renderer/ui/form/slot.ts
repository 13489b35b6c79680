import { setAt, startsWith } from '#shared/edit/paths';
import { valueAt, type Path } from '#shared/rules/validate/findings';
import type { Problem } from '#shared/util/result';

/** A draft as its fields see it. */
export interface Form {
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  edit(path: Path, recipe: (root: unknown) => void, typing?: boolean): void;
}

export interface Choice<T> {
  value: T;
  label: string;
  /** The heading that it comes under, in a long list. */
  group?: string;
}

export interface Command {
  label: string;
  run: () => unknown;
  disabled?: boolean;
}

/** An `OrderedList`, to the component that shows it. */
export interface ListChanger<T> {
  change: (at: number, recipe: (all: T[]) => void) => Promise<void>;
}

export function choicesFrom<T extends string>(labels: Record<T, string>): Choice<T>[] {
  return (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));
}

/** `lineInfantry` as `Line infantry`. */
export function inWords(key: string): string {
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function choicesOf<T extends string>(keys: readonly T[]): Choice<T>[] {
  return keys.map((value) => ({ value, label: inWords(value) }));
}

/** One part of a draft: its value, what is wrong with it, and the means to change it. */
export class Slot<T> {
  constructor(
    readonly form: Form,
    readonly path: Path,
    readonly value: T,
  ) {}

  /** Its own and those of its parts. */
  get problems(): Problem[] {
    return this.form.problems.filter(({ path }) => startsWith(path, this.path));
  }

  get warnings(): Problem[] {
    return this.form.warnings.filter(({ path }) => startsWith(path, this.path));
  }

  /** The same slot with these warnings too, whose paths are within it. */
  warnedOf(found: readonly Problem[]): Slot<T> {
    const { form, path, value } = this;
    const placed = found.map((one) => ({ ...one, path: [...path, ...(one.path ?? [])] }));
    const warnings = [...form.warnings, ...placed];
    return new Slot({ problems: form.problems, warnings, edit: form.edit.bind(form) }, path, value);
  }

  at<Key extends keyof T & (string | number)>(key: Key): Slot<T[Key]> {
    return new Slot(this.form, [...this.path, key], this.value[key]);
  }

  /** A part that may be missing, as if it had its usual value. Setting a field of it makes it. */
  or<Value>(this: Slot<Value | undefined>, usual: NoInfer<Value>): Slot<Value> {
    return new Slot(this.form, this.path, this.value ?? usual);
  }

  /** One entry of a record, either of which may be missing. */
  entry<Item>(this: Slot<Record<string, Item> | undefined>, key: string): Slot<Item | undefined> {
    return new Slot(this.form, [...this.path, key], this.value?.[key]);
  }

  items<Item>(this: Slot<Item[]>): Slot<Item>[] {
    return this.value.map((item, index) => new Slot(this.form, [...this.path, index], item));
  }

  /** The same slot, with the narrower type that the caller has checked its value for. */
  narrowed<Narrow extends T>(value: Narrow): Slot<Narrow> {
    return new Slot(this.form, this.path, value);
  }

  set(value: T, typing = false): void {
    this.form.edit(this.path, (root) => setAt(root, this.path, value), typing);
  }

  remove(): void {
    this.form.edit(this.path, (root) => setAt(root, this.path, undefined));
  }

  /** `recipe` changes the value in place. `part` says where within it, for undo. */
  update(recipe: (value: T) => void, part: Path = [], typing = false): void {
    const path = [...this.path, ...part];
    this.form.edit(path, (root) => recipe(valueAt(root, this.path) as T), typing);
  }
}

export interface Group<T> {
  title: string | undefined;
  /** Each with its place in the whole list. */
  members: [index: number, item: T][];
}

/** The items under their headings, which come in the order of their first use. */
export function grouped<T extends { group?: string | undefined }>(
  entries: readonly [number, T][],
): Group<T>[] {
  return [...new Set(entries.map(([, { group }]) => group))].map((title) => ({
    title,
    members: entries.filter(([, { group }]) => group === title),
  }));
}
