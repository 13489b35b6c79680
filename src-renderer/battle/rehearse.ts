import { type Battle, act } from '#shared/battle/history';
import { narrate } from '#shared/battle/narrate';
import type { Order } from '#shared/model/order';
import { afterPaint } from '../ui/afterPaint';
import { cuesFor } from './cues';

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
    narrate(state, events);
    cuesFor(state, events);
  });
}
