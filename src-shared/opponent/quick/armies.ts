import type { Chance } from '../../dice/generator';
import { armyPoints } from '../../model/points';
import type { Ruleset } from '../../model/ruleset';
import type { UnitType } from '../../model/unitType';
import { recall } from '../survey/memo';
import { isGun, isLeader } from '../survey/roles';

const PERIODS = 6;
const MUSTERS = 200;

/** Types that could have met: those of one level, with the level above or below. */
function periodOf(types: UnitType[], level: number | null, chance: Chance): UnitType[] {
  if (level === null) return types;
  const levels = [null, level, level + chance.pick([-1, 1])];
  return types.filter((type) => levels.includes(type.level));
}

/** Picks a period and a size, and returns a way to draw armies to match. */
function musterer(ruleset: Ruleset, types: UnitType[], chance: Chance): () => UnitType[] {
  const isTroops = (type: UnitType): boolean => !isLeader(ruleset, type) && !isGun(type);
  const core = chance.pick(types.some(isTroops) ? types.filter(isTroops) : types);
  const period = periodOf(types, core.level, chance);
  const troops = period.filter((type) => isTroops(type) || type === core);
  const leaders = period.filter((type) => isLeader(ruleset, type));
  const guns = period.filter((type) => isGun(type) && !leaders.includes(type));
  const some = (count: number, from: UnitType[]): UnitType[] =>
    from.length === 0 ? [] : Array.from({ length: count }, () => chance.pick(from));

  const size = 3 + chance.die(3);
  return () =>
    [
      ...some(size + chance.die(2) - 1, troops),
      ...some(chance.die(3) - 1, guns),
      ...some(1, leaders),
    ].sort((a, b) => types.indexOf(a) - types.indexOf(b));
}

/**
 * Two armies of exactly equal points. Many are mustered by lot until two different ones cost the
 * same; failing that, both sides get the same army.
 */
export function raiseArmies(
  ruleset: Ruleset,
  types: UnitType[],
  chance: Chance,
): [UnitType[], UnitType[]] {
  for (let period = 1; ; period++) {
    const muster = musterer(ruleset, types, chance);
    const byPoints = new Map<number, UnitType[]>();
    for (let tries = 1; tries <= MUSTERS; tries++) {
      const army = muster();
      const rival = recall(byPoints, armyPoints(ruleset, army), () => army);
      const differs = rival.length !== army.length || rival.some((type, at) => type !== army[at]);
      if (differs || (period === PERIODS && tries === MUSTERS)) return [army, rival];
    }
  }
}
