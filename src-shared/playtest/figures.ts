import type { Square } from '../grid/square';
import { SIDES, type Side } from '../rules/schema/side';
import { TABLE_USES, type TableUse } from '../rules/schema/unitType';
import { sum } from '../util/lists';
import { endingsOf, type Ending } from './endings';
import { rulesOf, type PlaytestSubject } from './playtest';
import type { Example, Tally } from './tally';

/** A share of some battles, with its 95% interval. */
export interface Rate {
  share: number;
  low: number;
  high: number;
}

/** Nine battles in ten lie from `low` to `high`. */
export interface LikelyRange {
  mean: number;
  low: number;
  high: number;
  /** Each length that occurred, shortest first, with its number of battles. */
  counts: [number, number][];
}

/** Averages for each time that the unit, or one of the type, took the field. */
export interface UnitFigures {
  id: string;
  name: string;
  /** `null` for a type, which fights on both sides. */
  side: Side | null;
  startSp: number;
  lost: number;
  inflicted: number;
  destroyed: number;
}

export interface Figures {
  games: number;
  wins: [number, number];
  draws: number;
  meanTurns: number;
  rates: { wins: [Rate, Rate]; draws: Rate; broken: Rate };
  /** The first side's share of the battles that were not drawn. */
  decided: Rate;
  endings: Ending[];
  turns: LikelyRange;
  rolls: LikelyRange;
  /** Averages for one battle. */
  attacks: { kind: TableUse; combats: number; spLost: number }[];
  units: UnitFigures[];
  /** Units destroyed in all the battles, by side. The worst square is first. */
  deaths: { square: Square; counts: [number, number] }[];
}

const Z = 1.96;

/** Wilson's interval, which unlike the usual one still holds near 0 and 100%. */
export function rateOf(count: number, of: number): Rate {
  if (of === 0) return { share: 0, low: 0, high: 1 };
  const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
  const half = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
  return { share: count / of, low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
}

function spreadOf(byLength: Tally['counts']['turns'], games: number): LikelyRange {
  const counts = Object.entries(byLength)
    .map(([length, count = 0]): [number, number] => [Number(length), count])
    .sort(([a], [b]) => a - b);
  const lengthAt = (share: number): number => {
    let passed = 0;
    return counts.find(([, count]) => (passed += count) >= share * games)?.[0] ?? 0;
  };
  const mean = sum(counts.map(([length, count]) => length * count)) / games;
  return { mean, low: lengthAt(0.05), high: lengthAt(0.95), counts };
}

function unitFigures(subject: PlaytestSubject, { counts }: Tally): UnitFigures[] {
  const roster =
    'scenario' in subject
      ? subject.scenario.units.toSorted((a, b) => a.side - b.side)
      : subject.ruleset.unitTypes.map((type) => ({ ...type, side: null }));
  return roster.flatMap(({ id, name, side }) => {
    const own = counts.units[id];
    if (!own) return [];
    const each = (total: number): number => total / own.fielded;
    return {
      id,
      name,
      side,
      startSp: each(own.startSp),
      inflicted: each(own.inflicted),
      lost: each(own.lost),
      destroyed: each(own.destroyed),
    };
  });
}

/** `tally` has at least one battle. */
export function figuresOf(subject: PlaytestSubject, tally: Tally): Figures {
  const { games, results, combats, spLost, deaths } = tally.counts;
  const { won0 = 0, won1 = 0, drawn = 0 } = results;
  const turns = spreadOf(tally.counts.turns, games);
  const endings = endingsOf(rulesOf(subject), tally);
  const broken = endings.filter(({ reason }) => reason === 'broken' || reason === 'bothBroken');
  const squares = new Set(SIDES.flatMap((side) => Object.keys(deaths[side])).sort());
  return {
    games,
    wins: [won0, won1],
    draws: drawn,
    meanTurns: turns.mean,
    rates: {
      wins: [rateOf(won0, games), rateOf(won1, games)],
      draws: rateOf(drawn, games),
      broken: rateOf(sum(broken.map(({ battles }) => battles)), games),
    },
    decided: rateOf(won0, won0 + won1),
    endings,
    turns,
    rolls: spreadOf(tally.counts.rolls, games),
    attacks: TABLE_USES.map((kind) => ({
      kind,
      combats: (combats[kind] ?? 0) / games,
      spLost: (spLost[kind] ?? 0) / games,
    })),
    units: unitFigures(subject, tally),
    deaths: [...squares]
      .map((square): Figures['deaths'][number] => ({
        square,
        counts: [deaths[0][square] ?? 0, deaths[1][square] ?? 0],
      }))
      .sort((a, b) => sum(b.counts) - sum(a.counts)),
  };
}

/** A scenario is fair if each side wins at least this share of the decided battles. */
const FAIR = 0.4;

export function sideNamesOf(subject: PlaytestSubject): [string, string] {
  if ('ruleset' in subject) return ['Blue', 'Red'];
  const [first, second] = subject.scenario.sides;
  return [first.name, second.name];
}

/** `49 to 55%`. */
export function describeInterval({ low, high }: Rate): string {
  return `${Math.round(100 * low)} to ${Math.round(100 * high)}%`;
}

/** Calls a scenario fair or one-sided only if the whole 95% interval agrees. */
export function describeBalance({ wins, decided }: Figures, names: [string, string]): string {
  if (wins[0] + wins[1] === 0) return 'Every battle was drawn.';
  const { share, low, high } = decided;
  const leader = names[share >= 0.5 ? 0 : 1];
  const percent = Math.round(100 * Math.max(share, 1 - share));
  const record = `${leader} won ${percent}% of the decided battles`;
  if (low >= FAIR && high <= 1 - FAIR) return `Fair: ${record}.`;
  if (high < FAIR || low > 1 - FAIR) return `One-sided: ${record}.`;
  if (high < 0.5 || low > 0.5)
    return `${leader} has the edge, with ${percent}% of the decided battles.`;
  return `Too few battles to tell: ${record}, which may be luck.`;
}

export function describeExample(kind: Example, [first, second]: [string, string]): string {
  return {
    won0: `A win for ${first}`,
    won1: `A win for ${second}`,
    drawn: 'A draw',
    shortest: 'The shortest',
    longest: 'The longest',
  }[kind];
}
