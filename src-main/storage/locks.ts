import { setTimeout as delay } from 'node:timers/promises';
import { errorCode } from './causes';

/** Long enough for a sync client or a virus scanner to let go. */
const PATIENCE_MILLISECONDS = 8000;
const PAUSE_MILLISECONDS = 100;

/** Tries again while another program holds the file. If it never lets go, this throws `EBUSY`. */
export async function whenUnlocked<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (errorCode(error) !== 'EBUSY' || Date.now() >= deadline) throw error;
      await delay(PAUSE_MILLISECONDS);
    }
  }
}
