// Each command's own battle, so that every player of a side can find theirs.
import type { Force } from '../../battle/state/command';
import type { BattleEvent } from '../../battle/state/events';
import { forceName, forcesIn, isIn, unitsOf } from '../../battle/state/forces';
import type { Situation } from '../../battle/state/state';
import { hasComeOn, isStanding } from '../../battle/state/units';
import type { View } from '../../battle/view';
import type { Side } from '../../rules/schema/side';
import { groupedBy, nameIn, sum } from '../../util/lists';
import { counted, inSentence, listed, present, sentences } from '../../util/words';
import { goEndedBy } from '../narration/command';
import { effectsOf, isMomentRun } from '../narration/moments';
import { strengthIn } from '../standings';
import type { Episode } from './episodes';

export interface CommandReport {
  name: string;
  /** `Lost 5 of 18 SP, and inflicted 7. Became Shaken on turn 4.` */
  text: string;
}

/** Each test before an action, with its unit and whether that had to hold. */
export function ordersTested(events: readonly BattleEvent[]): { unit: string; failed: boolean }[] {
  return events.flatMap((event, at) => {
    if (!isMomentRun(event) || event.moment.at !== 'beforeAction' || event.unit === null) return [];
    const { unit } = event;
    const failed = effectsOf(events, at).some(
      (one) => one.type === 'held' && one.units.includes(unit) && !goEndedBy(one),
    );
    return { unit, failed };
  });
}

function isOf(view: Situation, force: Force, id: string | null | undefined): boolean {
  const unit = view.units[id ?? ''];
  return unit !== undefined && isIn(force, unit);
}

/** A loss is put down to whoever last fought the unit in the same action. */
function inflictedIn({ after, events }: Episode, force: Force): number {
  const opponents = new Map<string | null, string | null>();
  let inflicted = 0;
  for (const event of events) {
    if (event.type === 'struck')
      opponents
        .set(event.target.unit, event.striker.unit)
        .set(event.striker.unit, event.target.unit);
    const isEnemys = event.type === 'spLost' && after.units[event.unit]?.side !== force.side;
    if (isEnemys && isOf(after, force, opponents.get(event.unit))) inflicted += event.sp;
  }
  return inflicted;
}

/** `turn 3`, or `turns 3 and 5`. */
function describeTurns(turns: readonly number[]): string {
  const distinct = [...new Set(turns)].map(String);
  return `${distinct.length > 1 ? 'turns' : 'turn'} ${listed(distinct)}`;
}

function whatBefell(end: View, force: Force, episodes: readonly Episode[]): string[] {
  const happenings = episodes.flatMap(({ turn, events, after }) =>
    events.flatMap((event) => {
      const isOwnMarker =
        event.type === 'forceMarked' &&
        event.on &&
        event.force.side === force.side &&
        event.force.command === force.command;
      if (isOwnMarker)
        return { turn, did: `Became ${nameIn(after.ruleset.markers, event.marker)}` };
      if (event.type !== 'objectiveTaken' || !isOf(end, force, event.unit)) return [];
      const objective = after.objectives.find(({ square }) => square === event.square);
      return { turn, did: `Took ${inSentence(objective?.name ?? event.square)}` };
    }),
  );
  return [...groupedBy(happenings, ({ did }) => did)].map(
    ([did, times]) => `${did} on ${describeTurns(times.map(({ turn }) => turn))}.`,
  );
}

function describeCommand(
  end: View,
  force: Force,
  episodes: readonly Episode[],
  counts: string,
): string {
  const { sp, startSp } = strengthIn(end, force);
  const units = unitsOf(end, force).filter(hasComeOn);
  const fallen = units.filter((unit) => !isStanding(unit)).length;
  const gone = units.filter(({ exited }) => exited).length;
  const orders = episodes
    .flatMap(({ events }) => ordersTested(events))
    .filter(({ unit }) => isOf(end, force, unit));
  const failures = orders.filter(({ failed }) => failed).length;
  const losses = present([
    `${startSp - sp} of ${startSp} ${counts}`,
    fallen > 0 && `${fallen} of ${counted(units.length, 'unit')}`,
  ]);
  const inflicted = sum(episodes.map((episode) => inflictedIn(episode, force)));
  return sentences(
    `Lost ${listed(losses)}, and inflicted ${inflicted} ${counts}.`,
    gone > 0 && `${counted(gone, 'unit')} marched off.`,
    failures > 0 && `${failures} of ${counted(orders.length, 'order')} failed.`,
    ...whatBefell(end, force, episodes),
  );
}

/** None for an army that is all one command, whose story is its side's. */
export function commandReports(
  end: View,
  side: Side,
  episodes: readonly Episode[],
  counts: string,
): CommandReport[] {
  const forces = forcesIn(end, { side }, 'command').filter((force) =>
    unitsOf(end, force).some(hasComeOn),
  );
  return (forces.length > 1 ? forces : []).map((force) => ({
    name: forceName(end, force),
    text: describeCommand(end, force, episodes, counts),
  }));
}
