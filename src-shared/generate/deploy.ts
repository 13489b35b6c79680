import { isSpotted } from '../battle/battlefield/board/spotting';
import { setUp } from '../battle/engine/setUp';
import {
  hasRoom,
  isClosedTo,
  movedTo,
  placedUnits,
  sightBlockers,
  terrainAt,
  unitAt,
  unitsAt,
  unitsBeside,
  type Placed,
} from '../battle/movement/ground';
import { fieldOfFire } from '../battle/orders/legality';
import { throughFog } from '../battle/state/fog';
import type { Situation } from '../battle/state/state';
import { isJoiner, placementOf, typeOf } from '../battle/state/units';
import type { Chance } from '../dice/generator';
import { gridOf } from '../grid/grid';
import { advanceFrom } from '../grid/layout';
import type { Square } from '../grid/square';
import { isGun, isLeader, marchTo } from '../opponent/survey/roles';
import type { Dummy, Scenario } from '../rules/schema/scenario';
import { otherSide, type Side } from '../rules/schema/side';
import { bestOf, sum } from '../util/lists';

function openShare(view: Situation, gun: Placed): number {
  const field = fieldOfFire(view, gun, 'bombard');
  const seen = field.filter((square) => sightBlockers(view, gun, square).length === 0);
  return seen.length / Math.max(1, typeOf(view, gun).bombardRange ** 2);
}

/** How well a square suits a unit whose task is to reach `goal`. */
function suitability(view: Situation, unit: Placed, goal: Square): number {
  const type = typeOf(view, unit);
  const friends = unitsBeside(view, unit).filter(({ side }) => side === unit.side).length;
  const march = marchTo(view, unit, goal);
  const cover = terrainAt(view, unit.at).cover;
  const isSharing = unitsAt(view, unit.at).some(({ id }) => id !== unit.id);
  // A commander is safest with a unit. The others spread out, and can close up on the march.
  const company = isSharing ? (isJoiner(view, unit) ? 2 : -1) : 0;
  if (isLeader(view.ruleset, type)) return company + friends - 0.2 * march;
  if (isGun(view.ruleset, type))
    return company + 6 * openShare(view, unit) + 0.3 * cover - 0.3 * march;
  const grid = gridOf(view.board);
  const behind = unitAt(view, grid.step(unit.at, grid.opposite(unit.facing)));
  const masksGun =
    behind !== undefined && behind.id !== unit.id && isGun(view.ruleset, typeOf(view, behind));
  const advance = advanceFrom(view.setting.sides[unit.side].edge, unit.at);
  return company + advance - 0.5 * march + 0.3 * (cover + Math.min(1, friends)) - 2 * +masksGun;
}

/** How far a square strays from the ground that a unit's command was given. A scattered command cannot be led. */
function straying(start: Situation, unit: Placed): number {
  if (unit.command === null) return 0;
  const grid = gridOf(start.board);
  const own = placedUnits(start).filter(
    ({ side, command }) => side === unit.side && command === unit.command,
  );
  return sum(own.map(({ at }) => grid.distance(at, unit.at))) / own.length;
}

/** The objectives or, with none, the enemy's side of the board. */
function goalsOf({ objectives, units, sides }: Scenario, seen: Situation, side: Side): Square[] {
  if (objectives.length > 0) return objectives.map(({ square }) => square);
  const open = units.filter(({ concealed }) => !concealed);
  const blank = placedUnits(seen).filter(({ concealed }) => concealed);
  const enemies = [...open, ...blank].filter((unit) => unit.side !== side).map(({ at }) => at);
  if (enemies.length > 0 || seen.sight === undefined) return enemies;
  const { edge } = sides[otherSide(side)];
  return gridOf(seen.board).all.filter((square) => advanceFrom(edge, square) === 0);
}

/**
 * Sets a side up within its zone. Units placed outside the zone, such as a garrison, stay where
 * they are, and so do reinforcements. It knows of no hidden enemy, so `makeWay` comes before play.
 */
export function deploy(scenario: Scenario, side: Side, chance: Chance): Scenario {
  const { zone, edge } = scenario.sides[side];
  const grid = gridOf(scenario.board);
  const laidOut = setUp(scenario, 0);
  let view: Situation = throughFog(laidOut, side);
  const goals = goalsOf(scenario, view, side);
  const free = placedUnits(view).filter((unit) => unit.side === side && zone.includes(unit.at));
  if (free.length === 0 || goals.length === 0) return scenario;

  // A leader goes last, to stand among the others.
  const rank = (unit: Placed): number => Number(isLeader(view.ruleset, typeOf(view, unit)));
  const near = (goal: Square): number => -sum(zone.map((square) => grid.distance(square, goal)));
  const choices = [...goals, ...goals.toSorted((a, b) => near(b) - near(a)).slice(0, 1)];
  const tasks = free
    .toSorted((a, b) => rank(a) - rank(b))
    .map((unit) => ({ unit, goal: chance.pick(choices) }));
  // A square that a reinforcement names is kept clear, since there may be no room for both.
  const reserved = scenario.units
    .filter(
      ({ arrives, concealed, side: whose }) => arrives !== null && (whose === side || !concealed),
    )
    .map(({ at }) => at);

  // Twice over, so that each unit can take a square that another has since left.
  for (const { unit, goal } of [...tasks, ...tasks]) {
    const places = zone
      .filter((at) => hasRoom(view, unit, at) && !reserved.includes(at))
      .filter((at) =>
        unitsAt(view, at).every((one) => one.id === unit.id || !(one.dummy ?? unit.dummy)),
      )
      .filter((at) => !isClosedTo(view, unit, at))
      .map((at) => movedTo(unit, at, grid.facingFrom(edge)));
    const unseen = places.filter((one) => !isSpotted(view, one));
    const place = bestOf(
      unseen.length > 0 ? unseen : places,
      (one) => suitability(view, one, goal) - 2 * straying(laidOut, one) + chance.die(100) / 100,
    );
    if (place) view = { ...view, units: { ...view.units, [unit.id]: place } };
  }

  const placeOf = (isIt: (unit: Placed) => boolean): Partial<Dummy> => {
    const unit = view.units[free.find(isIt)?.id ?? ''];
    return unit?.at ? { at: unit.at, facing: unit.facing } : {};
  };
  const units = scenario.units.map((one) => ({
    ...one,
    ...placeOf((unit) => placementOf(unit) === one.id),
  }));
  const dummies = scenario.dummies?.map((one) => ({
    ...one,
    ...placeOf(({ at, dummy }) => dummy === true && at === one.at),
  }));
  return { ...scenario, units, ...(dummies && { dummies }) };
}
