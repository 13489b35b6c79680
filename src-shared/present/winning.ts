// How a battle is won, in words.
import { hasPoints } from '../battle/fighting/victory';
import type { Situation } from '../battle/state/state';
import { sideName } from '../battle/state/units';
import { NO_TURN_LIMIT } from '../rules/schema/scenario';
import { SIDES, type Side } from '../rules/schema/side';
import { strengthOf } from '../rules/strength';
import { counted, listed, sentences } from '../util/words';

/** `may leave by the north edge, for 2 points a unit.` Empty for a side that may not. */
export function describeExit({ setting }: Situation, side: Side): string {
  const { exit } = setting.sides[side];
  if (!exit) return '';
  const prize = exit.points > 0 ? `, for ${counted(exit.points, 'point')} a unit` : '';
  return `may leave by the ${listed(exit.edges, 'or')} edge${prize}.`;
}

/** A sentence for each side that may leave the board. */
export function describeExits(view: Situation): string[] {
  return SIDES.filter((side) => view.setting.sides[side].exit).map(
    (side) => `${sideName(view, side)} ${describeExit(view, side)}`,
  );
}

export function describeWinning(view: Situation): string {
  const { ruleset, setting } = view;
  const decider = hasPoints(view)
    ? 'objective points decide, then losses'
    : 'the smaller share lost wins';
  return sentences(
    `An army breaks on losing ${ruleset.victory.breakPercent}% of its ${strengthOf(ruleset).word}.`,
    ...describeExits(view),
    setting.turnLimit !== NO_TURN_LIMIT && `After turn ${setting.turnLimit}, ${decider}.`,
  );
}
