import type { JournalMeta } from '#shared/files/journals';
import type { AutosaveSlot, FileRef } from '#shared/host';
import { fileNameFor } from '#shared/hostRules';
import type { Result } from '#shared/util/result';
import { Autosave } from './autosave';
import { type Services, saveText } from './files';

/** The file that work comes from, and whether the work differs from it. */
export interface WorkFile extends JournalMeta {
  handle: string | null;
}

export const NO_FILE: WorkFile = { handle: null, fileName: null, unsaved: false };

export function fromFile({ handle, name }: FileRef): WorkFile {
  return { handle, fileName: name, unsaved: false };
}

/** Something that the user is working on, with its file and its autosave. */
export abstract class OpenDocument<Content = unknown> {
  readonly journal: Autosave;
  /** What its file holds, or `null` if that is not known. */
  protected saved: Content | null;
  protected fileName: string | null;
  #handle: string | null;

  constructor(
    protected readonly services: Services,
    slot: AutosaveSlot,
    content: Content,
    file: WorkFile,
  ) {
    this.journal = new Autosave(services, slot);
    this.saved = $state.raw(file.unsaved ? null : content);
    this.fileName = $state(file.fileName);
    this.#handle = file.handle;
  }

  /** What it is called until it has a file. */
  protected abstract get title(): string;
  abstract get unsaved(): boolean;
  abstract get canUndo(): boolean;
  abstract get canRedo(): boolean;
  abstract undo(): void;
  abstract redo(): void;
  /** Brings the journal up to date. */
  abstract autosave(): void;
  /** The text to save, and what the file will then hold. */
  protected abstract write(): { text: Result<string>; content: Content };

  get name(): string {
    return this.fileName ?? this.title;
  }

  /** For work that takes this one's place, and is to be saved to the same file. */
  get successorsFile(): WorkFile {
    return { handle: this.#handle, fileName: this.fileName, unsaved: true };
  }

  get newFileName(): string {
    return fileNameFor(this.title);
  }

  /** Whether it was saved: the user may cancel, and the disk may refuse. */
  async save(askWhere = false): Promise<boolean> {
    const { text, content } = this.write();
    const file = await saveText(this.services, text, {
      handle: askWhere ? null : this.#handle,
      suggestedName: this.fileName ?? this.newFileName,
    });
    if (file) this.savedAs(file, content);
    return file !== null;
  }

  savedAs(file: FileRef, content: Content): void {
    this.#handle = file.handle;
    this.fileName = file.name;
    this.saved = content;
    this.autosave();
  }
}
