import { type Placed, movedTo, terrainAt, unitsBeside } from '../../battle/movement/ground';
import { typeOf } from '../../battle/state/units';
import { opposite, step } from '../../grid/facing';
import { type Square, distance } from '../../grid/square';
import type { Objective } from '../../rules/schema/scenario';
import { attackOptionsOf } from '../survey/attacks';
import { bestOf } from '../survey/best';
import { NO_WAY, marchesOf } from '../survey/marches';
import { isGun, isLeader } from '../survey/roles';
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

export function nearestUnits(square: Square, units: Placed[], count: number): Placed[] {
  return units.toSorted((a, b) => distance(a.at, square) - distance(b.at, square)).slice(0, count);
}

function isWithin(square: Square, units: Placed[], steps: number): boolean {
  return units.some(({ at }) => distance(at, square) <= steps);
}

/** Each objective that is not safely held gets the unit that can be there soonest. */
export function errandOf(appraisal: Appraisal, unit: Placed): Objective | undefined {
  const { view, side, friends, enemies } = appraisal;
  const turnsLeft = view.setting.turnLimit - view.turn + 1;
  const free = new Set(friends.filter((friend) => !isGun(typeOf(view, friend))));
  for (const objective of view.objectives.toSorted((a, b) => b.points - a.points)) {
    const { square, holder } = objective;
    if (holder === side && !isWithin(square, enemies, 4)) continue;
    const turnsFor = (one: Placed): number =>
      marchesOf(view, one).steps(one.at, square) / Math.max(0.01, typeOf(view, one).move) +
      Number(isLeader(view.ruleset, typeOf(view, one)));
    const runner = bestOf(free, (one) => -turnsFor(one));
    if (!runner || turnsFor(runner) > turnsLeft + 1) continue;
    // An objective behind the enemy's lines can wait until the end is in sight.
    const remote = isWithin(square, enemies, distance(runner.at, square) - 4);
    if (remote && turnsFor(runner) < turnsLeft - 3) continue;
    if (runner.id === unit.id) return objective;
    free.delete(runner);
  }
  return undefined;
}

/** The squares that friends need kept clear: behind those under attack, and before the guns. */
function hindrancesAround(
  { view, friends, enemies }: Appraisal,
  unit: Placed,
): Map<Square | null, number> {
  const needs = new Map<Square | null, number>();
  const need = (square: Square | null, weight: number): void =>
    void needs.set(square, (needs.get(square) ?? 0) + weight);
  for (const friend of friends) {
    if (friend.id === unit.id) continue;
    const { at, facing, markers } = friend;
    if (isGun(typeOf(view, friend))) need(step(view.board, at, facing), 1);
    if (!isWithin(at, enemies, 4)) continue;
    const pressure = (isWithin(at, enemies, 2) ? 2 : 1) * (markers.length > 0 ? 2 : 1);
    need(step(view.board, at, opposite(facing)), pressure);
  }
  return needs;
}

/** Returns the judge of squares for one unit. `blindShot` is the worth of the fire it could plan. */
export function positionScorer(
  appraisal: Appraisal,
  unit: Placed,
  errand: Objective | undefined,
  blindShot: number,
): (square: Square) => PositionScore {
  const { view, side, enemies, stakes, doctrine } = appraisal;
  const type = typeOf(view, unit);
  const marches = marchesOf(view, unit);
  const quarry = nearestUnits(unit.at, enemies, 4);
  const [leader, gun] = [isLeader(view.ruleset, type), isGun(type)];
  // A gun that can plan fire on the enemy has no need to come nearer.
  const gunRange = blindShot > 0 ? type.bombardRange : type.bombardRange / 2;
  const standOff = gun ? Math.max(2, gunRange) : leader ? 2 : 1;
  const urge = doctrine.advance * (stakes.behind ? 1 + 2 * stakes.clock : 1);
  const walk = (from: Square, to: Square): number => {
    const steps = marches.steps(from, to);
    return steps < NO_WAY ? steps : distance(from, to) + 10;
  };

  const hindrances = hindrancesAround(appraisal, unit);

  function objectiveWorth(square: Square): number {
    const objective = appraisal.objectiveAt(square);
    if (!objective) return 0;
    const guard = isWithin(square, enemies, 4) ? 0.7 : 0;
    // Only a move takes an objective: a unit that fell back on to it must step off and on again.
    const share = objective.holder === side ? guard : Number(square !== unit.at);
    return share * stakes.ofObjective(objective);
  }

  function commandWorth(there: Placed): number {
    const led = unitsBeside(view, there).filter((other) => other.side === side);
    return led.reduce((total, { at }) => total + (isWithin(at, enemies, 3) ? 1 : 0.3), 0);
  }

  function bestShot(there: Placed): number {
    const shots = attackOptionsOf(view, there, [there.at]).filter(({ kind }) => kind === 'bombard');
    return Math.max(0, blindShot, ...shots.map((shot) => appraisal.weigh(shot).gain));
  }

  return (square) => {
    const there = movedTo(unit, square);
    const gap = Math.min(...quarry.map((enemy) => walk(square, enemy.at)));
    // Steps count double for a unit that is out of the fighting, which brings the reserves up.
    const lag = Math.max(standOff, gap) + Math.max(0, gap - standOff - 2);
    const pull = errand ? stakes.ofObjective(errand) / (2 + walk(unit.at, errand.square)) : 0;
    const shelled = view.plots.some(
      (plot) => plot.square === square && plot.turn === view.turn + 1,
    );
    return {
      objective: objectiveWorth(square),
      errand: errand ? -Math.max(urge, pull) * walk(square, errand.square) : 0,
      advance: quarry.length > 0 ? -urge * (errand ? 0.4 : 1) * lag : 0,
      command: leader ? doctrine.command * commandWorth(there) : 0,
      prospect: gun && !stakes.lastTurn ? doctrine.prospect * bestShot(there) : 0,
      cover: doctrine.cover * terrainAt(view, square).cover,
      hindrance: -doctrine.hindrance * (hindrances.get(square) ?? 0),
      ownFire: shelled ? -1 : 0,
    };
  };
}

export function worthOfPosition(score: PositionScore): number {
  const { objective, errand, advance, command, prospect, cover, ownFire, hindrance } = score;
  return objective + errand + advance + command + prospect + cover + ownFire + hindrance;
}
