import { movedTo, terrainIn, unitsIn, type Placed } from '../../battle/movement/ground';
import { isJoiner } from '../../battle/state/units';
import type { Cell } from '../../grid/grid';
import type { Objective } from '../../rules/schema/scenario';
import { getOrCompute } from '../../util/memoize';
import { attackOptionsOf } from '../survey/attacks';
import type { BoardPiece } from '../survey/roles';
import type { Appraisal } from './appraisal';
import { swayOf } from './commanders';
import { runawayAmong, type Errand } from './errands';
import { neighbourlinessOf } from './neighbours';
import { postureOf } from './posture';
import { shellfireOn } from './shellfire';
import { stationOf } from './station';

/** Standing on an objective that the enemy is near, where taking it counts 1. */
const GUARD = 0.35;

/** The parts of what a square is worth to a unit, before the enemy's reply. */
export interface PositionScore {
  /** Taking or guarding the objective on it. */
  objective: number;
  /** Being nearer to where the unit is sent. */
  errand: number;
  /** Being nearer to where its posture would have it, and any objective that it is to stay near. */
  station: number;
  post: Objective | undefined;
  /** Being in the way of an enemy that is making for its edge, and that enemy. */
  bar: number;
  barred: Placed | undefined;
  command: number;
  /** Bringing its units nearer to their commander, where that helps them. */
  sway: number;
  /** What it adds to its neighbours' fights, and the one that gains most. */
  support: number;
  supported: Placed | undefined;
  prospect: number;
  cover: number;
  /** Standing under its own side's planned fire. */
  ownFire: number;
  /** Staying where the enemy's may land. */
  enemyFire: number;
  hindrance: number;
}

export function worthOfPosition(score: PositionScore): number {
  const { objective, errand, station, command, prospect, cover, ownFire, hindrance } = score;
  const own = objective + errand + station + command + prospect + cover + ownFire + hindrance;
  return own + score.bar + score.support + score.sway + score.enemyFire;
}

/** Returns the judge of cells for one piece. `blindShot` is the worth of the fire it could plan. */
export function positionScorer(
  appraisal: Appraisal,
  piece: BoardPiece,
  errand: Errand | undefined,
  blindShot: number,
): (cell: Cell) => PositionScore {
  const { view, grid, side, enemies, stakes } = appraisal;
  const { unit, role } = piece;
  const posture = postureOf(appraisal, unit);
  const { doctrine } = posture;
  const { type, leader, gun } = role;
  const quarry = appraisal.nearest(piece.cell, enemies, 4);
  // A gun that can plan fire on the enemy has no need to come nearer.
  const gunRange = blindShot > 0 ? type.bombardRange : type.bombardRange / 2;
  const standOff = gun ? Math.max(2, gunRange) : leader ? 2 : 1;
  const { lagAt, post } = stationOf(appraisal, piece, posture, quarry, standOff);
  const urge = doctrine.advance;
  const shellfire = shellfireOn(appraisal, piece);
  const pull = errand ? errand.worth / (2 + errand.walkFrom(piece.cell)) : 0;
  const runaway = errand || gun ? undefined : runawayAmong(appraisal, piece, quarry);
  const neighbourliness = neighbourlinessOf(appraisal, piece);
  const sway = swayOf(appraisal, piece);
  const asGun = gun
    ? { ...role, attacks: role.attacks.filter(({ kind }) => kind === 'bombard') }
    : role;
  const shelled = view.plots
    .filter(({ turn }) => turn === view.turn + 1)
    .map(({ square }) => square);

  function objectiveWorth(cell: Cell): number {
    const objective = appraisal.objectiveAt(grid.squareOf(cell));
    if (!objective) return 0;
    const isManned = unitsIn(appraisal.index, cell).some(
      (other) => other.id !== unit.id && !isJoiner(view, other),
    );
    const guard = appraisal.gapAt(cell) <= 4 && !isManned ? GUARD : 0;
    // Only a move takes an objective: a unit that fell back on to it must step off and on again.
    const share = objective.holder === side ? guard : Number(cell !== piece.cell);
    return share * stakes.ofObjective(objective);
  }

  function bestShot(cell: Cell): number {
    const there = { unit: movedTo(unit, grid.squareOf(cell)), cell, role: asGun };
    const shots = attackOptionsOf(view, there, [cell], enemies, 'first');
    return Math.max(0, blindShot, ...shots.map((shot) => appraisal.weigh(shot).gain));
  }

  function score(cell: Cell): PositionScore {
    const { led, hindered, helped, friend } = neighbourliness(cell);
    return {
      objective: objectiveWorth(cell),
      errand: errand ? -Math.max(urge, pull) * errand.walkFrom(cell) : 0,
      station: -urge * (errand || sway ? 0.4 : 1) * lagAt(cell),
      post,
      bar: runaway ? -doctrine.bar * runaway.detourBy(cell) : 0,
      barred: runaway?.enemy.unit,
      support: doctrine.support * helped,
      supported: friend,
      command: leader ? doctrine.command * led : 0,
      sway: sway?.(cell) ?? 0,
      prospect: gun && !stakes.lastTurn ? doctrine.prospect * bestShot(cell) : 0,
      cover: doctrine.cover * terrainIn(appraisal.index, cell).cover,
      hindrance: -doctrine.hindrance * hindered,
      enemyFire: cell === piece.cell ? -shellfire : 0,
      ownFire: shelled.includes(grid.squareOf(cell)) ? -1 : 0,
    };
  }

  const scores = new Map<Cell, PositionScore>();
  return (cell) => getOrCompute(scores, cell, () => score(cell));
}
