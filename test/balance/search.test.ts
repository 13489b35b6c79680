import {
  evenItUp,
  USUAL_GAMES,
  type Balancing,
  type SearchProgress,
} from '#shared/balance/evenItUp';
import { changedScenario } from '#shared/balance/ladder';
import { describeAdvice } from '#shared/balance/words';
import { seededChance } from '#shared/dice/generator';
import { BEST_PLAYER } from '#shared/opponent/players';
import { paceFrom } from '#shared/playtest/pace';
import type { Batch, Hand } from '#shared/playtest/playtest';
import { emptyTally } from '#shared/playtest/tally';
import type { Scenario } from '#shared/rules/schema/scenario';
import { sum } from '#shared/util/lists';
import { expect, test } from 'vitest';
import { lines } from './lines';

/** The first side's chance in a decided battle, and the chance of a draw. */
type Truth = (scenario: Scenario) => { share: number; draws?: number };

/** Each SP is worth about 4 points near even, and a late unit counts for less. */
const byStrength: Truth = ({ units }) => {
  const lead = sum(
    units.map(
      ({ side, sp = 6, arrives }) => (side === 0 ? sp : -sp) * 0.85 ** (Number(arrives ?? 1) - 1),
    ),
  );
  return { share: 1 / (1 + Math.exp(-0.16 * lead)) };
};

/** Draws each result by lot, in place of a battle. A change alters the luck, as it would in play. */
function handFor({ subject, seed }: Balancing, truth: Truth, seen: Batch[] = []): Hand {
  return async (batch) => {
    seen.push(batch);
    const scenario = { ...subject.scenario, ...batch.variation };
    const { share, draws = 0.05 } = truth(scenario);
    const chance = seededChance(seed * 1e5 + batch.first, Math.round(share * 1e6));
    const tally = emptyTally();
    const { counts } = tally;
    for (let game = batch.first; game <= batch.last; game++) {
      const happens = (likelihood: number) => chance.die(1000) <= 1000 * likelihood;
      const result = happens(draws) ? 'drawn' : happens(share) ? 'won0' : 'won1';
      counts.results[result] = (counts.results[result] ?? 0) + 1;
      counts.turns[scenario.turnLimit] = ++counts.games;
    }
    return tally;
  };
}

function jobOf(scenario: Scenario, seed = 1): Balancing {
  return { subject: { scenario }, players: [BEST_PLAYER, BEST_PLAYER], games: USUAL_GAMES, seed };
}

function advise(scenario: Scenario, truth: Truth, seed = 1) {
  const job = jobOf(scenario, seed);
  return evenItUp(job, [handFor(job, truth)]);
}

test.each([
  [6, 8],
  [8, 6],
  [7, 8],
])('%i units against %i are truly evened, by three kinds of change', async (blue, red) => {
  const scenario = lines(blue, red);
  for (let seed = 1; seed <= 2; seed++) {
    const { outcome, suggestions, games } = await advise(scenario, byStrength, seed);
    const truths = suggestions.map(
      ({ change }) => byStrength(changedScenario(scenario, change)).share,
    );
    const misses = suggestions.map(({ rate }) => Math.abs(rate.share - 0.5));
    expect(outcome).toBe('evened');
    expect(Math.abs(truths[0]! - 0.5)).toBeLessThan(0.05);
    expect(new Set(suggestions.map(({ change }) => change.kind)).size).toBe(3);
    expect(misses).toEqual(misses.toSorted((a, b) => a - b));
    expect(games).toBeLessThanOrEqual(USUAL_GAMES);
  }
});

test('shares come from seeds that the search never played, and progress counts every battle', async () => {
  const job = jobOf(lines(6, 8));
  const [batches, steps]: [Batch[], SearchProgress[]] = [[], []];
  const advice = await evenItUp(job, [handFor(job, byStrength, batches)], (step) =>
    steps.push(step),
  );
  const isFresh = (_: Batch, at: number) => steps[at]?.stage === 'confirming';
  const searched = batches.filter((batch, at) => !isFresh(batch, at));
  const fresh = batches.filter(isFresh);
  expect(Math.min(...fresh.map(({ first }) => first))).toBeGreaterThan(
    Math.max(...searched.map(({ last }) => last)),
  );
  for (const { change, games } of advice.suggestions) {
    const own = fresh.filter(({ variation }) => variation === change.variation);
    expect(sum(own.map(({ first, last }) => last - first + 1))).toBe(games);
    expect(new Set(own.map(({ first }) => first)).size).toBe(own.length);
  }
  expect(steps.at(-1)?.played).toBe(advice.games);
});

test('the advice is the same for any number of hands, however slow', async () => {
  const job = jobOf(lines(6, 8));
  const hand = handFor(job, byStrength);
  const slow: Hand = async (batch) => {
    for (let tick = 0; tick < 9; tick++) await Promise.resolve();
    return hand(batch);
  };
  expect(await evenItUp(job, [slow, hand, hand])).toEqual(await evenItUp(job, [hand]));
});

test.each([
  ['even', { share: 0.5 }, /^It looks even already: Blue won \d+%/],
  ['drawn', { share: 0.5, draws: 1 }, /^768 of 768 battles were drawn/],
  ['stuck', { share: 0 }, /^Blue won 0%.*no small change/],
])('it stops early, with nothing to offer, when %s', async (outcome, truth, words) => {
  const scenario = lines(4, 4);
  const advice = await advise(scenario, () => truth);
  expect(advice).toMatchObject({ outcome, suggestions: [] });
  expect(advice.games).toBeLessThan(USUAL_GAMES / 2);
  expect(describeAdvice(advice, scenario)).toMatch(words);
});

test('the battles of an earlier playtest are counted, and not played again', async () => {
  const job = jobOf(lines(4, 4));
  const batches: Batch[] = [];
  const hand = handFor(job, () => ({ share: 0.5 }), batches);
  const earlier = await hand({ first: 1, last: 200 });
  const { asItStands, games } = await evenItUp({ ...job, earlier }, [hand]);
  expect(asItStands.games).toBe(200 + games);
  expect(batches[1]?.first).toBe(201);
});

test('the pace of a run leaves out its slow start', () => {
  const pace = paceFrom(0);
  expect(pace(4, 4000)).toBe(1);
  const later = [16, 32, 48].map((played) => pace(played, 4000 + 10 * played));
  expect(later.at(-1)).toBeCloseTo(0.01);
});

test('where no small change is enough, it offers the nearest and says so', async () => {
  const { outcome, suggestions } = await advise(lines(3, 8), byStrength);
  expect(outcome).toBe('nearer');
  expect(suggestions[0]?.rate.share).toBeGreaterThan(0.05);
});

test('it finds the one turn limit that matters, but not one that only makes draws', async () => {
  const byTime =
    (draws: number): Truth =>
    ({ turnLimit }) =>
      turnLimit === 7 ? { share: 0.5, draws } : { share: turnLimit < 7 ? 0.8 : 0.2 };
  const found = await advise(lines(4, 4), byTime(0));
  expect(found.suggestions[0]?.change.text).toBe('Play 7 turns instead of 10.');
  expect((await advise(lines(4, 4), byTime(0.7))).outcome).not.toBe('evened');
});
