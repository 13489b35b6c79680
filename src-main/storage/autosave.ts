import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { AutosaveGeneration, AutosaveSlot } from '#shared/host';
import { autosaveNotBegun, KEPT_GENERATIONS, makeQueue } from '#shared/hostRules';
import { fail, ok, type Result } from '#shared/result';
import { causeOf, errorCode } from './causes';
import { Journal, readJournal } from './journal';

/** Keeps numbered generations for each slot, apart from the user's own files. */
export class Autosaves {
  readonly #inTurn = makeQueue();
  readonly #begun = new Map<AutosaveSlot, Journal>();

  constructor(private readonly folder: string) {}

  begin(slot: AutosaveSlot, snapshot: string): Promise<Result<null>> {
    return this.#attempt('written', async () => {
      // Whatever happens next, later records must not join the previous document.
      this.#begun.delete(slot);
      const [newest = 0] = await this.#numbers(slot);
      const journal = new Journal(this.#path(slot, newest + 1));
      this.#begun.set(slot, journal);
      return this.#add(slot, journal, snapshot);
    });
  }

  append(slot: AutosaveSlot, record: string): Promise<Result<null>> {
    return this.#attempt('written', async () => {
      const journal = this.#begun.get(slot);
      return journal ? this.#add(slot, journal, record) : autosaveNotBegun();
    });
  }

  read(slot: AutosaveSlot, age: number): Promise<Result<AutosaveGeneration | null>> {
    return this.#attempt('read', async () => {
      const number = (await this.#numbers(slot))[age];
      return ok(number === undefined ? null : await readJournal(this.#path(slot, number)));
    });
  }

  /** Closes every generation to further records, once those already sent are written. */
  finish(): Promise<void> {
    return this.#inTurn(() => {
      this.#begun.clear();
      return Promise.resolve();
    });
  }

  async #add(slot: AutosaveSlot, journal: Journal, text: string): Promise<Result<null>> {
    const isNew = !journal.isOnDisk;
    await journal.add(text);
    const oldest = isNew ? (await this.#numbers(slot)).slice(KEPT_GENERATIONS) : [];
    for (const number of oldest) await rm(this.#path(slot, number), { force: true });
    return ok(null);
  }

  #path(slot: AutosaveSlot, number: number): string {
    return join(this.folder, slot, `${number}.jsonl`);
  }

  /** Newest first. */
  async #numbers(slot: AutosaveSlot): Promise<number[]> {
    const names = await readdir(join(this.folder, slot)).catch((error: unknown) => {
      if (errorCode(error) === 'ENOENT') return [];
      throw error;
    });
    const journals = names.filter((name) => /^[1-9]\d*\.jsonl$/.test(name));
    return journals.map((name) => parseInt(name)).sort((a, b) => b - a);
  }

  #attempt<T>(verb: string, work: () => Promise<Result<T>>): Promise<Result<T>> {
    return this.#inTurn(work).catch((error: unknown) =>
      fail('autosave-failed', `The autosave could not be ${verb}: ${causeOf(error)}.`),
    );
  }
}
