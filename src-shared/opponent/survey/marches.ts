import { isClosedTo, terrainAt } from '../../battle/movement/ground';
import type { Situation, Unit } from '../../battle/state/state';
import { typeOf } from '../../battle/state/units';
import { neighbours } from '../../grid/facing';
import { type Square, allSquares, distance, pointOf } from '../../grid/square';
import { getOrCompute } from '../../util/memoize';

/** Added to the straight distance where there is no way round, so that nearer is still better. */
export const NO_WAY = 1000;

/** How far one kind of unit has to walk between squares, round whatever is closed to it. */
class Marches {
  private readonly columns: number;
  /** Of entering each square; 0 where it is closed. */
  private readonly costs: number[];
  private readonly links: number[][];
  private readonly toGoal = new Map<Square, Uint16Array>();

  constructor(view: Situation, unit: Unit) {
    const squares = allSquares(view.board);
    this.columns = view.board.columns;
    this.links = squares.map((at) => neighbours(view.board, at).map((next) => this.indexOf(next)));
    this.costs = squares.map((at) => {
      if (isClosedTo(view, unit, at)) return 0;
      // Ground that stops a unit wastes about a step of its move.
      return terrainAt(view, at).movement === 'stops' ? 1.5 : 1;
    });
  }

  private indexOf(square: Square): number {
    const { x, y } = pointOf(square);
    return y * this.columns + x;
  }

  /** In half steps, plus one; 0 is out of reach. The goal itself may be closed. */
  private flood(goal: Square): Uint16Array {
    const halves = new Uint16Array(this.costs.length);
    const queue = [this.indexOf(goal)];
    halves[this.indexOf(goal)] = 1;
    for (const from of queue) {
      const walked = (halves[from] ?? 0) + 2 * Math.max(1, this.costs[from] ?? 0);
      for (const to of this.links[from] ?? []) {
        const before = halves[to] ?? 0;
        if (this.costs[to] === 0 || (before > 0 && before <= walked)) continue;
        halves[to] = walked;
        queue.push(to);
      }
    }
    return halves;
  }

  steps(from: Square, goal: Square): number {
    const halves = getOrCompute(this.toGoal, goal, () => this.flood(goal))[this.indexOf(from)] ?? 0;
    return halves > 0 ? (halves - 1) / 2 : NO_WAY + distance(from, goal);
  }
}
export type { Marches };

const byBoard = new WeakMap<object, WeakMap<object, Map<string, Marches>>>();

/** Units are ignored, since they will have moved by the time that it matters. */
export function marchesOf(view: Situation, unit: Unit): Marches {
  const byTerrain = getOrCompute(
    byBoard,
    view.board,
    () => new WeakMap<object, Map<string, Marches>>(),
  );
  const byTraits = getOrCompute(byTerrain, view.ruleset.terrain, () => new Map<string, Marches>());
  return getOrCompute(byTraits, typeOf(view, unit).traits.join(), () => new Marches(view, unit));
}
