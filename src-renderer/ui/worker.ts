import { type Remote, wrap } from 'comlink';

/** A worker could not be loaded, or died. The page's own state is untouched. */
export class WorkerFailure extends Error {}

/** A worker whose failure rejects what was asked of it, where Comlink alone would wait for ever. */
export class WorkerLink<Api> {
  readonly #api: Remote<Api>;
  readonly #failure: Promise<never>;

  /** `job` names the work in a sentence, such as "Working out the odds". */
  constructor(
    private readonly worker: Worker,
    job: string,
  ) {
    this.#api = wrap<Api>(worker);
    this.#failure = new Promise((_resolve, reject) => {
      worker.onerror = (event) => {
        // Otherwise the page would hear of it as a fault of its own.
        event.preventDefault();
        reject(new WorkerFailure(`${job} failed: ${event.message || 'its code did not load'}.`));
      };
    });
    // A failure between questions is reported by the next one.
    this.#failure.catch(() => undefined);
  }

  /** Never settles once the worker is dismissed. */
  ask<T>(question: (api: Remote<Api>) => Promise<T>): Promise<T> {
    return Promise.race([this.#failure, question(this.#api)]);
  }

  dismiss(): void {
    this.worker.terminate();
  }
}
