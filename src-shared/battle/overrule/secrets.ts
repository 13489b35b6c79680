import type { Side } from '../../model/side';
import type { BattleEvent } from '../events';

/** The one side that may hear of an overrule, if it concerns something that the other cannot see. */
export function secretOf(event: BattleEvent): Side | null {
  // Everyone sees a gun plan its fire, but nobody sees off-board fire until it lands.
  if (event.type === 'barrageCancelled') return event.gun === null ? event.side : null;
  return event.type === 'amended' || event.type === 'removed' ? (event.secretOf ?? null) : null;
}
