import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { KEPT_RECENT_FILES, makeQueue } from '#shared/hostRules';
import { writeAtomically } from './replace';

const savedList = z.array(z.string());

function load(file: string): string[] {
  try {
    return savedList.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return [];
  }
}

/** Our own list, since the system's is missing on Linux. Losing it never stops an open or a save. */
export class RecentPaths {
  #paths: string[];
  readonly #inTurn = makeQueue();

  constructor(
    private readonly file: string,
    private readonly onChange: () => void,
  ) {
    this.#paths = load(file);
  }

  get newestFirst(): readonly string[] {
    return this.#paths;
  }

  add(path: string): Promise<void> {
    return this.#replace([path, ...this.#paths.filter((other) => other !== path)]);
  }

  remove(path: string): Promise<void> {
    return this.#replace(this.#paths.filter((other) => other !== path));
  }

  clear(): Promise<void> {
    return this.#replace([]);
  }

  async #replace(paths: string[]): Promise<void> {
    this.#paths = paths.slice(0, KEPT_RECENT_FILES);
    this.onChange();
    const text = JSON.stringify(this.#paths);
    await this.#inTurn(() => writeAtomically(this.file, text)).catch(() => undefined);
  }
}
