import type { Remote } from 'comlink';
import type { WorkerLink } from './worker';

/** How long after the last answer the idle workers are ended, which frees their memory. */
const IDLE_MILLISECONDS = 60_000;

export type Question<Api, Answer> = (api: Remote<Api>) => Promise<Answer>;

/** Starting a worker takes longer than most answers do, so one that has answered is asked again. */
export class WorkerPool<Api> {
  readonly #idle: WorkerLink<Api>[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly spawn: () => WorkerLink<Api>) {}

  /** Each question has a worker to itself. `cancel` ends that worker, and no answer then comes. */
  async ask<Answer>(question: Question<Api, Answer>, cancel?: AbortSignal): Promise<Answer> {
    const worker = this.#idle.pop() ?? this.spawn();
    const dismiss = (): void => worker.dismiss();
    cancel?.addEventListener('abort', dismiss);
    try {
      const answer = await worker.ask(question);
      if (!cancel?.aborted) this.#keep(worker);
      return answer;
    } catch (error) {
      dismiss();
      throw error;
    } finally {
      cancel?.removeEventListener('abort', dismiss);
    }
  }

  #keep(worker: WorkerLink<Api>): void {
    this.#idle.push(worker);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      for (const idle of this.#idle.splice(0)) idle.dismiss();
    }, IDLE_MILLISECONDS);
  }
}
