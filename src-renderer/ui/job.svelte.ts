import type { Remote } from 'comlink';
import type { WorkerLink } from './worker';

/** A worker that is still on an old question after this long is ended rather than waited for. */
const PATIENCE_MILLISECONDS = 1000;

/**
 * Keeps an answer from a worker up to date while its component lives. `question` reads reactive
 * state, and gives `null` while there is nothing to ask; the last answer then stays.
 */
export class Job<Api, Answer> {
  answer = $state.raw<Answer>();
  /** The answer is to an earlier question. */
  stale = $state(true);
  /** The last question got no answer. The next is put to a new worker. */
  failed = $state(false);
  #worker: WorkerLink<Api> | undefined;
  #latest: ((api: Remote<Api>) => Promise<Answer>) | null = null;
  #busy = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly spawn: () => WorkerLink<Api>,
    question: () => ((api: Remote<Api>) => Promise<Answer>) | null,
  ) {
    $effect(() => {
      this.#latest = question();
      this.stale = true;
      if (!this.#busy) void this.#ask();
      else this.#timer ??= setTimeout(() => this.#restart(), PATIENCE_MILLISECONDS);
    });
    $effect(() => () => this.#stop());
  }

  async #ask(): Promise<void> {
    const asked = this.#latest;
    if (!asked) return;
    this.#worker ??= this.spawn();
    this.#busy = true;
    try {
      this.answer = await this.#worker.ask(asked);
    } catch (error) {
      this.#stop();
      // The user is told once, and not again at every key.
      if (this.failed) return;
      this.failed = true;
      throw error;
    }
    this.failed = false;
    this.#rest();
    if (asked === this.#latest) this.stale = false;
    else await this.#ask();
  }

  #rest(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#busy = false;
  }

  #stop(): void {
    this.#worker?.dismiss();
    this.#worker = undefined;
    this.#rest();
  }

  #restart(): void {
    this.#stop();
    void this.#ask();
  }
}
