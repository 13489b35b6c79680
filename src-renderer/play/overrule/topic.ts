import type { Action } from '#shared/battle/state/actions';
import type { BattleState, Situation } from '#shared/battle/state/state';

/** What the host is overruling, or rolling by hand. */
export type OverruleTopic =
  | { about: 'unit'; unit?: string }
  | { about: 'recruit'; name?: string }
  | { about: 'roll' | 'counter'; unit?: string }
  | { about: 'result' | 'note' | 'turn' };

/** A topic that starts from the unit on show, where it is about one. */
export function topicAbout(about: OverruleTopic['about'], unit: string | undefined): OverruleTopic {
  return about === 'unit' || about === 'roll' || about === 'counter' ? { about, unit } : { about };
}

export const OVERRULE_TOPICS: { about: OverruleTopic['about']; label: string }[] = [
  { about: 'unit', label: 'Change or remove a unit…' },
  { about: 'recruit', label: 'Add a unit…' },
  { about: 'counter', label: 'Correct a counter…' },
  { about: 'result', label: 'Change or re-roll the last result…' },
  { about: 'turn', label: 'Start the turn again…' },
  { about: 'note', label: 'Add a note…' },
];

export interface OverruleProps {
  /** What may be shown. */
  view: Situation;
  /** The whole battle, by which an overrule is judged. */
  state: BattleState;
  onact: (action: Action) => void;
  onclose: () => void;
}
