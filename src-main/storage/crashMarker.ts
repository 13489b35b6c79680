import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';

/** A file that exists while the app runs, so that finding it at the start means a crash. */
export class CrashMarker {
  #unreported: boolean;
  /** A failure is ignored: autosave will fail on the same disk, and tell the user. */
  readonly #written: Promise<void>;

  constructor(private readonly file: string) {
    this.#unreported = existsSync(file);
    this.#written = writeFile(file, '').catch(() => undefined);
  }

  noteCrash(): void {
    this.#unreported = true;
  }

  /** True once for each crash. */
  takeCrash(): boolean {
    const crashed = this.#unreported;
    this.#unreported = false;
    return crashed;
  }

  /** Removes the marker, unless it tells of a crash that the user has yet to hear of. */
  async endRun(): Promise<void> {
    await this.#written;
    if (!this.#unreported) await rm(this.file, { force: true }).catch(() => undefined);
  }
}
