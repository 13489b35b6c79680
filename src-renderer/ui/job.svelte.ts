import type { Question, WorkerPool } from './workerPool';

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
  /** The last question got no answer. The next is put to another worker. */
  failed = $state(false);
  #latest: Question<Api, Answer> | null = null;
  /** Cancels the question that a worker is on, if one is. */
  #asking: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly workers: WorkerPool<Api>,
    question: () => Question<Api, Answer> | null,
  ) {
    $effect(() => {
      this.#latest = question();
      this.stale = true;
      if (!this.#asking) void this.#ask();
      else this.#timer ??= setTimeout(() => this.#restart(), PATIENCE_MILLISECONDS);
    });
    $effect(() => () => this.#stop());
  }

  async #ask(): Promise<void> {
    const asked = this.#latest;
    if (!asked) return;
    this.#asking = new AbortController();
    try {
      this.answer = await this.workers.ask(asked, this.#asking.signal);
    } catch (error) {
      this.#rest();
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
    this.#asking = undefined;
  }

  #stop(): void {
    this.#asking?.abort();
    this.#rest();
  }

  #restart(): void {
    this.#stop();
    void this.#ask();
  }
}
