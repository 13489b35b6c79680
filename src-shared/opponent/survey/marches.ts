import { type Ground, groundOf, terrainIn } from '../../battle/movement/ground';
import type { Situation, Unit } from '../../battle/state/state';
import { typeOf } from '../../battle/state/units';
import type { Cell, Grid } from '../../grid/grid';
import { costsFrom } from '../../grid/paths';
import type { Square } from '../../grid/square';
import { type Terrain, bars } from '../../rules/schema/ruleset';
import { getOrCompute, memoize } from '../../util/memoize';

/** Added to the straight distance where there is no way round, so that nearer is still better. */
export const NO_WAY = 1000;

/** How far a unit has to walk, round closed ground. Other units will have moved, and are ignored. */
export class Marches {
  private readonly toGoal = new Map<Cell, Float32Array>();

  constructor(
    private readonly grid: Grid,
    private readonly terrain: Pick<Ground, 'terrain'>,
    private readonly closed: readonly Terrain[],
  ) {}

  /** One search backwards from the goal serves every start. The goal itself may be closed. */
  private search(goal: Cell): Float32Array {
    return costsFrom(this.grid, [goal], {
      costOf: (nearer, further) => {
        if (this.closed.includes(terrainIn(this.terrain, further))) return Infinity;
        // Ground that stops a unit wastes part of its move.
        const entered = terrainIn(this.terrain, nearer);
        return entered.movement === 'stops' && !this.closed.includes(entered) ? 1.5 : 1;
      },
    });
  }

  between(from: Cell, goal: Cell): number {
    const steps = getOrCompute(this.toGoal, goal, () => this.search(goal))[from] ?? Infinity;
    return steps < Infinity ? steps : NO_WAY + this.grid.cells.distance(from, goal);
  }

  steps(from: Square, goal: Square): number {
    return this.between(this.grid.cellOf(from), this.grid.cellOf(goal));
  }
}

const marchesOver = memoize<Ground['terrain'], Map<string, Marches>>(() => new Map());

/** Units to which the same terrain is closed share their marches. */
export function marchesOf(view: Situation, unit: Unit): Marches {
  const { grid, terrain } = groundOf(view);
  const closed = view.ruleset.terrain.filter((one) => bars(one, typeOf(view, unit).traits));
  const key = closed.map(({ id }) => id).join();
  return getOrCompute(marchesOver(terrain), key, () => new Marches(grid, { terrain }, closed));
}
