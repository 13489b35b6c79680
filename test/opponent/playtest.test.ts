import { expect, test } from 'vitest';
import { BEST_PLAYER } from '#shared/opponent/players';
import { describeBalance, figuresOf, rateOf } from '#shared/playtest/figures';
import {
  type Hand,
  type Playtest,
  playBatch,
  replayGame,
  shareOut,
} from '#shared/playtest/playtest';
import { emptyTally } from '#shared/playtest/tally';
import { sum } from '#shared/util/lists';
import { histogramColumns } from '../../src-renderer/charts/figures';
import { scenarioNamed, standardRules } from '../support/shipped';
import { contender } from './matches';

const GAMES = 6;
const subject = { scenario: scenarioNamed('river-crossing') };
const players: Playtest['players'] = [BEST_PLAYER, contender('recruit')];
const playtest: Playtest = { subject, players, games: GAMES, seed: 7 };
const tally = playBatch(playtest, { first: 1, last: GAMES });

test('the figures are the same however the battles are shared out', async () => {
  // Each hand has its own copy of the rules, and the first to start is the last to finish.
  const hands = [30, 0].map((ticks): Hand => {
    const copy = structuredClone(playtest);
    return async (batch) => {
      for (let tick = 0; tick < ticks; tick++) await Promise.resolve();
      return playBatch(copy, batch);
    };
  });
  const progress: number[] = [];
  const shared = await shareOut(playtest, hands, ({ counts }) => progress.push(counts.games));
  expect(shared).toEqual(tally);
  expect(progress).toEqual([2, 6]);
});

test('the figures are those of the battles that the playtest replays', () => {
  const battles = Array.from({ length: GAMES }, (_, index) => replayGame(playtest, index + 1));
  const entries = battles.flatMap(({ log }) => log);
  const events = entries.flatMap((entry) => entry.events);
  const figures = figuresOf(subject, tally);
  const won = (side: number) =>
    battles.filter(({ state }) => state.verdict?.winner === side).length;
  const lost = sum(events.map((event) => (event.type === 'spLost' ? event.sp : 0))) / GAMES;
  const rolls = entries.flatMap((entry) => entry.rolls).filter(({ kind }) => kind !== 'lot');

  expect(figures.wins).toEqual([won(0), won(1)]);
  expect(figures.meanTurns).toBeCloseTo(sum(battles.map(({ state }) => state.turn)) / GAMES);
  expect(figures.rolls.mean).toBeCloseTo(rolls.length / GAMES);
  expect(sum(figures.units.map((unit) => unit.lost))).toBeCloseTo(lost);
  expect(sum(figures.attacks.map(({ spLost }) => spLost))).toBeCloseTo(lost);
  expect(
    figures.deaths.flatMap(({ square, counts }) => Array(sum(counts)).fill(square)).sort(),
  ).toEqual(events.flatMap((event) => (event.type === 'destroyed' ? [event.square] : [])).sort());
  expect(tally.examples.won0?.game).toBe(
    1 + battles.findIndex(({ state }) => state.verdict?.winner === 0),
  );
});

test('a ruleset is tested on quick battles, with losses by type', () => {
  const rules = { ...playtest, subject: { ruleset: standardRules() } };
  const figures = figuresOf(rules.subject, playBatch(rules, { first: 1, last: 3 }));
  expect(figures.units).toContainEqual(expect.objectContaining({ name: 'General', side: null }));
  expect(replayGame(rules, 1).state.board).not.toEqual(replayGame(rules, 2).state.board);
});

test('a margin is Wilson’s interval, and never claims certainty', () => {
  expect(rateOf(50, 100)).toEqual({
    share: 0.5,
    low: expect.closeTo(0.4038, 4),
    high: expect.closeTo(0.5962, 4),
  });
  expect(rateOf(0, 10).high).toBeCloseTo(0.2775, 4);
});

test.each([
  [520, 480, /^Fair/],
  [300, 700, /^One-sided: Red won 70%/],
  [590, 410, /^Blue has the edge/],
  [7, 3, /^Too few battles/],
  [0, 0, /^Every battle was drawn/],
])('%i wins to %i is judged no further than its margin allows', (won0, won1, words) => {
  const counts = { ...emptyTally().counts, games: won0 + won1 + 1, results: { won0, won1 } };
  const figures = figuresOf(subject, { counts, examples: {} });
  expect(describeBalance(figures, ['Blue', 'Red'])).toMatch(words);
});

test('a histogram has columns of a round width, and leaves out no battle', () => {
  const shares = [
    { value: 93, probability: 0.125 },
    { value: 99, probability: 0.25 },
    { value: 181, probability: 0.625 },
  ];
  const columns = histogramColumns(shares, 93, 181, 16);
  expect(columns).toHaveLength(10);
  expect([columns[0], columns[1], columns[9]]).toEqual([
    { from: 90, to: 99, probability: 0.375 },
    { from: 100, to: 109, probability: 0 },
    { from: 180, to: 189, probability: 0.625 },
  ]);
});
