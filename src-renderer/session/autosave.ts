import type { AutosaveGeneration, AutosaveSlot } from '#shared/host';
import type { Problem, Result } from '#shared/result';
import type { Services } from './saving';

const FEWEST_RECORDS = 100;
const BYTES_PER_RECORD = 2000;

/** Keeps one slot's autosave up to date, sending the host only what is new. */
export class Autosave {
  /** Records until the next snapshot. The bigger the snapshot, the longer it is made to last. */
  #room = 0;
  #failing = false;

  constructor(
    private readonly services: Services,
    private readonly slot: AutosaveSlot,
  ) {}

  /** `snapshot` gives the document as it was before `record`, and is seldom called. */
  note(snapshot: () => string, record: string): void {
    const { host } = this.services;
    if (this.#room-- <= 0) {
      const text = snapshot();
      this.#room = Math.max(FEWEST_RECORDS, text.length / BYTES_PER_RECORD);
      void this.#watch(host.beginAutosave(this.slot, text), true);
    }
    void this.#watch(host.appendAutosave(this.slot, record), false);
  }

  async #watch(write: Promise<Result<null>>, isSnapshot: boolean): Promise<void> {
    const result = await write;
    if (result.ok) {
      if (isSnapshot) this.#failing = false;
      return;
    }
    this.#room = 0;
    if (this.#failing) return;
    this.#failing = true;
    const advice = 'Nothing is lost yet. Save to a file; autosave will keep trying.';
    this.services.messages.report('Autosave is not working', result.problems, advice);
  }
}

/** The newest generation that reads well. The user is told of any that had to be passed over. */
export async function recoverNewest<T extends { warnings: Problem[] }>(
  { host, messages }: Services,
  slot: AutosaveSlot,
  recover: (generation: AutosaveGeneration) => Result<T>,
): Promise<T | null> {
  const problems: Problem[] = [];
  let found: T | null = null;
  for (let age = 0; !found; age++) {
    const read = await host.readAutosave(slot, age);
    if (!read.ok) problems.push(...read.problems);
    if (!read.ok || !read.value) break;
    const recovered = recover(read.value);
    if (recovered.ok) found = recovered.value;
    problems.push(...(recovered.ok ? recovered.value.warnings : recovered.problems));
  }
  if (problems.length > 0) {
    const outcome = found ? 'The newest good copy was recovered.' : 'Your own files are untouched.';
    messages.report(`The ${slot} autosave could not be read in full`, problems, outcome);
  }
  return found;
}
