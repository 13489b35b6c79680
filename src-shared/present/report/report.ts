import type { Battle } from '../../battle/history/history';
import { sideName } from '../../battle/state/units';
import { viewFor, type View } from '../../battle/view';
import type { Army } from '../../rules/schema/scenario';
import { SIDES, type Side } from '../../rules/schema/side';
import { present } from '../../util/words';
import { briefingOf, commandBriefings } from '../briefing';
import { describeTurn } from '../narration/line';
import { describeVerdict } from '../narration/verdicts';
import { positionOf, type Position } from '../position';
import { pointsCount } from '../standings';
import { chaptersOf, type Chapter } from './account';
import { asFought, episodesOf, type Episode } from './episodes';
import { casualtiesOf, type Casualties } from './losses';
import { luckOf, surplus, unitLossesOf, type Luck, type LuckTally } from './luck';
import { turningPointsOf, type TurningPoint } from './turningPoints';

export interface ArmyReport extends Casualties {
  luck: Luck;
  /** The side's, then each command's. Empty until the battle is over. */
  briefing: string;
}

/** All that the web page and the PDF say. They differ only in how they lay it out. */
export interface Report {
  title: string;
  summary: string;
  /** `Blue won`, `A draw` or `Still being fought`. */
  headline: string;
  winner: Side | null;
  outcome: string;
  /** `Objective points: Blue 3, Red 2.` Empty in a battle with none to be had. */
  score: string;
  opening: Position;
  end: View;
  armies: ArmyReport[];
  turningPoints: TurningPoint[];
  fortune: string;
  chapters: Chapter[];
}

export const LUCK_HEADS = ['Actual', 'Expected', 'Luck'];

export const LUCK_NOTE =
  'Expected is the average over all the ways that each roll could have fallen, given the pools and tables of the time. Only losses to the dice count: not a blocked fall-back’s penalty, a choice or a ruling.';

/** A smaller difference in luck than this is called even. */
const EVEN_LUCK = 1;

/** Each row is a label, and then a figure for each of `LUCK_HEADS`. */
export function luckRows({ luck, counts }: ArmyReport): [string, ...string[]][] {
  const row = (label: string, tally: LuckTally): [string, ...string[]] => {
    const edge = Math.round(surplus(tally) * 10) / 10;
    const sign = ['−', '', '+'][Math.sign(edge) + 1] ?? '';
    return [label, `${tally.actual}`, tally.expected.toFixed(1), sign + Math.abs(edge).toFixed(1)];
  };
  const rallies = luck.rallies.tried > 0 && row(`Rallies, of ${luck.rallies.tried}`, luck.rallies);
  return present([row(`${counts} inflicted`, luck.inflicted), rallies]);
}

function fortuneOf(armies: readonly ArmyReport[], episodes: readonly Episode[]): string {
  if (episodes.flatMap(unitLossesOf).length === 0) return 'No blow has been rolled.';
  const edgeOf = ({ luck }: ArmyReport): number => surplus(luck.inflicted);
  const [lucky, other] = armies.toSorted((a, b) => edgeOf(b) - edgeOf(a));
  const edge = lucky && other ? edgeOf(lucky) - edgeOf(other) : 0;
  if (!lucky || edge < EVEN_LUCK) return 'The dice treated both sides alike.';
  return `The dice favoured ${lucky.name}, by ${edge.toFixed(1)} ${lucky.counts} in all.`;
}

function resultOf(end: View): Pick<Report, 'headline' | 'winner' | 'outcome'> {
  const { verdict } = end;
  const when = describeTurn(end).toLowerCase();
  if (!verdict) return { headline: 'Still being fought', winner: null, outcome: `It is ${when}.` };
  const { winner } = verdict;
  const headline = winner === null ? 'A draw' : `${sideName(end, winner)} won`;
  return { headline, winner, outcome: `${describeVerdict(end, verdict)} It ended on ${when}.` };
}

function allBriefingsOf(army: Army): string {
  const own = commandBriefings(army).map(({ name, briefing }) => `${name}: ${briefing}`);
  return present([briefingOf(army), ...own]).join('\n');
}

/** The story of a battle, from its log. Until the battle is over it holds only what is public. */
export function reportOf(open: Battle): Report {
  const battle = asFought(open);
  const viewer = battle.state.verdict ? 'host' : 'public';
  const end = viewFor(viewer, battle.state);
  const episodes = episodesOf(battle, viewer);
  const armies = SIDES.map((side): ArmyReport => {
    const briefing = allBriefingsOf(end.setting.sides[side]);
    return { ...casualtiesOf(end, side, episodes), briefing, luck: luckOf(side, episodes) };
  });
  const scores = armies.map(({ name, objectivePoints }) => `${name} ${objectivePoints}`);
  return {
    title: end.setting.name,
    summary: end.setting.summary,
    ...resultOf(end),
    score: pointsCount(end) ? `Objective points: ${scores.join(', ')}.` : '',
    opening: positionOf(episodes[0]?.before ?? end),
    end,
    armies,
    turningPoints: turningPointsOf(episodes, end),
    fortune: fortuneOf(armies, episodes),
    chapters: chaptersOf(episodes, armies),
  };
}
