import { setUp } from '../battle/engine/setUp';
import { isClosedTo, placedUnits } from '../battle/movement/ground';
import { seededChance, type Chance } from '../dice/generator';
import { gridOf } from '../grid/grid';
import { mirrored, rowsOf } from '../grid/layout';
import type { GridName, GridSize, Square } from '../grid/square';
import { NO_WAY } from '../opponent/survey/marches';
import { givesOrders, marchTo } from '../opponent/survey/roles';
import { isRead, rulesInPlay } from '../opponent/survey/rulesInPlay';
import { armyPoints } from '../rules/points';
import { bars, type Ruleset } from '../rules/schema/ruleset';
import { scenarioSchema, type Scenario } from '../rules/schema/scenario';
import { SIDES, type Side } from '../rules/schema/side';
import type { UnitType } from '../rules/schema/unitType';
import { rulesInForce } from '../rules/specialRules';
import { describeAge } from '../rules/wording';
import { assertDefined, fail, ok, type Result } from '../util/result';
import { listed } from '../util/words';
import { raiseArmies } from './armies';
import { paintCountry } from './country';
import { deploy } from './deploy';
import { planOn } from './plan';

const ARMIES = [
  { name: 'Blue', edge: 'south' },
  { name: 'Red', edge: 'north' },
] as const;

const ATTEMPTS = 20;
const MOST_BRIEFING = 1000;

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

/** Objectives are left off where they would count for nothing. */
function hasObjectives(ruleset: Ruleset): boolean {
  return ruleset.victory.objectives !== false || isRead(ruleset, 'fact', 'objectives');
}

function briefingFor(ruleset: Ruleset): string {
  const { objectives = true, losses = true, breakPercent } = ruleset.victory;
  const { goals } = rulesInPlay(ruleset);
  const lead = objectives ? 'hold more objective points' : losses && 'have lost the smaller share';
  const usual = `${breakPercent < 100 ? 'Break' : 'Destroy'} the enemy${lead ? `, or ${lead} when the last turn ends` : ''}.`;
  const own = `These rules can also decide the battle: ${listed(goals)}.`;
  return goals.length > 0 ? `${usual} ${own}`.slice(0, MOST_BRIEFING) : usual;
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
  const briefing = briefingFor(ruleset);
  const setting = scenarioSchema.omit({ ruleset: true }).parse({
    id: `quick-${Math.abs(seed)}`,
    name: `Quick battle ${seed}`,
    summary: `${age ? `${age}: two` : 'Two'} armies of ${points} points meet on ground that neither chose.`,
    sides: SIDES.map((side) => ({ ...ARMIES[side], briefing, zone: zoneOf(size, side) })),
    turnLimit: 12,
    board: { ...size, terrain },
    objectives: (hasObjectives(ruleset) ? plan.objectives : []).map((one) => ({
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
  const fights = ({ melee, shooting, bombard }: UnitType): boolean =>
    melee + shooting + bombard > 0;
  const types = ruleset.unitTypes.filter(
    (type) =>
      type.move > 0 && !bars(ground, type.traits) && (fights(type) || givesOrders(ruleset, type)),
  );
  if (!types.some(fights)) {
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

/** A scenario's own rules come too, but for the moments of one side or command, which belong to its armies. */
export function rulesForQuickBattles(scenario: Scenario): Ruleset {
  const moments = scenario.moments?.filter(({ side, command }) => (side ?? command) === undefined);
  return rulesInForce({ ...scenario, moments });
}
