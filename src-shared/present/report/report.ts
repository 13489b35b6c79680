import type { Battle } from '../../battle/history/history';
import { sideName } from '../../battle/state/units';
import { type View, viewFor } from '../../battle/view';
import type { Army } from '../../rules/schema/scenario';
import { SIDES, type Side } from '../../rules/schema/side';
import { assertDefined } from '../../util/result';
import { describeTurn } from '../narration/line';
import { describeVerdict } from '../narration/narrate';
import { accountOf } from './account';
import { type Episode, episodesOf } from './episodes';
import { type Casualties, casualtiesOf, costOf } from './losses';
import { type Luck, luckOf, surplus } from './luck';
import type { Roster } from './rosters';
import { asFought } from './stops';
import { type Trace, tracesOf } from './traces';
import { type TurningPoint, turningPointsOf } from './turningPoints';

export interface TurnReport {
  turn: number;
  /** As the turn ended. */
  view: View;
  traces: Trace[];
  paragraphs: string[];
  /** What each side lost in it: `Blue lost 3 SP · Red lost 1 SP`. */
  cost: string;
}

export interface ArmyReport extends Casualties {
  luck: Luck;
  /** The side's, then each command's. Empty until the battle is over. */
  briefing: string;
}

export interface Report {
  title: string;
  summary: string;
  /** `Blue won`, `A draw` or `Still being fought`. */
  headline: string;
  winner: Side | null;
  outcome: string;
  /** `Objective points: Blue 3, Red 2.` Empty in a battle with no objectives. */
  score: string;
  /** The table as it was laid out. */
  opening: View;
  end: View;
  armies: ArmyReport[];
  turningPoints: TurningPoint[];
  fortune: string;
  turns: TurnReport[];
}

/** A smaller difference in luck than this is called even. */
const EVEN_LUCK = 1;

function turnsOf(episodes: readonly Episode[], armies: readonly Roster[]): TurnReport[] {
  const numbers = new Set(episodes.map(({ turn }) => turn).filter((turn) => turn > 0));
  return [...numbers].map((turn) => {
    const own = episodes.filter((episode) => episode.turn === turn);
    const view = assertDefined(own.at(-1), 'an end').after;
    const paragraphs = accountOf(
      view,
      own.flatMap(({ events }) => events),
    );
    return { turn, view, traces: tracesOf(own), paragraphs, cost: costOf(own, armies) };
  });
}

function fortuneOf(armies: readonly ArmyReport[]): string {
  if (armies.every(({ luck }) => luck.inflicted.expected === 0)) return 'No blow has been rolled.';
  const edgeOf = ({ luck }: ArmyReport): number => surplus(luck.inflicted);
  const [lucky, other] = armies.toSorted((a, b) => edgeOf(b) - edgeOf(a));
  const edge = lucky && other ? edgeOf(lucky) - edgeOf(other) : 0;
  if (!lucky || edge < EVEN_LUCK) return 'The dice treated both sides alike.';
  return `The dice favoured ${lucky.name}, by ${edge.toFixed(1)} ${lucky.counts} in all.`;
}

function scoreOf(armies: readonly Roster[]): string {
  const scores = armies.map(({ name, objectivePoints }) => `${name} ${objectivePoints}`);
  return `Objective points: ${scores.join(', ')}.`;
}

function resultOf(end: View): Pick<Report, 'headline' | 'winner' | 'outcome'> {
  const { verdict } = end;
  const when = describeTurn(end).toLowerCase();
  if (!verdict) return { headline: 'Still being fought', winner: null, outcome: `It is ${when}.` };
  const { winner } = verdict;
  const headline = winner === null ? 'A draw' : `${sideName(end, winner)} won`;
  return { headline, winner, outcome: `${describeVerdict(end, verdict)} It ended on ${when}.` };
}

function briefingOf({ briefing, commands }: Army): string {
  const own = commands.map((one) => one.briefing && `${one.name}: ${one.briefing}`);
  return [briefing, ...own].filter(Boolean).join('\n');
}

/** The story of a battle, from its log. Until the battle is over it holds only what is public. */
export function reportOf(open: Battle): Report {
  const battle = asFought(open);
  const viewer = battle.state.verdict ? 'host' : 'public';
  const end = viewFor(viewer, battle.state);
  const episodes = episodesOf(battle, viewer);
  const armies = SIDES.map((side): ArmyReport => {
    const briefing = briefingOf(end.setting.sides[side]);
    return { ...casualtiesOf(end, side, episodes), briefing, luck: luckOf(side, episodes) };
  });
  return {
    title: end.setting.name,
    summary: end.setting.summary,
    ...resultOf(end),
    score: end.objectives.length > 0 ? scoreOf(armies) : '',
    opening: episodes[0]?.before ?? end,
    end,
    armies,
    turningPoints: turningPointsOf(episodes, end),
    fortune: fortuneOf(armies),
    turns: turnsOf(episodes, armies),
  };
}
