import { type Battle, act } from '#shared/battle/history/history';
import { viewFor } from '#shared/battle/view';
import { narrate } from '#shared/present/narration/narrate';
import type { Order } from '#shared/rules/schema/order';
import { cuesFor } from '../play/cues';
import { afterPaint } from '../ui/afterPaint';

let rehearsed = false;

/**
 * The first combat after loading runs several times slower than any other. This fights it once
 * while the player is still reading the odds, and throws the result away.
 */
export function rehearse(battle: Battle, order: Order): void {
  if (rehearsed) return;
  rehearsed = true;
  afterPaint(() => {
    const fought = act(battle, { type: 'order', order });
    if (!fought.ok) return;
    const { state, log } = fought.value;
    const events = log.at(-1)?.events ?? [];
    narrate(viewFor('host', state), events);
    cuesFor(state, events);
  });
}
