import { unfinishedWork } from '#shared/battle/engine/agenda';
import { BLOCKED } from '#shared/battle/fighting/blocked';
import { BY_HAND } from '#shared/battle/fighting/byHand';
import { describeBlow } from '#shared/battle/fighting/fight';
import type { Battle } from '#shared/battle/history/history';
import type { EventOf } from '#shared/battle/state/events';
import type { Situation } from '#shared/battle/state/state';
import type { WorkingStep } from '#shared/combat/views';
import type { Owed } from '#shared/dice/requests';

/** How a fight stands while its next dice are owed. */
export interface SoFar {
  /** The blows that are over. */
  blows: EventOf<'struck'>[];
  /** The working of the one that is not. */
  steps: WorkingStep[];
}

/** `null` where the dice rolled so far have led to nothing yet, and so tell it all by themselves. */
export function soFarIn({ state, log, cursor }: Battle): SoFar | null {
  const { owed, ruleset } = state;
  if (owed?.kind !== 'dice') return null;
  const { events, steps } = unfinishedWork(state);
  const isBySteps = ruleset.procedures.some(({ id }) => id === owed.table);
  if (!isBySteps && steps.every(({ kind }) => kind === 'dice')) return null;
  const start = log.slice(0, cursor).findLastIndex(({ pending }) => !pending) + 1;
  const earlier = log.slice(start, cursor).flatMap((entry) => entry.events);
  return { blows: [...earlier, ...events].filter((event) => event.type === 'struck'), steps };
}

/** What the dice that are owed are for: `Knights against Hussars`, or `Rolling on Weather`. */
export function describeOccasion(view: Situation, owed: Owed): string | null {
  if (owed.kind !== 'dice' || owed.blow !== BY_HAND) return describeBlow(view, owed);
  const { tables, procedures } = view.ruleset;
  const method = [...tables, ...procedures].find(({ id }) => id === owed.table);
  if (method) return `Rolling on ${method.name}`;
  return owed.table === BLOCKED ? 'The way back is blocked' : null;
}
