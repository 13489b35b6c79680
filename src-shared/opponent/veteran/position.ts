import { movedTo, terrainIn } from '../../battle/movement/ground';
import type { Cell } from '../../grid/grid';
import type { Objective } from '../../rules/schema/scenario';
import { bestOf } from '../../util/lists';
import { getOrCompute } from '../../util/memoize';
import { attackOptionsOf } from '../survey/attacks';
import { NO_WAY, type BoardPiece, roleOf } from '../survey/roles';
import type { Appraisal } from './appraisal';

/** The parts of what a square is worth to a unit, before the enemy's reply. */
export interface PositionScore {
  /** Taking or guarding the objective on it. */
  objective: number;
  /** Being nearer to the objective that the unit is sent to. */
  errand: number;
  /** Being nearer to the enemy. */
  advance: number;
  command: number;
  prospect: number;
  cover: number;
  /** Standing under its own side's planned fire. */
  ownFire: number;
  hindrance: number;
}

export function worthOfPosition(score: PositionScore): number {
  const { objective, errand, advance, command, prospect, cover, ownFire, hindrance } = score;
  return objective + errand + advance + command + prospect + cover + ownFire + hindrance;
}

/** The objective that a piece is sent to. Each one not safely held gets whoever can be there soonest. */
export function errandOf(appraisal: Appraisal, { unit, role }: BoardPiece): Objective | undefined {
  if (role.gun) return undefined;
  const { view, grid, side, friends } = appraisal;
  const turnsLeft = view.setting.turnLimit - view.turn + 1;
  const free = friends.filter((friend) => !friend.role.gun);
  for (const objective of view.objectives.toSorted((a, b) => b.points - a.points)) {
    const goal = grid.cellOf(objective.square);
    const gap = appraisal.gapAt(goal);
    if (objective.holder === side && gap > 4) continue;
    const turnsFor = ({ cell, role: { march, type, leader } }: BoardPiece): number =>
      march(cell, goal) / Math.max(0.01, type.move) + Number(leader);
    const runner = bestOf(free, (one) => -turnsFor(one));
    if (!runner || turnsFor(runner) > turnsLeft + 1) continue;
    // An objective behind the enemy's lines can wait until the end is in sight.
    const remote = gap <= grid.cells.distance(runner.cell, goal) - 4;
    if (remote && turnsFor(runner) < turnsLeft - 3) continue;
    if (runner.unit.id === unit.id) return objective;
    free.splice(free.indexOf(runner), 1);
  }
  return undefined;
}

/**
 * What a piece on a cell would mean to the friends beside it: how many it would lead, and how badly
 * they need the cell clear, because it is before a gun or behind a unit under attack.
 */
function neighbourliness(
  appraisal: Appraisal,
  { unit }: BoardPiece,
  cell: Cell,
): { led: number; hindered: number } {
  const { grid, occupants } = appraisal.index;
  const total = { led: 0, hindered: 0 };
  for (const beside of grid.cells.neighbours(cell)) {
    const friend = occupants[beside];
    if (friend?.side !== unit.side || friend.id === unit.id) continue;
    const { facing, markers } = friend;
    const gap = appraisal.gapAt(beside);
    total.led += gap <= 3 ? 1 : 0.3;
    if (grid.cells.step(beside, facing) === cell) {
      total.hindered += Number(roleOf(appraisal.view, friend).gun);
    } else if (gap <= 4 && grid.cells.step(cell, facing) === beside) {
      total.hindered += (gap <= 2 ? 2 : 1) * (markers.length > 0 ? 2 : 1);
    }
  }
  return total;
}

/** Returns the judge of cells for one piece. `blindShot` is the worth of the fire it could plan. */
export function positionScorer(
  appraisal: Appraisal,
  piece: BoardPiece,
  errand: Objective | undefined,
  blindShot: number,
): (cell: Cell) => PositionScore {
  const { view, grid, side, enemies, stakes, doctrine } = appraisal;
  const { unit, role } = piece;
  const { type, leader, gun, march } = role;
  const quarry = appraisal.nearest(piece.cell, enemies, 4);
  // A gun that can plan fire on the enemy has no need to come nearer.
  const gunRange = blindShot > 0 ? type.bombardRange : type.bombardRange / 2;
  const standOff = gun ? Math.max(2, gunRange) : leader ? 2 : 1;
  const urge = doctrine.advance * (stakes.behind ? 1 + 2 * stakes.clock : 1);
  const walk = (from: Cell, to: Cell): number => {
    const steps = march(from, to);
    return steps < NO_WAY ? steps : grid.cells.distance(from, to) + 10;
  };
  const goal = errand ? grid.cellOf(errand.square) : piece.cell;
  const pull = errand ? stakes.ofObjective(errand) / (2 + walk(piece.cell, goal)) : 0;
  const shelled = view.plots
    .filter(({ turn }) => turn === view.turn + 1)
    .map(({ square }) => square);

  function objectiveWorth(cell: Cell): number {
    const objective = appraisal.objectiveAt(grid.squareOf(cell));
    if (!objective) return 0;
    const guard = appraisal.gapAt(cell) <= 4 ? 0.7 : 0;
    // Only a move takes an objective: a unit that fell back on to it must step off and on again.
    const share = objective.holder === side ? guard : Number(cell !== piece.cell);
    return share * stakes.ofObjective(objective);
  }

  function bestShot(cell: Cell): number {
    const there = { unit: movedTo(unit, grid.squareOf(cell)), cell, role };
    const shots = attackOptionsOf(view, there, [cell], enemies).filter(
      ({ kind }) => kind === 'bombard',
    );
    return Math.max(0, blindShot, ...shots.map((shot) => appraisal.weigh(shot).gain));
  }

  function score(cell: Cell): PositionScore {
    const gap = quarry.reduce((least, enemy) => Math.min(least, walk(cell, enemy.cell)), Infinity);
    // Steps count double for a unit that is out of the fighting, which brings the reserves up.
    const lag = Math.max(standOff, gap) + Math.max(0, gap - standOff - 2);
    const { led, hindered } = neighbourliness(appraisal, piece, cell);
    return {
      objective: objectiveWorth(cell),
      errand: errand ? -Math.max(urge, pull) * walk(cell, goal) : 0,
      advance: quarry.length > 0 ? -urge * (errand ? 0.4 : 1) * lag : 0,
      command: leader ? doctrine.command * led : 0,
      prospect: gun && !stakes.lastTurn ? doctrine.prospect * bestShot(cell) : 0,
      cover: doctrine.cover * terrainIn(appraisal.index, cell).cover,
      hindrance: -doctrine.hindrance * hindered,
      ownFire: shelled.includes(grid.squareOf(cell)) ? -1 : 0,
    };
  }

  const scores = new Map<Cell, PositionScore>();
  return (cell) => getOrCompute(scores, cell, () => score(cell));
}
