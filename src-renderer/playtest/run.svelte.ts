import type { Battle } from '#shared/battle/history/history';
import { type Figures, figuresOf } from '#shared/playtest/figures';
import { type Hand, type Playtest, handsWanted, shareOut } from '#shared/playtest/playtest';
import { type Tally, emptyTally } from '#shared/playtest/tally';
import { assertDefined } from '#shared/util/result';
import { WorkerLink } from '../ui/worker';
import type { PlaytestJobs } from './playtest.worker';
import PlaytestWorker from './playtest.worker?worker';

/** One playtest in the window's workers, and what it has found so far. */
export class PlaytestRun {
  tally = $state.raw<Tally>(emptyTally());
  running = $state(false);
  /** `null` until a battle has finished. */
  secondsLeft = $state<number | null>(null);
  readonly figures: Figures | null;
  #workers: WorkerLink<PlaytestJobs>[] = [];

  constructor(readonly playtest: Playtest) {
    this.figures = $derived(this.played > 0 ? figuresOf(playtest.subject, this.tally) : null);
  }

  get played(): number {
    return this.tally.counts.games;
  }

  async start(): Promise<void> {
    const { playtest } = this;
    const began = performance.now();
    const count = handsWanted(playtest, navigator.hardwareConcurrency);
    this.running = true;
    try {
      await this.#withWorkers(count, async (workers) => {
        await Promise.all(workers.map((worker) => worker.ask((jobs) => jobs.brief(playtest))));
        const hands = workers.map(
          (worker): Hand =>
            (batch) =>
              worker.ask((jobs) => jobs.play(batch)),
        );
        return shareOut(playtest, hands, (tally) => {
          this.tally = tally;
          const each = (performance.now() - began) / 1000 / this.played;
          this.secondsLeft = each * (playtest.games - this.played);
        });
      });
    } finally {
      this.running = false;
    }
  }

  /** The battles that were finished stay on show. */
  cancel(): void {
    for (const worker of this.#workers) worker.dismiss();
    this.#workers = [];
    this.running = false;
  }

  replay(game: number): Promise<Battle> {
    return this.#withWorkers(1, ([worker]) =>
      assertDefined(worker, 'a worker').ask((jobs) => jobs.replay(this.playtest, game)),
    );
  }

  /** If it is cancelled the promise never settles, so the code that awaits it does not run. */
  async #withWorkers<T>(
    count: number,
    work: (workers: WorkerLink<PlaytestJobs>[]) => Promise<T>,
  ): Promise<T> {
    const workers = Array.from(
      { length: count },
      () => new WorkerLink<PlaytestJobs>(new PlaytestWorker(), 'The playtest'),
    );
    this.#workers.push(...workers);
    try {
      return await work(workers);
    } finally {
      for (const worker of workers) worker.dismiss();
    }
  }
}
