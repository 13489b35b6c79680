import { seedGenerator } from '../../dice/generator';
import { assertDefined } from '../../util/result';
import { type Battle, seek } from './history';

/**
 * A new battle with this one's past up to `cursor`, and new dice. The change of dice is written
 * into the last entry, so that undo and redo still agree with the state.
 */
export function branch(battle: Battle, cursor: number, seed: number): Battle {
  const { opening, log, state } = seek(battle, cursor);
  const generator = seedGenerator(seed);
  const last = { ...assertDefined(log[cursor - 1], 'an entry to branch from'), generator };
  return {
    opening,
    log: [...log.slice(0, cursor - 1), last],
    cursor,
    state: { ...state, generator },
  };
}
