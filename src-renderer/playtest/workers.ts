import { type Hand, type Playtest, handsWanted } from '#shared/playtest/playtest';
import { WorkerLink } from '../ui/worker';
import type { PlaytestJobs } from './playtest.worker';
import PlaytestWorker from './playtest.worker?worker';

/** Lends workers that play battles. If they are dismissed, the work's promise never settles. */
export class PlaytestWorkers {
  #workers: WorkerLink<PlaytestJobs>[] = [];

  async lend<T>(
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

  /** A hand on each core, which knows the playtest. */
  lendHands<T>(playtest: Playtest, work: (hands: Hand[]) => Promise<T>): Promise<T> {
    return this.lend(handsWanted(playtest, navigator.hardwareConcurrency), async (workers) => {
      await Promise.all(workers.map((worker) => worker.ask((jobs) => jobs.brief(playtest))));
      return work(
        workers.map(
          (worker): Hand =>
            (batch) =>
              worker.ask((jobs) => jobs.play(batch)),
        ),
      );
    });
  }

  dismiss(): void {
    for (const worker of this.#workers) worker.dismiss();
    this.#workers = [];
  }
}
