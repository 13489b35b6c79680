// Looks for the small changes that bring a scenario nearest to even, within a fixed count of battles.
import { rateOf, type Rate } from '../playtest/figures';
import { shareOut, type Hand, type Playtest } from '../playtest/playtest';
import { addTallies, emptyTally, type Tally } from '../playtest/tally';
import type { Scenario } from '../rules/schema/scenario';
import { bestOf } from '../util/lists';
import { assertDefined } from '../util/result';
import { laddersFor } from './changes';
import { estimator, type Sample } from './estimate';
import type { Change } from './ladder';

/** `games` is the most battles that may be played in all. */
export interface Balancing extends Playtest {
  subject: { scenario: Scenario };
  /** A finished playtest with the same players and seed, whose battles need not be played again. */
  earlier?: Tally | undefined;
}

/** The work is dealt out in lots, of which there are this many. */
const LOTS = 150;
export const USUAL_GAMES = 24 * LOTS;
export const GAMES_RANGE: [number, number] = [LOTS, 100_000];

/** Lots for the scenario as it stands. It stops at the first total that shows it to be uneven. */
const MEASURING = [4, 12, 32];
/** Ever fewer ladders stay in. In each try, a ladder's likeliest rung plays some lots. */
const ROUNDS = [
  { ladders: 6, tries: 3, lots: 1 },
  { ladders: 4, tries: 3, lots: 2 },
];
/** Lots on fresh seeds for each finalist, and then at a time for whichever leads. */
const CONFIRMING = { first: 16, further: 8 };
const OFFERED = 3;

/** A share is even if it is within this of a half. */
export const EVEN = 0.05;
/** If the best finalist is further from a half than this, another rung is worth confirming. */
const CLOSE = 0.03;
/** A change of a kind that is already chosen must be this much nearer to even to be chosen too. */
const SAME_KIND = 0.08;
/** A change that adds this share of draws has spoilt the game rather than evened it. */
const MORE_DRAWS = 0.25;
/** With a smaller share of its battles decided, a scenario has no side that is behind. */
const FEWEST_DECIDED = 0.1;

export interface Measurement {
  games: number;
  decided: number;
  /** The first side's share of the decided battles. */
  rate: Rate;
}

/** It is measured on seeds that played no part in finding it. */
export interface Suggestion extends Measurement {
  change: Change;
}

export interface Advice {
  /** `evened` if the best suggestion is even, `nearer` if it only helps, `stuck` if nothing does. */
  outcome: 'even' | 'drawn' | 'evened' | 'nearer' | 'stuck';
  asItStands: Measurement;
  /** Nearest to even first. */
  suggestions: Suggestion[];
  games: number;
}

export interface SearchProgress {
  stage: 'measuring' | 'searching' | 'confirming';
  played: number;
  /** What is being played, unless it is the scenario as it stands. */
  change: Change | null;
}

/** A change, with its battles so far. The scenario as it stands has no change. */
interface Trial<Tried extends Change | null = Change> {
  change: Tried;
  searched: Tally;
  fresh: Tally;
}

interface Candidate {
  trial: Trial;
  /** How far from a half its share is, or is likely to be. */
  miss: number;
}

function trialOf<Tried extends Change | null>(change: Tried): Trial<Tried> {
  return { change, searched: emptyTally(), fresh: emptyTally() };
}

function winsIn({ counts: { results } }: Tally): Sample['wins'] {
  return [results.won0 ?? 0, results.won1 ?? 0];
}

function measurementOf(tally: Tally): Measurement {
  const [first, second] = winsIn(tally);
  const decided = first + second;
  return { games: tally.counts.games, decided, rate: rateOf(first, decided) };
}

function drawShare({ counts: { games, results } }: Tally): number {
  return games > 0 ? (results.drawn ?? 0) / games : 0;
}

function missOf(share: number): number {
  // Rounded, so that exactly 55% is as even as exactly 45%.
  return Number(Math.abs(share - 0.5).toFixed(9));
}

/** The nearest to even, of different kinds unless that would cost much. */
function variedBest<T extends Candidate>(candidates: readonly T[], wanted: number): T[] {
  const chosen: T[] = [];
  const cost = ({ trial, miss }: T): number =>
    miss + SAME_KIND * chosen.filter((one) => one.trial.change.kind === trial.change.kind).length;
  for (let place = 0; place < wanted; place++) {
    const left = candidates.filter((one) => !chosen.includes(one));
    const next = bestOf(left, (one) => -cost(one));
    if (next) chosen.push(next);
  }
  return chosen;
}

class Search {
  readonly #usual = trialOf(null);
  readonly #lot: number;
  #stage: SearchProgress['stage'] = 'measuring';
  #played = 0;

  constructor(
    private readonly job: Balancing,
    private readonly hands: readonly Hand[],
    private readonly onProgress?: (progress: SearchProgress) => void,
  ) {
    this.#lot = Math.floor(job.games / LOTS);
    if (job.earlier) this.#usual.searched = job.earlier;
  }

  async run(): Promise<Advice> {
    const asItStands = await this.#measure();
    const { games, decided, rate } = asItStands;
    const advice = (outcome: Advice['outcome'], suggestions: Suggestion[] = []): Advice => ({
      outcome,
      asItStands,
      suggestions,
      games: this.#played,
    });
    if (decided < FEWEST_DECIDED * games) return advice('drawn');
    if (missOf(rate.share) <= EVEN) return advice('even');

    const longest = Math.max(...Object.keys(this.#usual.searched.counts.turns).map(Number));
    const ladders = laddersFor(this.job.subject.scenario, rate.share < 0.5 ? 0 : 1, longest).map(
      (ladder) => ladder.map((change) => trialOf(change)),
    );
    await this.#narrow(ladders);
    await this.#confirm(ladders, missOf(rate.share));

    // A change that is not even must at least be surely better than none.
    const helpful = this.#confirmed(ladders).filter(({ trial, miss }) => {
      const { low, high } = measurementOf(trial.fresh).rate;
      return miss <= EVEN || (miss < missOf(rate.share) && (rate.share < low || rate.share > high));
    });
    const best = variedBest(helpful, OFFERED).sort((a, b) => a.miss - b.miss);
    if (!best[0]) return advice('stuck');
    return advice(
      best[0].miss <= EVEN ? 'evened' : 'nearer',
      best.map(({ trial }) => ({ change: trial.change, ...measurementOf(trial.fresh) })),
    );
  }

  /** Every trial takes the same seeds in the same order, and fresh ones lie beyond any search's reach. */
  async #play(
    trial: Trial<Change | null>,
    seeds: 'searched' | 'fresh',
    lots: number,
  ): Promise<void> {
    const { change } = trial;
    const skipped = trial[seeds].counts.games + (seeds === 'fresh' ? this.job.games : 0);
    const hands = this.hands.map(
      (hand): Hand =>
        ({ first, last }) =>
          hand({
            first: first + skipped,
            last: last + skipped,
            ...(change && { variation: change.variation }),
          }),
    );
    const games = lots * this.#lot;
    const tally = await shareOut({ ...this.job, games }, hands, ({ counts }) =>
      this.onProgress?.({ stage: this.#stage, played: this.#played + counts.games, change }),
    );
    trial[seeds] = addTallies(trial[seeds], tally);
    this.#played += games;
  }

  async #measure(): Promise<Measurement> {
    for (const lots of MEASURING) {
      const wanting = lots - Math.floor(this.#usual.searched.counts.games / this.#lot);
      if (wanting > 0) await this.#play(this.#usual, 'searched', wanting);
      const { low, high } = measurementOf(this.#usual.searched).rate;
      if (high < 0.5 - EVEN || low > 0.5 + EVEN) break;
    }
    return measurementOf(this.#usual.searched);
  }

  #isSpoilt(tally: Tally): boolean {
    const draws = drawShare(tally);
    return draws === 1 || draws > drawShare(this.#usual.searched) + MORE_DRAWS;
  }

  /** Each rung of a ladder, by what all its battles so far suggest. */
  #estimated(ladder: readonly Trial[]): Candidate[] {
    const rungs = ladder.map((trial) => ({ trial, all: addTallies(trial.searched, trial.fresh) }));
    const shareAt = estimator([
      { size: 0, wins: winsIn(this.#usual.searched) },
      ...rungs.map(({ trial, all }) => ({ size: trial.change.size, wins: winsIn(all) })),
    ]);
    return rungs
      .filter(({ all }) => !this.#isSpoilt(all))
      .map(({ trial }) => ({ trial, miss: missOf(shareAt(trial.change.size)) }));
  }

  #likeliest(ladder: readonly Trial[]): Candidate | undefined {
    return bestOf(this.#estimated(ladder), ({ miss }) => -miss);
  }

  /** The top rung shows how far a ladder can reach. Then the best ladders home in on even. */
  async #narrow(ladders: Trial[][]): Promise<void> {
    this.#stage = 'searching';
    for (const ladder of ladders)
      await this.#play(assertDefined(ladder.at(-1), 'a rung'), 'searched', 1);
    for (const { ladders: kept, tries, lots } of ROUNDS) {
      const entrants = ladders.flatMap((ladder) => {
        const best = this.#likeliest(ladder);
        return best ? [{ ...best, ladder }] : [];
      });
      for (const { ladder } of variedBest(entrants, kept)) {
        for (let tried = 0; tried < tries; tried++) {
          const best = this.#likeliest(ladder);
          if (best) await this.#play(best.trial, 'searched', lots);
        }
      }
    }
  }

  /** Those that have played on fresh seeds, by those battles alone. */
  #confirmed(ladders: Trial[][]): Candidate[] {
    return ladders
      .flat()
      .filter(({ fresh }) => fresh.counts.games > 0 && !this.#isSpoilt(fresh))
      .map((trial) => ({ trial, miss: missOf(measurementOf(trial.fresh).rate.share) }));
  }

  /** Plays the finalists on fresh seeds, and spends what is left on making sure of the best. */
  async #confirm(ladders: Trial[][], usualMiss: number): Promise<void> {
    this.#stage = 'confirming';
    const hopeful = (): Candidate[] =>
      ladders
        .flatMap((ladder) => this.#estimated(ladder))
        .filter(({ miss }) => miss < usualMiss - CLOSE);
    for (const { trial } of variedBest(hopeful(), OFFERED))
      await this.#play(trial, 'fresh', CONFIRMING.first);

    for (;;) {
      const lotsLeft = LOTS - this.#played / this.#lot;
      const leader = bestOf(this.#confirmed(ladders), ({ miss }) => -miss);
      if (!leader || lotsLeft <= 0) return;
      const { low, high } = measurementOf(leader.trial.fresh).rate;
      if (low >= 0.5 - EVEN && high <= 0.5 + EVEN) return;
      const untried = hopeful().filter(({ trial }) => trial.fresh.counts.games === 0);
      const rival = bestOf(untried, ({ miss }) => -miss);
      const isWorthATry = rival && leader.miss > CLOSE && rival.miss < leader.miss;
      if (isWorthATry && lotsLeft >= CONFIRMING.first)
        await this.#play(rival.trial, 'fresh', CONFIRMING.first);
      else if (high < 0.5 - EVEN || low > 0.5 + EVEN) return;
      else await this.#play(leader.trial, 'fresh', Math.min(lotsLeft, CONFIRMING.further));
    }
  }
}

/** The advice is the same for any number of hands. Each must already know the job. */
export function evenItUp(
  job: Balancing,
  hands: readonly Hand[],
  onProgress?: (progress: SearchProgress) => void,
): Promise<Advice> {
  return new Search(job, hands, onProgress).run();
}
