import type { Autosave } from './autosave';

/** Something that the user is working on, which the common commands act upon. */
export interface OpenDocument {
  /** Its file's name, or what it would be called. */
  readonly name: string;
  readonly unsaved: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly journal: Autosave;
  /** Brings the journal up to date. */
  autosave(): void;
  undo(): void;
  redo(): void;
  /** Whether it was saved: the user may cancel, and the disk may refuse. */
  save(askWhere?: boolean): Promise<boolean>;
}
