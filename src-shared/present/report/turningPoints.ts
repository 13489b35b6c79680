import { standingOf } from '../../battle/fighting/victory';
import { forceName } from '../../battle/state/forces';
import { sideName } from '../../battle/state/units';
import type { View } from '../../battle/view';
import { otherSide, SIDES, type Side } from '../../rules/schema/side';
import { bestOf } from '../../util/lists';
import { inSentence, sentences } from '../../util/words';
import { newsIn } from './account';
import type { Episode } from './episodes';
import { fightingIn } from './fighting';
import { inflictedBy, surplus, unitLossesOf } from './luck';

export interface TurningPoint {
  turn: number;
  /** For `seek`. */
  cursor: number;
  /** Whom it favoured, or whose command it befell. */
  side: Side;
  title: string;
  text: string;
}

interface Swing {
  episode: Episode;
  side: Side;
  title: string;
  remark?: string;
}

/** A roll must beat its forecast by this much to be remembered. */
const NOTABLE_LUCK = 1;

function greatest<T>(items: readonly T[], size: (item: T) => number, least: number): T | undefined {
  const best = bestOf(items, size);
  return best && size(best) >= least ? best : undefined;
}

function nearnessToBreaking(view: View, side: Side): number {
  const { lostSp, breakPoint } = standingOf(view, side);
  return lostSp / Math.max(1, breakPoint);
}

function leadOf(view: View, side: Side): number {
  return nearnessToBreaking(view, otherSide(side)) - nearnessToBreaking(view, side);
}

function victory(episodes: readonly Episode[], { verdict }: View): Swing | undefined {
  const episode = episodes.findLast(({ events }) => events.some(({ type }) => type === 'ended'));
  const { winner: side = null, reason, why } = verdict ?? {};
  if (!episode || side === null || (reason !== 'broken' && reason !== 'condition'))
    return undefined;
  const how = reason === 'broken' ? 'broke the enemy' : `won by ${why}`;
  return { episode, side, title: `${sideName(episode.after, side)} ${how}` };
}

/** The first lasting marker that a whole command or side was given, such as Broken. */
function forceMarked(episodes: readonly Episode[]): Swing | undefined {
  for (const episode of episodes) {
    const { after, events } = episode;
    for (const { force, marker: id, on } of events.filter((one) => one.type === 'forceMarked')) {
      const marker = after.ruleset.markers.find((one) => one.id === id);
      if (!on || force.side === null || !marker || marker.clears === 'turn') continue;
      return {
        episode,
        side: force.side,
        title: `${forceName(after, force)} became ${marker.name}`,
      };
    }
  }
  return undefined;
}

/** When the side that is ahead on losses last came to be. */
function leadTaken(episodes: readonly Episode[], end: View): Swing | undefined {
  const side = SIDES.find((one) => leadOf(end, one) > 0);
  if (side === undefined) return undefined;
  const episode = episodes.findLast(({ before }) => leadOf(before, side) <= 0);
  const trailed = episodes.some(({ after }) => leadOf(after, side) < 0);
  const title = `${sideName(end, side)} ${trailed ? 'pulled ahead on losses' : 'drew first blood'}`;
  return episode && { episode, side, title };
}

function objectiveWon(episodes: readonly Episode[], end: View): Swing | undefined {
  const taken = end.objectives.flatMap(({ name, points, holder: side }, at) => {
    const episode = episodes.findLast(({ before }) => before.objectives[at]?.holder !== side);
    if (!episode || side === null) return [];
    return { episode, side, title: `${sideName(end, side)} secured ${inSentence(name)}`, points };
  });
  return greatest(taken, ({ points }) => points, 1);
}

function blows(episodes: readonly Episode[], end: View): (Swing | undefined)[] {
  const all = episodes.flatMap((episode) => {
    const tolls = unitLossesOf(episode);
    return SIDES.map((side) => ({
      episode,
      side,
      dealt: inflictedBy(side, tolls),
      taken: inflictedBy(otherSide(side), tolls),
    }));
  });
  const worst = greatest(all, ({ dealt, taken }) => dealt.actual - taken.actual, 2);
  const luckiest = greatest(all, ({ dealt }) => surplus(dealt), NOTABLE_LUCK);
  return [
    luckiest && {
      ...luckiest,
      title: `The dice smiled on ${sideName(end, luckiest.side)}`,
      remark: `The odds promised a loss of ${luckiest.dealt.expected.toFixed(1)}, and the dice gave ${luckiest.dealt.actual}.`,
    },
    // It names the loser, since a side's own guns may have done it.
    worst && {
      ...worst,
      title: `${sideName(end, otherSide(worst.side))} came off worst`,
    },
  ];
}

/** Up to six swings, in order. An episode that is several of them is told once. */
export function turningPointsOf(episodes: readonly Episode[], end: View): TurningPoint[] {
  const swings = [
    victory(episodes, end),
    forceMarked(episodes),
    objectiveWon(episodes, end),
    leadTaken(episodes, end),
    ...blows(episodes, end),
  ];
  return episodes.flatMap((episode) => {
    const own = swings.filter((swing) => swing?.episode === episode);
    if (!own[0]) return [];
    const { turn, cursor, after, events } = episode;
    const remarks = own.map((swing) => swing?.remark);
    const text = sentences(fightingIn(after, events), newsIn(after, events), ...remarks);
    return { turn, cursor, side: own[0].side, title: own[0].title, text };
  });
}
