import { describeFacing } from '../../grid/facing';
import { gridOf } from '../../grid/grid';
import { regionOf } from '../../grid/layout';
import type { GridSize, Square } from '../../grid/square';
import { PAVED, WATER, type TerrainLook } from '../../rules/schema/looks';
import type { Dummy } from '../../rules/schema/scenario';
import { listed, present } from '../../util/words';
import type { ScenarioDraft } from './draft';
import { terrainOn } from './paint';
import { facingOn } from './units';

export type GridChoice = Pick<GridSize, 'grid' | 'alternating'>;

/** What runs in a line, and is spoilt by a gap. */
const LINES: Record<string, readonly TerrainLook[]> = {
  Road: PAVED,
  River: WATER,
  Wall: ['wall', 'door'],
};

/** A long list would bury the rest of what is said. */
function someOf(items: readonly string[]): string {
  const most = 6;
  return listed(
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items,
  );
}

/** A sentence for each of roads, rivers and walls that has come apart. `moved` gives a square's new name. */
export function gapsOpened(
  before: ScenarioDraft,
  after: ScenarioDraft,
  moved: (square: Square) => Square | null = (square) => square,
): string[] {
  const grid = gridOf(before.board);
  return Object.entries(LINES).flatMap(([name, looks]) => {
    const isLine = (square: Square): boolean =>
      looks.includes(terrainOn(after, square)?.look ?? 'open');
    const stretches = new Map<Square, Square>();
    for (const first of gridOf(after.board).all.filter(isLine)) {
      if (stretches.has(first)) continue;
      for (const square of regionOf(after.board, first, isLine)) stretches.set(square, first);
    }
    const gaps = grid.all.flatMap((square) =>
      grid.sides.flatMap((side) => {
        const next = grid.step(square, side);
        if (next === null || grid.cellOf(next) < grid.cellOf(square)) return [];
        const [from, to] = [moved(square), moved(next)];
        const isGap =
          from && to && isLine(from) && isLine(to) && stretches.get(from) !== stretches.get(to);
        return isGap ? `${from} to ${to}` : [];
      }),
    );
    return gaps.length > 0 ? `${name} no longer joins ${someOf(gaps)}.` : [];
  });
}

export interface Regridded {
  scenario: ScenarioDraft;
  /** A sentence for each thing that could not be kept as it was. */
  losses: string[];
}

/** Everything stays on the square of the same name. */
export function regridded(draft: ScenarioDraft, choice: GridChoice): Regridded {
  const { grid: _, alternating, ...plain } = draft.board;
  const board = {
    ...plain,
    ...(choice.grid && choice.grid !== 'squares' && { grid: choice.grid }),
    ...(choice.grid === 'diagonals' && choice.alternating && { alternating: true }),
  };
  const [was, now] = [gridOf(draft.board), gridOf(board)];
  if (was === now) return { scenario: draft, losses: [] };

  const bare = { ...draft, board, lesson: null };
  const turned: string[] = [];
  const turn = <Placing extends Dummy>(unit: Placing, name: string): Placing => {
    const { edge } = draft.sides[unit.side];
    // An army that faced the enemy's edge still does, so that changing back restores it.
    const isForward = unit.facing === was.facingFrom(edge);
    const facing = isForward ? now.facingFrom(edge) : facingOn(bare, unit);
    if (facing !== unit.facing) turned.push(`${name} to ${describeFacing(facing)}`);
    return { ...unit, facing };
  };
  const units = draft.units.map((unit) => turn(unit, unit.name));
  const dummies = draft.dummies?.map((dummy) => turn(dummy, `the dummy on ${dummy.at}`));
  const scenario = { ...bare, units, ...(dummies && { dummies }) };
  const isTurned = turned.length > 0 && draft.ruleset.movement.facing;
  const isReshaped = was.extent.width !== now.extent.width;
  const losses = present([
    draft.lesson && 'The lesson is removed, since its steps count on the old grid.',
    ...gapsOpened(draft, scenario),
    isReshaped && board.picture && 'The picture under the grid will need lining up again.',
    isTurned && `Units turn to the nearest facing: ${someOf(turned)}.`,
  ]);
  return { scenario, losses };
}
