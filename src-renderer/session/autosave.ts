import type { AutosavedKind, WorkOf } from '#shared/files/kinds';
import { WrittenPictures } from '#shared/files/pictures';
import { type Recovery, recover } from '#shared/files/recovery';
import type { AutosaveKey, AutosaveSlot, Host } from '#shared/host';
import type { Problem, Result } from '#shared/util/result';
import type { Services } from './files';

const FEWEST_RECORDS = 100;
const BYTES_PER_RECORD = 2000;

/** Keeps the autosave of one piece of work up to date, sending the host only what is new. */
export class Autosave {
  readonly #key: AutosaveKey;
  /** The autosave that the work was recovered from. It is deleted once this one is written. */
  #source: AutosaveKey | null = null;
  /** Records until the next snapshot. A big snapshot costs more to write, so it is written less often. */
  #room = 0;
  #pictures = new WrittenPictures();
  #failing = false;
  #stage: 'unwritten' | 'written' | 'discarded' = 'unwritten';

  constructor(
    private readonly services: Services,
    slot: AutosaveSlot,
  ) {
    // A new key even for recovered work, since two tabs may both carry on with the same autosave.
    this.#key = { slot, work: crypto.randomUUID() };
  }

  get hasBegun(): boolean {
    return this.#stage !== 'unwritten';
  }

  takeOver(source: AutosaveKey): void {
    this.#source = source;
  }

  /** Makes the next note write a snapshot, so that this work becomes the host's newest. */
  renew(): void {
    this.#room = 0;
  }

  /** `snapshot` gives the document as it was before `record`, and is seldom called. */
  note(snapshot: () => string, record: string): void {
    if (this.#stage === 'discarded') return;
    this.#stage = 'written';
    const { host } = this.services;
    const writes: Promise<Result<null>>[] = [];
    if (this.#room-- <= 0) {
      const text = snapshot();
      this.#room = Math.max(FEWEST_RECORDS, text.length / BYTES_PER_RECORD);
      this.#pictures = new WrittenPictures(text);
      writes.push(host.beginAutosave(this.#key, text));
    }
    writes.push(host.appendAutosave(this.#key, this.#pictures.complete(record)));
    void this.#watch(writes);
  }

  discard(): void {
    this.#stage = 'discarded';
    void this.#delete(this.#key);
    this.#deleteSource();
  }

  async #watch(writes: Promise<Result<null>>[]): Promise<void> {
    const failure = (await Promise.all(writes)).find((result) => !result.ok);
    if (!failure) {
      const withSnapshot = writes.length > 1;
      if (withSnapshot) this.#failing = false;
      return this.#deleteSource();
    }
    this.#room = 0;
    if (this.#failing) return;
    this.#failing = true;
    const advice = 'Nothing is lost yet. Save to a file; autosave will keep trying.';
    this.services.messages.report('Autosave is not working', failure.problems, advice);
  }

  #deleteSource(): void {
    if (this.#source) void this.#delete(this.#source);
    this.#source = null;
  }

  /** A failure is ignored: the autosave will only be offered again, which loses nothing. */
  #delete(key: AutosaveKey): Promise<unknown> {
    return this.services.host.discardAutosave(key);
  }
}

interface Recovered<Work> {
  /** `null` if no generation could be read. */
  found: (Recovery<Work> & { writtenAt: number }) | null;
  /** What was wrong with the generations that had to be passed over, or with the one found. */
  problems: Problem[];
}

/** The newest generation of one piece of work that reads well. */
export async function recoverNewest<K extends AutosavedKind>(
  host: Host,
  key: AutosaveKey & { slot: K },
): Promise<Recovered<WorkOf<K>>> {
  const problems: Problem[] = [];
  for (let age = 0; ; age++) {
    const read = await host.readAutosave(key, age);
    if (!read.ok) problems.push(...read.problems);
    if (!read.ok || !read.value) return { found: null, problems };
    const recovered = recover<K>(key.slot, read.value);
    problems.push(...(recovered.ok ? recovered.value.warnings : recovered.problems));
    if (recovered.ok) {
      return { found: { ...recovered.value, writtenAt: read.value.writtenAt }, problems };
    }
  }
}
