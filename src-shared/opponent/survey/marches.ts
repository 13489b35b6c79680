import { indexBoard, terrainIn, type BoardIndex, type Placed } from '../../battle/movement/ground';
import type { Situation } from '../../battle/state/state';
import { typeOf } from '../../battle/state/units';
import type { Cell } from '../../grid/grid';
import { isOnEdge } from '../../grid/layout';
import type { Edge } from '../../grid/facing';
import { costsFrom } from '../../grid/paths';
import { bars, costToEnter } from '../../rules/schema/ruleset';
import { getOrCompute, memoize } from '../../util/memoize';
import { gainsByLeaving } from './aims';

// Marches of several turns. Units will have moved by then, and are ignored.

/** The Move that it takes to go from one cell to another, round closed ground. */
export type March = (from: Cell, goal: Cell) => number;

/** Added to the straight distance where there is no way round, so that nearer is still better. */
export const NO_WAY = 1000;

/** Ground that stops a unit wastes about this much of its move. */
const WASTED = 0.5;

const marchesOver = memoize<BoardIndex['terrain'], Map<string, March>>(() => new Map());

/** Units that pay the same for all terrain share one. */
export function marchOf(view: Situation, unit: Placed): March {
  const { grid, terrain } = indexBoard(view);
  const { traits } = typeOf(view, unit);
  const costs = new Map(
    view.ruleset.terrain.map((one) => [
      one,
      costToEnter(one, traits) + (one.movement === 'stops' ? WASTED : 0),
    ]),
  );
  const toEnter = (cell: Cell): number => costs.get(terrainIn({ terrain }, cell)) ?? Infinity;
  const isDearer = (from: Cell, to: Cell): boolean =>
    grid.isAlternating && !grid.sides.some((side) => grid.cells.step(from, side) === to);
  // One search backwards from the goal serves every start. The goal itself may be closed.
  const costOf = (nearer: Cell, further: Cell): number => {
    if (toEnter(further) === Infinity) return Infinity;
    const cost = toEnter(nearer);
    return (cost < Infinity ? cost : 1) + (isDearer(further, nearer) ? 0.5 : 0);
  };
  const toGoal = new Array<Float32Array | undefined>(grid.all.length);
  const march: March = (from, goal) => {
    const cost = (toGoal[goal] ??= costsFrom(grid, [goal], { costOf }))[from] ?? Infinity;
    return cost < Infinity ? cost : NO_WAY + grid.cells.distance(from, goal);
  };
  return getOrCompute(marchesOver(terrain), [...costs.values()].join(), () => march);
}

/** The most steps that a unit could take in one move, which cheap ground makes more than its Move. */
export function strideOf(view: Situation, unit: Placed): number {
  const { move, traits } = typeOf(view, unit);
  const strides = view.ruleset.terrain.map((one) => {
    const cost = costToEnter(one, traits);
    return cost < 1 && move > 0 ? Math.floor((move + one.roadBonus) / cost) : move;
  });
  return Math.max(...strides);
}

/** The Move that it takes a unit to go from a cell to one of some edges, and step off. */
export function marchToEdge(
  view: Situation,
  unit: Placed,
  edges: readonly Edge[],
): (from: Cell) => number {
  const { traits } = typeOf(view, unit);
  const index = indexBoard(view);
  const { grid } = index;
  const march = marchOf(view, unit);
  const gates = grid.cells.all.filter(
    (cell) =>
      edges.some((edge) => isOnEdge(view.board, grid.squareOf(cell), edge)) &&
      !bars(terrainIn(index, cell), traits),
  );
  return (from) => 1 + gates.reduce((least, gate) => Math.min(least, march(from, gate)), NO_WAY);
}

/** The same to its way off the board; `null` if it gains nothing by leaving. */
export function marchOut(view: Situation, unit: Placed): ((from: Cell) => number) | null {
  const { exit } = view.setting.sides[unit.side];
  if (!exit || !gainsByLeaving(view, unit) || typeOf(view, unit).move === 0) return null;
  return marchToEdge(view, unit, exit.edges);
}
