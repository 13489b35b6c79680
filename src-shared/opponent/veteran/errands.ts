import type { Situation } from '../../battle/state/state';
import type { Edge } from '../../grid/facing';
import type { Cell } from '../../grid/grid';
import type { Objective } from '../../rules/schema/scenario';
import { otherSide } from '../../rules/schema/side';
import type { StandingOrder } from '../../rules/schema/standingOrder';
import { bestOf } from '../../util/lists';
import { inSentence, listed } from '../../util/words';
import { pointsForLeaving } from '../survey/aims';
import { marchOut, marchToEdge, NO_WAY } from '../survey/marches';
import type { BoardPiece } from '../survey/roles';
import { standingOrderOf } from '../survey/standingOrders';
import type { Appraisal } from './appraisal';

// What a unit is sent to do besides fighting: take an objective, leave the board, or stop an enemy leaving.

export interface Errand {
  /** Where it is going, as a sentence would say. */
  name: string;
  worth: number;
  walkFrom: (cell: Cell) => number;
}

/** A piece's march, or a little over the straight distance where there is no way round. */
export function walkOf({ grid }: Appraisal, { role }: BoardPiece, from: Cell, to: Cell): number {
  const cost = role.march(from, to);
  return cost < NO_WAY ? cost : grid.cells.distance(from, to) + 10;
}

function isForNothing({ view, stakes }: Appraisal, objective: Objective): boolean {
  return view.ruleset.victory.objectives === false && stakes.ofObjective(objective) <= 0;
}

/** How many turns' march from where it stands a unit's standing order lets it go for an objective. */
const LEASHES: Record<StandingOrder, number> = { attack: Infinity, hold: 2, delay: 0, escape: -1 };

function leashOf(view: Situation, { unit }: BoardPiece): number {
  return LEASHES[standingOrderOf(view, unit) ?? 'attack'];
}

/** Each objective that is not safely held gets whoever can be there soonest. */
function objectiveOf(appraisal: Appraisal, { unit, role }: BoardPiece): Objective | undefined {
  if (role.gun || appraisal.view.objectives.length === 0) return undefined;
  const { view, grid, side, friends, stakes } = appraisal;
  const free = friends.filter((one) => !one.role.gun && !stakes.aims?.isVital(one.unit));
  for (const objective of view.objectives.toSorted((a, b) => b.points - a.points)) {
    if (isForNothing(appraisal, objective)) continue;
    const goal = grid.cellOf(objective.square);
    const gap = appraisal.gapAt(goal);
    if (objective.holder === side && gap > 4) continue;
    const turnsFor = ({ cell, role: { march, type, leader } }: BoardPiece): number =>
      march(cell, goal) / Math.max(0.01, type.move) + Number(leader);
    const willing = free.filter((one) => turnsFor(one) <= leashOf(view, one));
    const runner = bestOf(willing, (one) => -turnsFor(one));
    if (!runner || turnsFor(runner) > stakes.turnsLeft + 1) continue;
    // An objective behind the enemy's lines can wait until the end is in sight.
    const remote = gap <= grid.cells.distance(runner.cell, goal) - 4;
    if (remote && turnsFor(runner) < stakes.turnsLeft - 3) continue;
    if (runner.unit.id === unit.id) return objective;
    free.splice(free.indexOf(runner), 1);
  }
  return undefined;
}

function edgeNamed(edges: readonly Edge[]): string {
  return `the ${listed(edges, 'or')} edge`;
}

/** For a piece of either side that would score by leaving, and still has time to. */
function wayOut({ view, stakes }: Appraisal, { unit, cell, role }: BoardPiece): Errand | undefined {
  const walkFrom = marchOut(view, unit);
  const { exit } = view.setting.sides[unit.side];
  if (!exit || !walkFrom || walkFrom(cell) > stakes.turnsLeft * (role.stride + 0.5))
    return undefined;
  return { name: edgeNamed(exit.edges), worth: stakes.ofLeaving(unit), walkFrom };
}

/** For a piece that is ordered to escape: by its way off the board, however far, or else to its own edge. */
function flightOf({ view, stakes }: Appraisal, { unit }: BoardPiece): Errand {
  const { exit, edge } = view.setting.sides[unit.side];
  const edges = exit?.edges ?? [edge];
  const walkFrom = marchToEdge(view, unit, edges);
  return { name: edgeNamed(edges), worth: stakes.ofLeaving(unit), walkFrom };
}

export function errandOf(appraisal: Appraisal, piece: BoardPiece): Errand | undefined {
  const { view, grid, side, stakes } = appraisal;
  if (standingOrderOf(view, piece.unit) === 'escape') return flightOf(appraisal, piece);
  const objective = objectiveOf(appraisal, piece);
  const out = wayOut(appraisal, piece);
  if (!objective) return out;
  const isLesser = stakes.aims
    ? stakes.ofObjective(objective) < (out?.worth ?? 0)
    : objective.points < pointsForLeaving(view, side);
  if (out && isLesser) return out;
  const goal = grid.cellOf(objective.square);
  return {
    name: inSentence(objective.name),
    worth: stakes.ofObjective(objective),
    walkFrom: (cell) => walkOf(appraisal, piece, cell, goal),
  };
}

/** An enemy that is making for its edge. */
export interface Runaway {
  enemy: BoardPiece;
  /** How far a cell is off its shortest way out. */
  detourBy: (cell: Cell) => number;
}

/** Of some enemies, the one whose way a piece should bar: near to getting out, and near to the piece. */
export function runawayAmong(
  appraisal: Appraisal,
  piece: BoardPiece,
  enemies: readonly BoardPiece[],
): Runaway | undefined {
  if (!appraisal.view.setting.sides[otherSide(appraisal.side)].exit) return undefined;
  const runners = enemies.flatMap((enemy) => {
    const out = wayOut(appraisal, enemy);
    return out ? { enemy, out } : [];
  });
  const first = bestOf(
    runners,
    ({ enemy, out }) =>
      -out.walkFrom(enemy.cell) - walkOf(appraisal, piece, piece.cell, enemy.cell),
  );
  if (!first) return undefined;
  const { enemy, out } = first;
  const detourBy = (cell: Cell): number =>
    walkOf(appraisal, enemy, enemy.cell, cell) +
    Math.min(out.walkFrom(cell), out.walkFrom(enemy.cell) + 10) -
    out.walkFrom(enemy.cell);
  return { enemy, detourBy };
}
