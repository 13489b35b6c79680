import { type Remote, wrap } from 'comlink';
import type { Battle } from '#shared/battle/history';
import { type Figures, figuresOf } from '#shared/opponent/playtest/figures';
import type { Playtest } from '#shared/opponent/playtest/playtest';
import { type Hand, handsWanted, shareOut } from '#shared/opponent/playtest/shareOut';
import { type Tally, emptyTally } from '#shared/opponent/playtest/tally';
import { known } from '#shared/result';
import type { PlaytestJobs } from './playtest.worker';
import PlaytestWorker from './playtest.worker?worker';

/** One playtest in the window's workers, and what it has found so far. */
export class Run {
  tally = $state.raw<Tally>(emptyTally());
  running = $state(false);
  /** `null` until there is something to go by. */
  secondsLeft = $state<number | null>(null);
  readonly figures: Figures | null;
  #workers: Worker[] = [];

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
      await this.#withWorkers(count, (remotes) => {
        const hands = remotes.map((remote): Hand => {
          void remote.brief(playtest);
          return (batch) => remote.play(batch);
        });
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
    for (const worker of this.#workers) worker.terminate();
    this.#workers = [];
    this.running = false;
  }

  replay(game: number): Promise<Battle> {
    return this.#withWorkers(1, ([remote]) =>
      known(remote, 'a worker').replay(this.playtest, game),
    );
  }

  /** Never settles if it is cancelled, so nothing that waits on it goes on. */
  async #withWorkers<T>(
    count: number,
    work: (remotes: Remote<PlaytestJobs>[]) => Promise<T>,
  ): Promise<T> {
    const workers = Array.from({ length: count }, () => new PlaytestWorker());
    this.#workers.push(...workers);
    const failure = new Promise<never>((_resolve, reject) => {
      for (const worker of workers) {
        worker.onerror = () => reject(new Error('A playtest’s worker could not be started.'));
      }
    });
    try {
      return await Promise.race([work(workers.map((one) => wrap<PlaytestJobs>(one))), failure]);
    } finally {
      for (const worker of workers) worker.terminate();
    }
  }
}
