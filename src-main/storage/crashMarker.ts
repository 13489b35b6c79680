import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';

/** A file that exists while the app runs, so that finding it at the start means a crash. */
export class CrashMarker {
  #unreported: boolean;
  /** A disk that refuses the marker refuses autosave too, and that is reported. */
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

  /** A crash that the user has not heard of yet is kept for the next run. */
  async endRun(): Promise<void> {
    await this.#written;
    if (!this.#unreported) await rm(this.file, { force: true }).catch(() => undefined);
  }
}
