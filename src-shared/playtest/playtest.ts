import { setUp } from '../battle/engine/setUp';
import type { Battle } from '../battle/history/history';
import type { LogEntry } from '../battle/state/entry';
import type { EventOf } from '../battle/state/events';
import { placementOf } from '../battle/state/units';
import { isDice } from '../dice/roll';
import { quickBattle } from '../generate/quickBattle';
import type { GridName } from '../grid/square';
import { playerFor, type Contender } from '../opponent/players';
import type { Ruleset } from '../rules/schema/ruleset';
import type { Scenario } from '../rules/schema/scenario';
import type { Seat } from '../rules/schema/seat';
import { ATTACK_RULES } from '../rules/schema/unitType';
import { rulesInForce } from '../rules/specialRules';
import { memoize, recentValues, type Recent } from '../util/memoize';
import { assertDefined, unwrap } from '../util/result';
import { endingKey } from './endings';
import { playBattle, type Match } from './playBattle';
import { addTallies, emptyTally, type Tally, type UnitCounts } from './tally';

export const MOST_GAMES = 1_000_000;

/** A scenario is played as it stands. A ruleset is played in a new quick battle each time, on squares unless it says. */
export type PlaytestSubject =
  | { scenario: Scenario }
  | { ruleset: Ruleset; grid?: GridName | undefined };

export function rulesOf(subject: PlaytestSubject): Ruleset {
  return 'scenario' in subject ? rulesInForce(subject.scenario) : subject.ruleset;
}

/** All that decides a run, as data that a worker can be sent. A ruleset must allow quick battles. */
export interface Playtest {
  subject: PlaytestSubject;
  players: [Contender, Contender];
  games: number;
  seed: number;
}

/** Games count from 1. The stride keeps runs from neighbouring seeds from sharing battles. */
export function seedOfGame(seed: number, game: number): number {
  return (seed % 2 ** 52) + (game - 1) * 1_000_003;
}

/** The same seed always gives the same match. */
export function matchOf(
  subject: PlaytestSubject,
  players: Playtest['players'],
  seed: number,
): Match {
  const seat = (contender: Contender): Seat => ({ ...contender, secret: false, seed });
  return {
    scenario:
      'scenario' in subject
        ? subject.scenario
        : unwrap(quickBattle(subject.ruleset, seed, subject.grid)),
    seed,
    players: [playerFor(players[0]), playerFor(players[1])],
    seats: [seat(players[0]), seat(players[1])],
  };
}

function tallyGame({ subject, players, seed }: Playtest, game: number): Tally {
  const match = matchOf(subject, players, seedOfGame(seed, game));
  // A blank base has one id in the battle and another in its scenario.
  const placements = new Map(Object.entries(setUp(match.scenario, 0).units));
  const { counts } = emptyTally();
  let rolls = 0;

  function countsOf(id: string): UnitCounts {
    const unit = assertDefined(placements.get(id), id);
    const key = 'scenario' in subject ? placementOf(unit) : unit.type;
    return (counts.units[key] ??= { fielded: 0, startSp: 0, lost: 0, inflicted: 0, destroyed: 0 });
  }

  /** A loss is put down to the blow that was likeliest to cause it. */
  function blame(strikes: EventOf<'struck'>[], { unit, sp }: EventOf<'spLost'>): void {
    const [cause] = strikes
      .flatMap(({ attack, striker, target }) => [
        { attack, victim: target, culprit: striker.unit },
        { attack, victim: striker, culprit: target.unit },
      ])
      .filter(({ victim }) => victim.unit === unit)
      .sort((a, b) => b.victim.expectedLoss - a.victim.expectedLoss);
    if (!cause) return;
    const use = ATTACK_RULES[cause.attack].use;
    counts.spLost[use] = (counts.spLost[use] ?? 0) + sp;
    const friendly = placements.get(cause.culprit ?? '')?.side === placements.get(unit)?.side;
    if (cause.culprit !== null && !friendly) countsOf(cause.culprit).inflicted += sp;
  }

  // A loss that waits on a choice comes in a later entry than its blow.
  let strikes: EventOf<'struck'>[] = [];

  function watch(entry: LogEntry): void {
    rolls += entry.rolls.filter(isDice).length;
    for (const event of entry.events) {
      if (event.type === 'struck') strikes.push(event);
      else if (event.type === 'spLost') blame(strikes, event);
      else if (event.type === 'destroyed' && event.square !== null && 'scenario' in subject) {
        const deaths = counts.deaths[assertDefined(placements.get(event.unit), event.unit).side];
        deaths[event.square] = (deaths[event.square] ?? 0) + 1;
      }
    }
    if (!entry.pending) strikes = [];
  }

  const quiet = [playerFor(players[0], false), playerFor(players[1], false)] as const;
  const { verdict, state, combats } = playBattle({ ...match, players: quiet, watch });
  for (const unit of Object.values(state.units).filter(({ dummy }) => !dummy)) {
    const own = countsOf(unit.id);
    own.fielded++;
    own.startSp += unit.startSp;
    own.lost += unit.startSp - unit.sp;
    own.destroyed += Number(unit.sp === 0);
  }
  const result = verdict.winner === null ? 'drawn' : `won${verdict.winner}`;
  const outcome = { results: { [result]: 1 }, endings: { [endingKey(verdict)]: { [result]: 1 } } };
  const lengths = { turns: { [state.turn]: 1 }, rolls: { [rolls]: 1 } };
  return {
    counts: { ...counts, games: 1, combats, ...outcome, ...lengths },
    examples: {
      [result]: { game, rank: 0 },
      shortest: { game, rank: rolls },
      longest: { game, rank: -rolls },
    },
  };
}

/** Parts of a scenario, to be played in place of its own. */
export type Variation = Partial<Pick<Scenario, 'units' | 'objectives' | 'turnLimit'>>;

/** Games `first` to `last` of a playtest. */
export interface Batch {
  first: number;
  last: number;
  variation?: Variation;
}

/** The same variation must be the same object in each batch, or the odds remembered for it are lost. */
const variantsOf = memoize<Scenario, Recent<Scenario>>(() => recentValues(8));

function varied(playtest: Playtest, variation: Variation | undefined): Playtest {
  if (!variation || !('scenario' in playtest.subject)) return playtest;
  const usual = playtest.subject.scenario;
  const scenario = variantsOf(usual)(JSON.stringify(variation), () => ({ ...usual, ...variation }));
  return { ...playtest, subject: { scenario } };
}

export function playBatch(usual: Playtest, { first, last, variation }: Batch): Tally {
  const playtest = varied(usual, variation);
  let tally = emptyTally();
  for (let game = first; game <= last; game++) tally = addTallies(tally, tallyGame(playtest, game));
  return tally;
}

/** One game of a playtest played again, this time with its log. */
export function replayGame({ subject, players, seed }: Playtest, game: number): Battle {
  const match = matchOf(subject, players, seedOfGame(seed, game));
  return assertDefined(playBattle({ ...match, keepLog: true }).battle, 'the log');
}

/** Plays a batch somewhere else, as in a worker. */
export type Hand = (batch: Batch) => Promise<Tally>;

/** Small enough that progress moves about every second, and that no hand is left idle for long. */
function batchSize({ subject }: Playtest): number {
  const units = 'scenario' in subject ? subject.scenario.units.length : 16;
  return Math.ceil(64 / units);
}

/** More hands than this would have nothing to do. */
export function handsWanted(playtest: Playtest, cores: number): number {
  return Math.max(1, Math.min(cores, Math.ceil(playtest.games / batchSize(playtest))));
}

/** Gives each hand the next batch as it falls idle. The tally is the same for any number of them. */
export async function shareOut(
  playtest: Playtest,
  hands: readonly Hand[],
  onProgress?: (soFar: Tally) => void,
): Promise<Tally> {
  const size = batchSize(playtest);
  let tally = emptyTally();
  let next = 1;
  await Promise.all(
    hands.map(async (hand) => {
      while (next <= playtest.games) {
        const first = next;
        next += size;
        const more = await hand({ first, last: Math.min(first + size - 1, playtest.games) });
        tally = addTallies(tally, more);
        onProgress?.(tally);
      }
    }),
  );
  return tally;
}
