import { type Remote, wrap } from 'comlink';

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
  readonly #spawn: () => Worker;
  #worker: { native: Worker; api: Remote<Api> } | undefined;
  #latest: ((api: Remote<Api>) => Promise<Answer>) | null = null;
  #busy = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(spawn: () => Worker, question: () => ((api: Remote<Api>) => Promise<Answer>) | null) {
    this.#spawn = spawn;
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
    if (!this.#worker) {
      const native = this.#spawn();
      this.#worker = { native, api: wrap<Api>(native) };
    }
    this.#busy = true;
    try {
      this.answer = await asked(this.#worker.api);
    } finally {
      this.#rest();
    }
    if (asked === this.#latest) this.stale = false;
    else await this.#ask();
  }

  #rest(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#busy = false;
  }

  #stop(): void {
    this.#worker?.native.terminate();
    this.#worker = undefined;
    this.#rest();
  }

  #restart(): void {
    this.#stop();
    void this.#ask();
  }
}
