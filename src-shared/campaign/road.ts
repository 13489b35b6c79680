// Which battle leads to which.
import type { Campaign, CampaignBattle, Ending, Progress } from '../rules/schema/campaign';
import type { Side } from '../rules/schema/side';
import { byId } from '../util/lists';
import { assertDefined } from '../util/result';

export type Stop = CampaignBattle | Ending;
type Links = CampaignBattle['next'];

/** Each way in which a battle can end. `null` is a draw. */
export const RESULTS = [0, 1, null] as const;

export function linkFor({ won, drawn }: Links, winner: Side | null): string {
  return winner === null ? drawn : won[winner];
}

export function isEnding(stop: Stop): stop is Ending {
  return 'winner' in stop;
}

export function stopById({ battles, endings }: Campaign, id: string): Stop {
  return byId<Stop>([...battles, ...endings], id);
}

/** The battle that is being fought or comes next, or else how the campaign ended. */
export function stopNow({ plan, fought }: Pick<Progress, 'plan' | 'fought'>): Stop {
  const last = fought.at(-1);
  if (!last) return assertDefined(plan.battles[0], 'a first battle');
  return stopById(plan, linkFor(byId(plan.battles, last.battle).next, last.winner));
}

type Linked = readonly { id: string; next: Links }[];

/** The ids that can be reached from `start`, itself included. A draft's loose ends do no harm. */
export function reachedFrom(battles: Linked, start: string): Set<string> {
  const reached = new Set([start]);
  for (const id of reached) {
    const links = battles.find((one) => one.id === id)?.next;
    if (links) for (const winner of RESULTS) reached.add(linkFor(links, winner));
  }
  return reached;
}

/**
 * Whether a link from the battle at this index closes a circle. Every circle has a link that points
 * back up the list, and that one is taken for the slip.
 */
export function leadsBack(battles: Linked, at: number, to: string): boolean {
  const isEarlier = battles.slice(0, at + 1).some(({ id }) => id === to);
  return isEarlier && reachedFrom(battles, to).has(battles[at]?.id ?? '');
}

/** By id, the most battles that can come before each. A road back, in a draft, is left out. */
export function depthsOf(battles: Linked): Map<string, number> {
  const depths = new Map(battles.map(({ id }) => [id, 0]));
  const roads = battles.flatMap(({ id: from, next }, at) =>
    RESULTS.map((winner) => ({ from, to: linkFor(next, winner) })).filter(
      ({ to }) => depths.has(to) && !leadsBack(battles, at, to),
    ),
  );
  // No road is longer than the list, so this many passes reach the end of each.
  for (let pass = 0; pass < battles.length; pass++) {
    for (const { from, to } of roads) {
      const depth = (depths.get(from) ?? 0) + 1;
      depths.set(to, Math.max(depth, depths.get(to) ?? 0));
    }
  }
  return depths;
}

/** `The Column won`, or `A draw`. */
export function describeResult(sides: readonly { name: string }[], winner: Side | null): string {
  return winner === null ? 'A draw' : `${sides[winner]?.name ?? ''} won`;
}
