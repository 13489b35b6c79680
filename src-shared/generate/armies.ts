import type { Chance } from '../dice/generator';
import { isGun, isLeader } from '../opponent/survey/roles';
import { armyPoints } from '../rules/points';
import type { Ruleset } from '../rules/schema/ruleset';
import type { UnitType } from '../rules/schema/unitType';
import { sum } from '../util/lists';
import { getOrCompute } from '../util/memoize';

const AGES = 6;
const MUSTERS = 200;
/** How many units of one solid type an army is built around. */
const BACKBONE = 2;

interface Arms {
  troops: UnitType[];
  guns: UnitType[];
  leaders: UnitType[];
}

/** Rules with nothing but guns and leaders must use them as troops. */
function armsOf(ruleset: Ruleset, types: UnitType[]): Arms {
  const leaders = types.filter((type) => isLeader(ruleset, type));
  const guns = types.filter((type) => isGun(ruleset, type) && !leaders.includes(type));
  const troops = types.filter((type) => !leaders.includes(type) && !guns.includes(type));
  return { troops: troops.length > 0 ? troops : types, guns, leaders };
}

/** The types of one random level, with those of the levels beside it if it has only one kind of troops. */
function ageOf(all: Arms, chance: Chance): Arms {
  const level = chance.pick([...new Set(all.troops.map((type) => type.level))]);
  if (level === null) return all;
  const within = (reach: number, types: UnitType[]): UnitType[] =>
    types.filter((type) => Math.abs((type.level ?? level) - level) <= reach);
  const reach = within(0, all.troops).length > 1 ? 0 : 1;
  const leaders = within(reach, all.leaders);
  const own = leaders.filter((type) => type.level !== null);
  return {
    troops: within(reach, all.troops),
    guns: within(reach, all.guns),
    leaders: own.length > 0 ? own : leaders,
  };
}

function muster({ troops, guns, leaders }: Arms, size: number, chance: Chance): UnitType[] {
  const some = (count: number, from: UnitType[]): UnitType[] =>
    from.length === 0 ? [] : Array.from({ length: count }, () => chance.pick(from));
  const meanSp = sum(troops.map(({ sp }) => sp)) / troops.length;
  const solid = chance.pick(troops.filter(({ sp }) => sp >= meanSp));
  return [
    ...some(BACKBONE, [solid]),
    ...some(size - BACKBONE + chance.die(2) - 1, troops),
    ...some(chance.die(3) - 1, guns),
    ...some(1, leaders),
  ];
}

/**
 * Two armies of one age and exactly equal points. Random armies are drawn until two different ones
 * cost the same; failing that, both sides get the same army.
 */
export function raiseArmies(
  ruleset: Ruleset,
  types: UnitType[],
  chance: Chance,
): [UnitType[], UnitType[]] {
  const all = armsOf(ruleset, types);
  for (let ages = 1; ; ages++) {
    const age = ageOf(all, chance);
    const size = 3 + chance.die(3);
    const byPoints = new Map<number, UnitType[]>();
    for (let tries = 1; tries <= MUSTERS; tries++) {
      const army = muster(age, size, chance).sort((a, b) => types.indexOf(a) - types.indexOf(b));
      const rival = getOrCompute(byPoints, armyPoints(ruleset, army), () => army);
      const differs = rival.length !== army.length || rival.some((type, at) => type !== army[at]);
      if (differs || (ages === AGES && tries === MUSTERS)) return [army, rival];
    }
  }
}
