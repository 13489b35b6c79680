import { unfinishedWork } from '#shared/battle/engine/agenda';
import { BLOCKED } from '#shared/battle/fighting/blocked';
import { BY_HAND } from '#shared/battle/fighting/byHand';
import { describeBlow } from '#shared/battle/fighting/fight';
import { isForMoment } from '#shared/battle/fighting/picking';
import type { Battle } from '#shared/battle/history/history';
import { eventsFor } from '#shared/battle/news';
import type { EventOf } from '#shared/battle/state/events';
import type { Situation } from '#shared/battle/state/state';
import { type View } from '#shared/battle/view';
import type { WorkingStep } from '#shared/combat/views';
import type { Owed } from '#shared/dice/requests';
import { isMomentRun, type MomentRun } from '#shared/present/narration/moments';
import { MOMENT_TIMES } from '#shared/rules/schema/moment';

/** How a fight stands while its next dice are owed. */
export interface SoFar {
  /** The blows that are over. */
  blows: EventOf<'struck'>[];
  /** The moments that have run in the same action. */
  runs: MomentRun[];
  /** The working of the one that is not. */
  steps: WorkingStep[];
}

/** `null` where the roll is secret, or the dice so far have led to nothing and so tell it all by themselves. */
export function soFarIn({ state, log, cursor }: Battle, view: View): SoFar | null {
  const { owed, ruleset } = view;
  if (owed?.kind !== 'dice' || owed !== state.owed) return null;
  const { events, steps } = unfinishedWork(state);
  const isBySteps = ruleset.procedures.some(({ id }) => id === owed.table);
  const start = log.slice(0, cursor).findLastIndex(({ pending }) => !pending) + 1;
  const earlier = log.slice(start, cursor).flatMap((entry) => entry.events);
  const seen = eventsFor(view, [...earlier, ...events]);
  const runs = seen.filter(isMomentRun);
  if (!isBySteps && runs.length === 0 && steps.every(({ kind }) => kind === 'dice')) return null;
  return { blows: seen.filter((event) => event.type === 'struck'), runs, steps };
}

/** What the dice that are owed are for: `Knights against Hussars`, `After a loss` or `Rolling on Weather`. */
export function describeOccasion(view: Situation, owed: Owed): string | null {
  const isMoment = owed.kind === 'dice' && isForMoment(owed);
  const times = isMoment
    ? view.ruleset.moments.filter(({ procedure }) => procedure === owed.table)
    : [];
  if (times[0] && times.every(({ at }) => at === times[0]?.at)) return MOMENT_TIMES[times[0].at];
  if (owed.kind !== 'dice' || owed.blow !== BY_HAND) return describeBlow(view, owed);
  const { tables, procedures } = view.ruleset;
  const method = [...tables, ...procedures].find(({ id }) => id === owed.table);
  if (method) return `Rolling on ${method.name}`;
  return owed.table === BLOCKED ? 'The way back is blocked' : null;
}
