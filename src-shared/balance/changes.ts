// The small changes that might help the side that is behind.
import { gridOf } from '../grid/grid';
import {
  MOST_POINTS,
  NO_TURN_LIMIT,
  type Placement,
  type Scenario,
} from '../rules/schema/scenario';
import { otherSide, type Side } from '../rules/schema/side';
import { bestOf, sum } from '../util/lists';
import { counted, possessive } from '../util/words';
import { fewerUnits, forceOf, heldBack, moreUnits, weakerUnits } from './armyChanges';
import { sizesUpTo, type Change, type Ladder } from './ladder';

/** A side's timed reinforcements come later, or with a `step` of -1, sooner. */
function shiftedArrivals(scenario: Scenario, side: Side, step: 1 | -1): Ladder {
  const turnOf = (unit: Placement): number | null =>
    unit.side === side && typeof unit.arrives === 'number' ? unit.arrives : null;
  const turns = scenario.units.flatMap((unit) => turnOf(unit) ?? []);
  if (turns.length === 0) return [];
  const room = step > 0 ? scenario.turnLimit - Math.max(...turns) : Math.min(...turns) - 1;
  const whose = possessive(scenario.sides[side].name);
  return sizesUpTo(room).map((size): Change => {
    const units = scenario.units.map((unit) => {
      const turn = turnOf(unit);
      return turn === null ? unit : { ...unit, arrives: turn + step * size };
    });
    const text = `Bring ${whose} reinforcements on ${counted(size, 'turn')} ${step > 0 ? 'later' : 'sooner'}.`;
    return { kind: 'arrival', size, text, variation: { units } };
  });
}

/** By up to half, and never so short that a reinforcement or off-board fire would not come. */
function otherTurnLimits(scenario: Scenario, step: 1 | -1): Ladder {
  const { turnLimit, units, offBoardFire } = scenario;
  if (turnLimit === NO_TURN_LIMIT) return [];
  const lastDue = Math.max(
    1,
    ...units.map(({ arrives }) => (typeof arrives === 'number' ? arrives : 1)),
    ...offBoardFire.map(({ turn }) => turn),
  );
  const room = step > 0 ? NO_TURN_LIMIT - 1 - turnLimit : turnLimit - lastDue;
  return sizesUpTo(Math.min(room, Math.max(1, Math.floor(turnLimit / 2)))).map((size): Change => {
    const limit = turnLimit + step * size;
    const text = `Play ${counted(limit, 'turn')} instead of ${turnLimit}.`;
    return { kind: 'turnLimit', size, text, variation: { turnLimit: limit } };
  });
}

/** The objective that a side is best placed to hold becomes worth more, or with a `step` of -1, less. */
function otherWorths(scenario: Scenario, side: Side, step: 1 | -1): Ladder {
  const { objectives, units, board } = scenario;
  const grid = gridOf(board);
  const distance = (of: Side, square: string): number =>
    Math.min(
      ...units.flatMap(({ side: own, at }) => (own === of ? grid.distance(at, square) : [])),
    );
  const chosen = bestOf(
    objectives.filter(({ points }) => points + step > 0),
    ({ square, holder }) =>
      distance(otherSide(side), square) - distance(side, square) + (holder === side ? 0.5 : 0),
  );
  if (!chosen) return [];
  // Once it outweighs all else that scores, more would change nothing.
  const enough = sum(objectives.map(({ points }) => points));
  const room = step > 0 ? Math.min(enough, MOST_POINTS - chosen.points) : chosen.points - 1;
  return sizesUpTo(room).map((size): Change => {
    const points = chosen.points + step * size;
    const text = `Make ${chosen.name} (${chosen.square}) worth ${counted(points, 'point')} instead of ${chosen.points}.`;
    const changed = objectives.map((one) => (one === chosen ? { ...one, points } : one));
    return { kind: 'objective', size, text, variation: { objectives: changed } };
  });
}

/** `longest` is the most turns that a battle has been seen to last. */
export function laddersFor(scenario: Scenario, behind: Side, longest: number): Ladder[] {
  const ahead = otherSide(behind);
  const [weak, strong] = [forceOf(scenario, behind), forceOf(scenario, ahead)];
  const delayed = shiftedArrivals(scenario, ahead, 1);
  return [
    ...weak.byType.slice(0, 2).map((like) => moreUnits(scenario, weak, like)),
    fewerUnits(scenario, strong),
    weakerUnits(scenario, strong),
    delayed.length > 0 ? delayed : heldBack(scenario, strong, longest),
    shiftedArrivals(scenario, behind, -1),
    otherTurnLimits(scenario, -1),
    longest < scenario.turnLimit ? [] : otherTurnLimits(scenario, 1),
    otherWorths(scenario, behind, 1),
    otherWorths(scenario, ahead, -1),
  ].filter((ladder) => ladder.length > 0);
}
