import { gridOf } from '../../grid/grid';
import { BUILT_IN_STATS, type ForceFact, type Readable } from '../../rules/formulas/inputs';
import { byId, sum } from '../../util/lists';
import { type Force } from '../state/command';
import { counterOf } from '../state/counters';
import { holdersOf, isCommander, isMarked, unitsOf } from '../state/forces';
import type { Unit } from '../state/pieces';
import type { Situation } from '../state/state';
import { armyOf, hasComeOn, isBareBase, isPresent, isStanding, typeOf } from '../state/units';

// What formulas read of a command, a side or the game. Units that have yet to come on are left out,
// since the working would give them away.

function factOf(view: Situation, force: Force, fact: ForceFact): number {
  const all = unitsOf(view, force).filter((unit) => !isBareBase(unit));
  const units = all.filter(hasComeOn);
  const howMany = (test: (unit: Unit) => boolean): number => units.filter(test).length;
  switch (fact) {
    case 'units':
      return howMany(isPresent);
    case 'lostUnits':
      return howMany((unit) => !isStanding(unit));
    case 'startUnits':
      return units.length;
    case 'sp':
      return sum(units.filter(isPresent).map(({ sp }) => sp));
    case 'lostSp':
      return sum(units.map(({ sp, startSp }) => startSp - sp));
    case 'startSp':
      return sum(units.map(({ startSp }) => startSp));
    case 'exited':
      return howMany(({ exited }) => exited === true);
    case 'reserves':
      return all.length - units.length;
    case 'commanders':
    case 'lostCommanders':
      return howMany(
        (unit) => isCommander(view, unit) && isStanding(unit) === (fact === 'commanders'),
      );
    case 'objectives': {
      const held = view.objectives.filter(
        ({ holder }) => holder !== null && holder === (force.side ?? holder),
      );
      return sum(held.map(({ points }) => points));
    }
    case 'number':
      return force.side ?? 0;
  }
}

export function forceValue(view: Situation, force: Force, { kind, id, usual }: Readable): number {
  if (kind === 'fact') return factOf(view, force, id as ForceFact);
  if (kind === 'marker') return Number(isMarked(view, force, id));
  if (kind === 'counter') {
    const counter = byId(view.ruleset.counters, id);
    return sum(holdersOf(view, counter, force).map((holder) => counterOf(view, counter, holder)));
  }
  const units = unitsOf(view, force).filter(isPresent);
  if (kind === 'type') return units.filter(({ type }) => type === id).length;
  if (kind === 'trait')
    return units.filter((unit) => typeOf(view, unit).traits.includes(id)).length;
  const ratings = units
    .filter((unit) => isCommander(view, unit))
    .map((unit) => typeOf(view, unit))
    .map((type) =>
      kind === 'stat'
        ? (type.stats?.[id] ?? usual)
        : (type[id as keyof typeof BUILT_IN_STATS] ?? 0),
    );
  return ratings.length > 0 ? Math.max(...ratings) : 0;
}

/** Further than any board is wide. */
const NO_COMMANDER = 99;

/** To the nearest commander of its own command or, if that has none, of its side. */
export function commanderDistance(view: Situation, unit: Unit | null): number {
  if (!unit) return 0;
  const leaders = armyOf(view, unit.side).filter((one) => isPresent(one) && isCommander(view, one));
  const own = leaders.filter(({ command }) => command === unit.command);
  const distances = (own.length > 0 ? own : leaders).map(({ id, at }) =>
    at && unit.at && id !== unit.id ? gridOf(view.board).range(unit.at, at) : 0,
  );
  return Math.min(NO_COMMANDER, ...distances);
}
