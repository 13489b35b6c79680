import { setUp } from '../battle/engine/setUp';
import { isClosedTo, placedUnits } from '../battle/movement/ground';
import { seededChance, type Chance } from '../dice/generator';
import { gridOf } from '../grid/grid';
import { mirrored, rowsOf } from '../grid/layout';
import type { GridName, GridSize, Square } from '../grid/square';
import { NO_WAY } from '../opponent/survey/marches';
import { marchTo } from '../opponent/survey/roles';
import { armyPoints } from '../rules/points';
import { bars, type Ruleset } from '../rules/schema/ruleset';
import { scenarioSchema, type Scenario } from '../rules/schema/scenario';
import { SIDES, type Side } from '../rules/schema/side';
import type { UnitType } from '../rules/schema/unitType';
import { describeAge } from '../rules/wording';
import { assertDefined, fail, ok, type Result } from '../util/result';
import { raiseArmies } from './armies';
import { paintCountry } from './country';
import { deploy } from './deploy';
import { planOn } from './plan';

const ARMIES = [
  { name: 'Blue', edge: 'south' },
  { name: 'Red', edge: 'north' },
] as const;

const ATTEMPTS = 20;

function zoneOf(size: GridSize, side: Side): Square[] {
  const north = rowsOf(size).slice(0, 2).flat();
  return side === 1 ? north : north.map((square) => mirrored(size, square));
}

function unitsOf(army: UnitType[], side: Side, size: GridSize): object[] {
  const squares = zoneOf(size, side);
  const { name, edge } = ARMIES[side];
  return army.map((type, index) => {
    const alike = army.filter((other) => other === type).length;
    const number = alike > 1 ? ` ${index - army.indexOf(type) + 1}` : '';
    return {
      id: `${name.toLowerCase()}-${index + 1}`,
      name: `${name} ${type.name.slice(0, 190)}${number}`,
      type: type.id,
      side,
      at: squares[index],
      facing: gridOf(size).facingFrom(edge),
    };
  });
}

/** Every unit stands on ground that it can enter, and can walk to every objective. */
function isPlayable(scenario: Scenario): boolean {
  const view = setUp(scenario, 0);
  const units = placedUnits(view);
  return (
    units.every((unit) => !isClosedTo(view, unit, unit.at)) &&
    scenario.objectives.every(
      ({ square }) =>
        units.filter((unit) => !isClosedTo(view, unit, square)).length > units.length / 2 &&
        units.every((unit) => marchTo(view, unit, square) < NO_WAY),
    )
  );
}

function layOut(
  ruleset: Ruleset,
  armies: [UnitType[], UnitType[]],
  { seed, grid, bare }: { seed: number; grid: GridName; bare: boolean },
  chance: Chance,
): Scenario {
  const plan = planOn(grid, chance);
  const { size } = plan;
  const terrain = bare ? {} : paintCountry(ruleset, plan, chance);
  const prize = chance.pick([1, 1, 2]);
  const points = armyPoints(ruleset, armies[0]);
  const age = describeAge(ruleset, armies.flat());
  const briefing = 'Break the enemy, or hold more objective points when the last turn ends.';
  const setting = scenarioSchema.omit({ ruleset: true }).parse({
    id: `quick-${Math.abs(seed)}`,
    name: `Quick battle ${seed}`,
    summary: `${age ? `${age}: two` : 'Two'} armies of ${points} points meet on ground that neither chose.`,
    sides: SIDES.map((side) => ({ ...ARMIES[side], briefing, zone: zoneOf(size, side) })),
    turnLimit: 12,
    board: { ...size, terrain },
    objectives: plan.objectives.map((one) => ({
      ...one,
      points: plan.central.includes(one.square) ? prize : 1,
    })),
    units: SIDES.flatMap((side) => unitsOf(armies[side], side, size)),
  });
  return SIDES.reduce((scenario, side) => deploy(scenario, side, chance), { ...setting, ruleset });
}

/** Ground, objectives and two armies of equal points, all drawn from the ruleset by the seed. */
export function quickBattle(
  ruleset: Ruleset,
  seed: number,
  grid: GridName = 'squares',
): Result<Scenario> {
  const ground = assertDefined(ruleset.terrain[0], 'open ground');
  const types = ruleset.unitTypes.filter(
    ({ move, melee, shooting, bombard, traits }) =>
      move > 0 && melee + shooting + bombard > 0 && !bars(ground, traits),
  );
  if (types.length === 0) {
    const need = `a unit type that can fight and can move over "${ground.name}"`;
    return fail('no-army', `A quick battle needs ${need}. ${ruleset.name} has none.`);
  }
  const chance = seededChance(seed, 3);
  const armies = raiseArmies(ruleset, types, chance);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const scenario = layOut(ruleset, armies, { seed, grid, bare: false }, chance);
    if (isPlayable(scenario)) return ok(scenario);
  }
  return ok(layOut(ruleset, armies, { seed, grid, bare: true }, chance));
}
