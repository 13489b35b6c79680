import { setUp } from '../battle/engine/setUp';
import { isClosedTo, placedUnits } from '../battle/movement/ground';
import { type Chance, seededChance } from '../dice/generator';
import { gridOf } from '../grid/grid';
import { mirrored, rowsOf } from '../grid/layout';
import type { GridSize, Square } from '../grid/square';
import { NO_WAY, marchTo } from '../opponent/survey/roles';
import { armyPoints } from '../rules/points';
import { type Ruleset, bars } from '../rules/schema/ruleset';
import { type Scenario, scenarioSchema } from '../rules/schema/scenario';
import { SIDES, type Side } from '../rules/schema/side';
import type { UnitType } from '../rules/schema/unitType';
import { describeAge } from '../rules/wording';
import { type Result, assertDefined, fail, ok } from '../util/result';
import { raiseArmies } from './armies';
import { paintCountry } from './country';
import { deploy } from './deploy';

const ARMIES = [
  { name: 'Blue', edge: 'south' },
  { name: 'Red', edge: 'north' },
] as const;

const ATTEMPTS = 20;

/**
 * The objectives to the west, centre and east, of which the outer two are as far from one side as
 * from the other. A river may be crossed at the `crossings`, in line with the first two.
 */
function keySquares(size: GridSize, chance: Chance): Record<'objectives' | 'crossings', Square[]> {
  const rows = rowsOf(size);
  const at = (column: number, row: number): Square =>
    assertDefined(rows[row]?.[column], 'a square');
  const [column, row] = [(size.columns - 1) / 2, (size.rows - 1) / 2];
  const flank = chance.die(column - 2);
  const west = at(flank, row + chance.pick([-1, 0, 0, 1]));
  const centre = at(column, row);
  return { objectives: [west, centre, mirrored(size, west)], crossings: [at(flank, row), centre] };
}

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
  { seed, bare }: { seed: number; bare: boolean },
  chance: Chance,
): Scenario {
  const size = { columns: chance.pick([9, 11, 11]), rows: 9 };
  const { objectives, crossings } = keySquares(size, chance);
  const [west, centre, east] = objectives;
  const points = armyPoints(ruleset, armies[0]);
  const age = describeAge(ruleset, armies.flat());
  const briefing = 'Break the enemy, or hold more objective points when the last turn ends.';
  const setting = scenarioSchema.omit({ ruleset: true }).parse({
    id: `quick-${Math.abs(seed)}`,
    name: `Quick battle ${seed}`,
    summary: `${age ? `${age}: two` : 'Two'} armies of ${points} points meet on ground that neither chose.`,
    sides: SIDES.map((side) => ({ ...ARMIES[side], briefing, zone: zoneOf(size, side) })),
    turnLimit: 12,
    board: { ...size, terrain: bare ? {} : paintCountry(ruleset, size, crossings, chance) },
    objectives: [
      { name: 'The west post', square: west, points: 1 },
      { name: 'The centre', square: centre, points: chance.pick([1, 1, 2]) },
      { name: 'The east post', square: east, points: 1 },
    ],
    units: SIDES.flatMap((side) => unitsOf(armies[side], side, size)),
  });
  return SIDES.reduce((scenario, side) => deploy(scenario, side, chance), { ...setting, ruleset });
}

/** Ground, objectives and two armies of equal points, all drawn from the ruleset by the seed. */
export function quickBattle(ruleset: Ruleset, seed: number): Result<Scenario> {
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
    const scenario = layOut(ruleset, armies, { seed, bare: false }, chance);
    if (isPlayable(scenario)) return ok(scenario);
  }
  return ok(layOut(ruleset, armies, { seed, bare: true }, chance));
}
