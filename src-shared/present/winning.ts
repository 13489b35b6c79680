// How a battle is won, in words.
import { goalsOf } from '../battle/fighting/goals';
import type { Situation } from '../battle/state/state';
import { sideName } from '../battle/state/units';
import { NO_TURN_LIMIT } from '../rules/schema/scenario';
import { SIDES, type Side } from '../rules/schema/side';
import { strengthOf } from '../rules/strength';
import { counted, listed, present, sentences } from '../util/words';
import { hasBreakPoint, pointsCount } from './standings';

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

/** `Blue can win by Breakthrough.` Goals that the sides share are told once. */
function describeGoals(view: Situation): string[] {
  const [first = '', second = ''] = SIDES.map((side) => {
    const ways = [true, false].map((wins) => {
      const names = goalsOf(view, side).flatMap((goal) => (goal.wins === wins ? goal.name : []));
      return names.length > 0 && `${wins ? 'win' : 'lose'} by ${listed([...new Set(names)], 'or')}`;
    });
    return present(ways).join(', and ');
  });
  if (first === second) return first ? [`Either side can ${first}.`] : [];
  return SIDES.flatMap((side) => {
    const ways = side === 0 ? first : second;
    return ways ? `${sideName(view, side)} can ${ways}.` : [];
  });
}

function describeDecider(view: Situation): string {
  const { losses = true } = view.ruleset.victory;
  if (pointsCount(view)) return `objective points decide${losses ? ', then losses' : ''}`;
  return losses ? 'the smaller share lost wins' : 'it is a draw';
}

export function describeWinning(view: Situation): string {
  const { ruleset, setting } = view;
  return sentences(
    ...describeGoals(view),
    hasBreakPoint(view) &&
      `An army breaks on losing ${ruleset.victory.breakPercent}% of its ${strengthOf(ruleset).word}.`,
    ...describeExits(view),
    setting.turnLimit !== NO_TURN_LIMIT &&
      `After turn ${setting.turnLimit}, ${describeDecider(view)}.`,
  );
}
