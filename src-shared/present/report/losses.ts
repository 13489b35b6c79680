import type { Unit } from '../../battle/state/state';
import { waitsForCall } from '../../battle/state/units';
import type { View } from '../../battle/view';
import type { Side } from '../../rules/schema/side';
import { sum } from '../../util/lists';
import { sentences } from '../../util/words';
import { MARCHED_OFF, rosterOf, type Roster } from '../rosters';
import { describeArrival, hasBreakPoint } from '../standings';
import { commandReports, type CommandReport } from './commands';
import type { Episode } from './episodes';

/** An army as the battle left it, with the units that the host took out and those that never came. */
export interface Casualties extends Roster {
  /** `Lost 4 SP; its break point is 12.` */
  losses: string;
  commandReports: CommandReport[];
}

function lossOf(unit: Unit | undefined): number {
  return unit ? unit.startSp - unit.sp : 0;
}

/** How far a side's losses rose in one episode, apart from the units that the host took out in it. */
function lossesAdded({ before, after, events }: Episode, side: Side): number {
  if (before.units === after.units) return 0;
  // A change from SP to HP, or a fresh party, alters a unit's strength without harming or healing it.
  const reset = events.flatMap((event) =>
    event.type === 'rescaled' || event.type === 'partyBrought' ? event.unit : [],
  );
  const added = Object.values(after.units)
    .filter((unit) => unit.side === side && !unit.removed && !reset.includes(unit.id))
    .map((unit) => lossOf(unit) - lossOf(before.units[unit.id]));
  return sum(added);
}

function lostInFighting({ after, events }: Episode, side: Side): number {
  const own = events.flatMap((event) =>
    event.type === 'spLost' && after.units[event.unit]?.side === side ? event.sp : [],
  );
  return sum(own);
}

/** What each side lost in these episodes, and what healing or the host gave back. Empty if nothing. */
export function costOf(episodes: readonly Episode[], armies: readonly Roster[]): string {
  const costs = armies.flatMap(({ side, name, counts }) => {
    const net = sum(episodes.map((episode) => lossesAdded(episode, side)));
    const lost = Math.max(net, sum(episodes.map((episode) => lostInFighting(episode, side))));
    const regained = lost - net;
    if (lost === 0) return regained > 0 ? `${name} regained ${regained} ${counts}` : [];
    return `${name} lost ${lost} ${counts}${regained > 0 ? ` and regained ${regained}` : ''}`;
  });
  return costs.join(' · ');
}

/** Until the battle is over, it leaves out every unit that has not come on. */
export function casualtiesOf(end: View, side: Side, episodes: readonly Episode[]): Casualties {
  const fates = new Map<string, string>();
  // Each as it was just before, since removing a unit sets its strength to 0.
  const takenOut = new Map<string, Unit>();
  for (const { turn, before, events } of episodes) {
    for (const event of events) {
      if (event.type === 'destroyed' && end.units[event.unit]?.sp === 0) {
        fates.set(event.unit, `Lost on turn ${turn}`);
      }
      if (event.type === 'exited') fates.set(event.unit, `${MARCHED_OFF} on turn ${turn}`);
      const unit = event.type === 'removed' && before.units[event.unit];
      if (!unit) continue;
      takenOut.set(unit.id, unit);
      fates.set(unit.id, `Taken out ${unit.arrival ? 'before it arrived' : `on turn ${turn}`}`);
    }
  }
  const army = Object.values(end.units)
    .flatMap((unit) => (unit.removed ? (takenOut.get(unit.id) ?? []) : unit))
    .filter((unit) => unit.side === side && (!unit.arrival || end.verdict));
  for (const unit of army.filter(({ id, arrival }) => arrival && !takenOut.has(id))) {
    fates.set(
      unit.id,
      waitsForCall(unit) ? 'Never called' : `Never arrived (${describeArrival(unit)})`,
    );
  }
  const roster = rosterOf(end, side, army, fates);
  // These losses are no part of `lostSp`.
  const uncounted = sum(army.filter(({ id }) => takenOut.has(id)).map(lossOf));
  const { lostSp, breakPoint, counts } = roster;
  // Said of every unfinished battle, so that it does not tell whether any are to come.
  const unseen = end.sight === undefined ? 'still to come' : 'unseen or still to come';
  const proviso = end.verdict ? '' : `, not counting any units ${unseen}`;
  const breaking = hasBreakPoint(end) ? `; its break point is ${breakPoint}${proviso}` : '';
  const figures = roster.goals.filter(({ name, text }) => name !== text);
  const losses = sentences(
    `Lost ${lostSp + uncounted} ${counts}${breaking}.`,
    uncounted !== 0 &&
      `The ${uncounted} lost by units that the host took out did not count towards it.`,
    ...figures.map(({ wins, text }) => `To ${wins ? 'win' : 'lose'}: ${text}.`),
  );
  return { ...roster, losses, commandReports: commandReports(end, side, episodes, counts) };
}
