import type { BattleState } from '#shared/battle/state/state';
import { unitById } from '#shared/battle/state/units';
import { gridOf } from '#shared/grid/grid';
import { sentences } from '#shared/util/words';

/** While the table is asked about a fall-back, where these rules send it. Empty if straight back. */
export function describeWayBack(state: BattleState): string {
  const [task] = state.agenda;
  if (task?.do !== 'fallBack') return '';
  const { fallBack, zoneBlocks } = state.ruleset.movement;
  const { name, edge } = state.setting.sides[unitById(state, task.unit).side];
  const [word] = gridOf(state.board).words;
  return sentences(
    fallBack === 'home' && `It falls back towards its own edge, the ${edge}.`,
    fallBack === 'chosen' &&
      `${name} chooses each ${word}: straight away from the attacker, or to either side of that.`,
    zoneBlocks && 'It cannot enter an enemy’s zone of control.',
  );
}
