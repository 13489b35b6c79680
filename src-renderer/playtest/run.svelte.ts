import { type Advice, type SearchProgress, evenItUp } from '#shared/balance/evenItUp';
import type { Battle } from '#shared/battle/history/history';
import { type Figures, figuresOf } from '#shared/playtest/figures';
import { paceFrom } from '#shared/playtest/pace';
import { type Playtest, shareOut } from '#shared/playtest/playtest';
import { type Tally, emptyTally } from '#shared/playtest/tally';
import { assertDefined } from '#shared/util/result';
import { PlaytestWorkers } from './workers';

/** One playtest in the window's workers, what it has found so far, and any search to even it up. */
export class PlaytestRun {
  tally = $state.raw<Tally>(emptyTally());
  running = $state(false);
  /** How long a battle has lately taken, with all cores at work. `null` until one has finished. */
  secondsEach = $state<number | null>(null);
  /** How far a search has got, of the most `games` that it may play. `null` unless one is running. */
  search = $state.raw<(SearchProgress & { games: number }) | null>(null);
  advice = $state.raw<Advice | null>(null);
  readonly figures: Figures | null;
  readonly #workers = new PlaytestWorkers();

  constructor(readonly playtest: Playtest) {
    this.figures = $derived(this.played > 0 ? figuresOf(playtest.subject, this.tally) : null);
  }

  get played(): number {
    return this.tally.counts.games;
  }

  async start(): Promise<void> {
    const pace = paceFrom(performance.now());
    this.running = true;
    try {
      await this.#workers.lendHands(this.playtest, (hands) =>
        shareOut(this.playtest, hands, (tally) => {
          this.tally = tally;
          this.secondsEach = pace(this.played, performance.now());
        }),
      );
    } finally {
      this.running = false;
    }
  }

  /** With the playtest's players and seed. Quick battles have no armies of their own to change. */
  async evenUp(games: number): Promise<void> {
    const { subject } = this.playtest;
    if (!('scenario' in subject)) return;
    // A cancelled playtest has gaps among its battles.
    const earlier = this.played === this.playtest.games ? this.tally : undefined;
    const job = { ...this.playtest, subject, games, earlier };
    const pace = paceFrom(performance.now());
    this.search = { stage: 'measuring', played: 0, change: null, games };
    try {
      this.advice = await this.#workers.lendHands(job, (hands) =>
        evenItUp(job, hands, (progress) => {
          this.search = { ...progress, games };
          const each = pace(progress.played, performance.now());
          // The playtest's pace is the better guide until the search is well under way.
          if (progress.played >= Math.min(this.played, games / 10)) this.secondsEach = each;
        }),
      );
    } finally {
      this.search = null;
    }
  }

  /** The battles that were finished stay on show, and so does earlier advice. */
  cancel(): void {
    this.#workers.dismiss();
    this.running = false;
    this.search = null;
  }

  replay(game: number): Promise<Battle> {
    return this.#workers.lend(1, ([worker]) =>
      assertDefined(worker, 'a worker').ask((jobs) => jobs.replay(this.playtest, game)),
    );
  }
}
