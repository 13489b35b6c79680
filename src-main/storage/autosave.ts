import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { AutosaveGeneration, AutosaveKey, AutosaveSlot } from '#shared/host';
import { KEPT_GENERATIONS, autosaveNotBegun, makeQueue } from '#shared/hostRules';
import { type Result, fail, ok } from '#shared/util/result';
import { causeOf, errorCode } from './causes';
import { JournalFile, readJournal } from './journal';

/** `12.WORK.jsonl`. A slot's generations that name no work count as one piece of work. */
const GENERATION_NAME = /^([1-9]\d*)(?:\.([\w-]+))?\.jsonl$/;

interface Generation {
  number: number;
  work: string;
  path: string;
}

/** Keeps numbered generations of each piece of work, apart from the user's own files. */
export class Autosaves {
  readonly #inTurn = makeQueue();
  readonly #begun = new Map<string, JournalFile>();

  constructor(private readonly folder: string) {}

  begin(key: AutosaveKey, snapshot: string): Promise<Result<null>> {
    return this.#attempt('written', async () => {
      // Even if this write fails, later records must not be added to the previous snapshot.
      this.#begun.delete(key.work);
      const [newest] = await this.#newestFirst(key.slot);
      const name = `${(newest?.number ?? 0) + 1}.${key.work}.jsonl`;
      const journal = new JournalFile(join(this.folder, key.slot, name));
      this.#begun.set(key.work, journal);
      return this.#add(key, journal, snapshot);
    });
  }

  append(key: AutosaveKey, record: string): Promise<Result<null>> {
    return this.#attempt('written', async () => {
      const journal = this.#begun.get(key.work);
      return journal ? this.#add(key, journal, record) : autosaveNotBegun();
    });
  }

  lost(slot: AutosaveSlot): Promise<Result<string[]>> {
    return this.#attempt('read', async () => {
      const works = new Set((await this.#newestFirst(slot)).map(({ work }) => work));
      return ok([...works].filter((work) => !this.#begun.has(work)));
    });
  }

  read(key: AutosaveKey, age: number): Promise<Result<AutosaveGeneration | null>> {
    return this.#attempt('read', async () => {
      const generation = (await this.#generationsOf(key))[age];
      return ok(generation ? await readJournal(generation.path) : null);
    });
  }

  discard(key: AutosaveKey): Promise<Result<null>> {
    return this.#attempt('deleted', () => {
      this.#begun.delete(key.work);
      return this.#trim(key, 0);
    });
  }

  /** Closes every generation to further records, once those already sent are written. */
  finish(): Promise<void> {
    return this.#inTurn(() => {
      this.#begun.clear();
      return Promise.resolve();
    });
  }

  async #add(key: AutosaveKey, journal: JournalFile, text: string): Promise<Result<null>> {
    const isNew = !journal.isOnDisk;
    await journal.add(text);
    return isNew ? this.#trim(key, KEPT_GENERATIONS) : ok(null);
  }

  /** Deletes all but the newest `kept` generations of one piece of work, oldest first. */
  async #trim(key: AutosaveKey, kept: number): Promise<Result<null>> {
    const dropped = (await this.#generationsOf(key)).slice(kept).reverse();
    for (const { path } of dropped) await rm(path, { force: true });
    return ok(null);
  }

  async #generationsOf(key: AutosaveKey): Promise<Generation[]> {
    return (await this.#newestFirst(key.slot)).filter(({ work }) => work === key.work);
  }

  async #newestFirst(slot: AutosaveSlot): Promise<Generation[]> {
    const names = await readdir(join(this.folder, slot)).catch((error: unknown) => {
      if (errorCode(error) === 'ENOENT') return [];
      throw error;
    });
    const generations = names.flatMap((name) => {
      const [, number, work = 'unnamed'] = GENERATION_NAME.exec(name) ?? [];
      return number ? { number: Number(number), work, path: join(this.folder, slot, name) } : [];
    });
    return generations.sort((a, b) => b.number - a.number);
  }

  #attempt<T>(verb: string, work: () => Promise<Result<T>>): Promise<Result<T>> {
    return this.#inTurn(work).catch((error: unknown) =>
      fail('autosave-failed', `The autosave could not be ${verb}: ${causeOf(error)}.`),
    );
  }
}
