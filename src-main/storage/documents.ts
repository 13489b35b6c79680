import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type {
  ExportRequest,
  FileRef,
  KeepRequest,
  OpenedFile,
  RecentFile,
  SaveRequest,
  SavedFile,
} from '#shared/host';
import { EXTENSION, extensionOf, fileNameFor, makeQueue, withExtension } from '#shared/hostRules';
import { type Result, fail, ok } from '#shared/util/result';
import { causeOf } from './causes';
import type { RecentPaths } from './recent';
import { readUserFile, writeUserFile } from './userFiles';

/** What opening and saving may have to ask the user. `null` means cancelled. */
export interface Questions {
  fileToOpen(folder: string): Promise<string | null>;
  /** The user has agreed to replace any file at exactly the path that it returns. */
  placeToSave(suggestedPath: string): Promise<string | null>;
  mayReplace(name: string): Promise<boolean>;
  changedOnDisk(name: string): Promise<'overwrite' | 'elsewhere' | null>;
}

/** Within the user's documents, for what is kept with no question asked. */
const KEPT_FOLDER = 'Sandtable battles';

interface Document {
  path: string;
  /** A fingerprint of the contents as this handle last read or wrote them. */
  digest: string;
}

function digestOf(contents: string | Uint8Array): string {
  return createHash('sha256').update(contents).digest('hex');
}

/** Fails for a file that cannot be read, as when it is locked: nobody knows if that has changed. */
async function hasChanged({ path, digest }: Document): Promise<Result<boolean>> {
  const now = await readUserFile(path);
  if (now.ok) return ok(digestOf(now.value) !== digest);
  if (!existsSync(path)) return ok(false);
  return now.problems.some(({ code }) => code === 'unreadable') ? now : ok(true);
}

/** Opens and saves the user's files, and keeps their paths behind handles. */
export class Documents {
  readonly #byHandle = new Map<string, Document>();
  readonly #inTurn = makeQueue();

  constructor(
    private readonly questions: Questions,
    private readonly recent: RecentPaths,
    private readonly homeFolder: string,
  ) {}

  /**
   * Each opening gets a new handle. Otherwise a file that changed on disk, and was opened again but
   * refused by the page, would count as seen, and the work still open could be saved over it.
   */
  async openPath(path: string): Promise<Result<OpenedFile>> {
    const read = await readUserFile(path);
    if (!read.ok) {
      if (!existsSync(path)) await this.recent.remove(path);
      return read;
    }
    const file = await this.#remember(randomUUID(), path, read.value);
    return ok({ ...file, bytes: read.value });
  }

  async open(): Promise<Result<OpenedFile | null>> {
    const path = await this.questions.fileToOpen(this.#lastFolder());
    return path === null ? ok(null) : this.openPath(path);
  }

  recentFiles(): RecentFile[] {
    return this.recent.newestFirst.map((path) => ({
      handle: digestOf(path),
      name: basename(path),
      folder: dirname(path),
    }));
  }

  async openRecent(handle: string): Promise<Result<OpenedFile>> {
    const path = this.recent.newestFirst.find((other) => digestOf(other) === handle);
    if (path === undefined) return fail('missing', 'That file is no longer in the recent list.');
    return this.openPath(path);
  }

  save({ handle, suggestedName, text }: SaveRequest): Promise<Result<SavedFile | null>> {
    return this.#inTurn(async () => {
      const document = handle === null ? undefined : this.#byHandle.get(handle);
      const changed = document ? await hasChanged(document) : ok(false);
      if (!changed.ok) return changed;
      const path = document
        ? await this.#placeFor(document.path, changed.value)
        : await this.#askForPlace(join(this.#lastFolder(), fileNameFor(suggestedName)));
      if (path === null) return ok(null);
      const keptHandle = path === document?.path ? handle : null;
      const wasMissing = keptHandle !== null && !existsSync(path);
      const written = await writeUserFile(path, text);
      if (!written.ok) return written;
      const file = await this.#remember(keptHandle ?? randomUUID(), path, text);
      return ok(wasMissing ? { ...file, wasMissing } : file);
    });
  }

  keep({ suggestedName, text }: KeepRequest): Promise<Result<RecentFile>> {
    return this.#inTurn(async () => {
      const folder = join(this.homeFolder, KEPT_FOLDER);
      try {
        await mkdir(folder, { recursive: true });
      } catch (error) {
        return fail('not-saved', `The folder “${folder}” could not be made: ${causeOf(error)}.`);
      }
      const stem = join(folder, basename(fileNameFor(suggestedName), EXTENSION));
      let path = stem + EXTENSION;
      for (let copy = 2; existsSync(path); copy++) path = `${stem} (${copy})${EXTENSION}`;
      const written = await writeUserFile(path, text);
      if (!written.ok) return written;
      return ok({ ...(await this.#remember(randomUUID(), path, text)), folder });
    });
  }

  exportFile({ suggestedName, bytes }: ExportRequest): Promise<Result<string | null>> {
    return this.#inTurn(async () => {
      const extension = extensionOf(suggestedName);
      const suggested = join(this.#lastFolder(), fileNameFor(suggestedName, extension));
      const path = await this.#askForPlace(suggested, extension);
      if (path === null) return ok(null);
      const written = await writeUserFile(path, bytes);
      return written.ok ? ok(basename(path)) : written;
    });
  }

  /** Resolves once no save is under way. */
  settled(): Promise<void> {
    return this.#inTurn(() => Promise.resolve());
  }

  async #placeFor(path: string, changed: boolean): Promise<string | null> {
    // An opened backup is saved under a new name, or the next backup would overwrite it.
    if (withExtension(path) !== path) return this.#askForPlace(path.replace(/\.bak$/, ''));
    if (!changed) return path;
    const answer = await this.questions.changedOnDisk(basename(path));
    if (answer === 'elsewhere') return this.#askForPlace(path);
    return answer === 'overwrite' ? path : null;
  }

  async #askForPlace(suggestedPath: string, extension?: string): Promise<string | null> {
    const chosen = await this.questions.placeToSave(suggestedPath);
    if (chosen === null) return null;
    const path = withExtension(chosen, extension);
    if (path === chosen || !existsSync(path)) return path;
    return (await this.questions.mayReplace(basename(path)))
      ? path
      : this.#askForPlace(path, extension);
  }

  #lastFolder(): string {
    const [last] = this.recent.newestFirst;
    return last === undefined ? this.homeFolder : dirname(last);
  }

  async #remember(handle: string, path: string, contents: string | Uint8Array): Promise<FileRef> {
    this.#byHandle.set(handle, { path, digest: digestOf(contents) });
    await this.recent.add(path);
    return { handle, name: basename(path) };
  }
}
