import type { Result } from './util/result';

/** A file that the user opened or chose. The host issues the handle; the renderer sees no path. */
export interface FileRef {
  handle: string;
  name: string;
}

export interface OpenedFile extends FileRef {
  bytes: Uint8Array;
}

export interface RecentFile extends FileRef {
  /** Tells two files of one name apart. For display only. */
  folder: string;
}

export interface SaveRequest {
  /** `null` asks the user where to save, as does a handle that the host does not know. */
  handle: string | null;
  suggestedName: string;
  text: string;
}

export interface SavedFile extends FileRef {
  /** It had been moved or deleted since it was last read or written. */
  wasMissing?: boolean;
}

/** A document to be put away with no question asked. */
export type KeepRequest = Omit<SaveRequest, 'handle'>;

/** A file for other programs, such as a spreadsheet or a PDF. */
export interface ExportRequest {
  /** With one of the extensions in `EXPORT_TYPES`. */
  suggestedName: string;
  bytes: Uint8Array;
}

/** Each kind of document autosaves apart from the others. */
export type AutosaveSlot = 'battle' | 'ruleset' | 'scenario' | 'campaign';

/** One piece of work's autosave. `work` is made up by the page, of letters, digits and hyphens. */
export interface AutosaveKey {
  slot: AutosaveSlot;
  work: string;
}

/** A whole document, and the changes made to it since. Both are opaque to the host. */
export interface AutosaveGeneration {
  /** Empty if it was damaged; an older generation may still be good. */
  snapshot: string;
  /** In order. A record that a crash cut short is left out. */
  records: string[];
  /** Milliseconds since 1970 at the last write. */
  writtenAt: number;
}

export interface WindowStatus {
  title: string;
  /** Names of the documents with unsaved work; the host asks before it closes on any. */
  unsaved: string[];
}

export type Command = 'home' | 'open' | 'save' | 'saveAs' | 'undo' | 'redo' | 'keys';

/** What the host tells the renderer unasked. */
export type HostMessage =
  | { type: 'command'; command: Command }
  /** From the command line, the desktop or the recent-files menu. */
  | { type: 'opened'; file: Result<OpenedFile> }
  /** The user chose to save on closing: save everything, then call `close`. */
  | { type: 'saveAndClose' };

export interface Startup {
  /** The last run ended without closing, or this window's page has just crashed. */
  crashed: boolean;
}

/** All that the player screen is given. It can listen, and nothing else. */
export interface PlayerFeed {
  /** Called once. The listener hears the latest show, then each new one. */
  follow(listener: (show: string) => void): void;
  /** Called once. The desktop has none: it loads a lost page again by itself. */
  watchHost?(listener: (lost: boolean) => void): void;
}

/** The one contract between the renderer and whatever hosts it. `null` means the user cancelled. */
export interface Host {
  /** Called once. Messages that came earlier are held until then. */
  start(listener: (message: HostMessage) => void): Promise<Startup>;
  open(): Promise<Result<OpenedFile | null>>;
  recentFiles(): Promise<RecentFile[]>;
  openRecent(handle: string): Promise<Result<OpenedFile>>;
  save(request: SaveRequest): Promise<Result<SavedFile | null>>;
  /** Writes a new file in the host's own place for them, and says where. It replaces nothing. */
  keep(request: KeepRequest): Promise<Result<RecentFile>>;
  /** Gives the name that it was written under. It does not join the recent files. */
  exportFile(request: ExportRequest): Promise<Result<string | null>>;
  /** Starts a new generation, and drops this work's oldest beyond those that are kept. */
  beginAutosave(key: AutosaveKey, snapshot: string): Promise<Result<null>>;
  /**
   * Adds to the generation that this page last began for this work. Calls take effect in the order
   * made, and a record that could not be written is tried again with the next.
   */
  appendAutosave(key: AutosaveKey, record: string): Promise<Result<null>>;
  /** The work that no open page is autosaving. The likeliest to be wanted comes first. */
  lostAutosaves(slot: AutosaveSlot): Promise<Result<string[]>>;
  /** Age 0 is the newest generation; `null` when there is none so old. */
  readAutosave(key: AutosaveKey, age: number): Promise<Result<AutosaveGeneration | null>>;
  /** Nothing else ever deletes the last generations of a piece of work. */
  discardAutosave(key: AutosaveKey): Promise<Result<null>>;
  /** Does nothing more if it is open already. */
  openPlayerScreen(): Promise<Result<null>>;
  closePlayerScreen(): Promise<void>;
  /** Called once. The listener hears of a player screen that was open before this page, too. */
  watchPlayerScreen(listener: (open: boolean) => void): Promise<void>;
  /**
   * `show` is opaque to the host, and replaces the one before. So is `pictures`, which is seldom
   * given: the last of each is kept, and a screen that joins late is sent `pictures` first.
   */
  showPlayers(show: string, pictures?: string): Promise<void>;
  setStatus(status: WindowStatus): Promise<void>;
  close(): Promise<void>;
}
