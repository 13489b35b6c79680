import { seededChance } from '#shared/dice/generator';
import { shippedRulesets } from '#shared/files/shipped';
import { raiseArmies } from '#shared/generate/armies';
import { deploy } from '#shared/generate/deploy';
import { quickBattle } from '#shared/generate/quickBattle';
import { gridOf } from '#shared/grid/grid';
import { isOnEdge, regionOf } from '#shared/grid/layout';
import { GRIDS } from '#shared/grid/square';
import { armyPoints, pointsOf } from '#shared/rules/points';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Scenario } from '#shared/rules/schema/scenario';
import { SIDES } from '#shared/rules/schema/side';
import { checkScenario } from '#shared/rules/validate/scenario';
import { describeAge } from '#shared/rules/wording';
import { byId, count } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { scenarioNamed, standardRules } from '../support/shipped';

const SEEDS = Array.from({ length: 12 }, (_, index) => index - 2);
const rules = standardRules();
const line = byId(rules.unitTypes, 'line-infantry');

function armiesOf({ units, ruleset }: Scenario) {
  return SIDES.map((side) =>
    units.filter((unit) => unit.side === side).map(({ type }) => byId(ruleset.unitTypes, type)),
  );
}

describe('a quick battle', () => {
  const bare: Ruleset = { ...rules, terrain: rules.terrain.slice(0, 1), unitTypes: [line] };
  const walled: Ruleset = {
    ...rules,
    terrain: rules.terrain.map((one, index) => (index > 0 ? { ...one, movement: 'closed' } : one)),
  };

  test.each([
    ...shippedRulesets(),
    { ...bare, name: 'one type and no terrain' },
    { ...walled, name: 'terrain that is all closed' },
  ])('is valid, with armies of equal points in their zones: $name', (ruleset) => {
    for (const seed of SEEDS) {
      const scenario = unwrap(checkScenario(unwrap(quickBattle(ruleset, seed))));
      const [blue, red] = armiesOf(scenario).map((army) => armyPoints(ruleset, army));
      expect(blue).toBe(red);
      for (const { side, at } of scenario.units) expect(scenario.sides[side].zone).toContain(at);
    }
  });

  test('is the same for one seed, and has other ground and armies for another', () => {
    const battles = SEEDS.map((seed) => unwrap(quickBattle(rules, seed)));
    expect(unwrap(quickBattle(rules, -2))).toEqual(battles[0]);
    expect(new Set(battles.map(({ board }) => JSON.stringify(board))).size).toBe(SEEDS.length);
    for (const [blue, red] of battles.map(armiesOf)) expect(blue).not.toEqual(red);
  });

  test('keeps to one age, names it, and in time fields every age and every type', () => {
    const fielded = Array.from({ length: 60 }, (_, seed) =>
      raiseArmies(rules, rules.unitTypes, seededChance(seed)).flat(),
    );
    expect(new Set(fielded.map((types) => describeAge(rules, types)))).toEqual(
      new Set(rules.technology),
    );
    expect(new Set(fielded.flat()).size).toBe(rules.unitTypes.length);
    const powder = { ...rules, unitTypes: rules.unitTypes.filter(({ level }) => level === 3) };
    expect(unwrap(quickBattle(powder, 1)).summary).toMatch(/^Powder: two armies of \d+ points/);
  });

  test('borrows from the next level where each has one kind of troops', () => {
    const types = ['spearmen', 'knights', 'tanks'].map((id) => byId(rules.unitTypes, id));
    const ages = SEEDS.map((seed) =>
      describeAge(rules, raiseArmies(rules, types, seededChance(seed)).flat()),
    );
    expect(ages).toContain('Ancient to Medieval');
    expect(ages.filter((age) => age.endsWith('to Machine'))).toEqual([]);
  });

  test('is refused when no type can fight', () => {
    const harmless = { ...rules, unitTypes: [{ ...line, melee: 0, shooting: 0 }] };
    expect(quickBattle(harmless, 1)).toMatchObject({ problems: [{ code: 'no-army' }] });
  });
});

describe.each(GRIDS)('a quick battle on %s', (name) => {
  const battles = count(30).map((seed) =>
    unwrap(checkScenario(unwrap(quickBattle(rules, seed, name)))),
  );

  test('has a twin for each objective, as far from the other side', () => {
    for (const { board, objectives, sides } of battles) {
      const grid = gridOf(board);
      expect(board.grid ?? 'squares').toBe(name);
      const [blue, red] = sides.map(({ zone }) =>
        objectives
          .map(
            ({ square, points }) =>
              `${points}: ${zone.map((at) => grid.distance(at, square)).sort()}`,
          )
          .sort(),
      );
      expect(blue).toEqual(red);
    }
  });

  test('has rivers and roads that run unbroken from edge to edge', () => {
    const seen = new Set<string>();
    for (const { board } of battles) {
      for (const [kinds, edges] of [
        [
          ['river', 'bridge', 'ford'],
          ['west', 'east'],
        ],
        [
          ['road', 'bridge'],
          ['north', 'south'],
        ],
      ] as const) {
        const isPart = (square: string) => kinds.some((kind) => kind === board.terrain[square]);
        for (const square of gridOf(board).all.filter(isPart)) {
          seen.add(board.terrain[square]);
          const whole = regionOf(board, square, isPart);
          expect(edges.filter((edge) => whole.some((at) => isOnEdge(board, at, edge)))).toEqual(
            edges,
          );
        }
      }
    }
    expect([...seen].sort()).toEqual(['bridge', 'ford', 'river', 'road']);
  });
});

describe('free deployment', () => {
  const scenario = scenarioNamed('river-crossing');

  test('keeps to the zone, leaves the enemy alone and varies with chance', () => {
    const layouts = SEEDS.map((seed) => deploy(scenario, 1, seededChance(seed)));
    for (const layout of layouts) {
      const { units } = unwrap(checkScenario(layout));
      expect(units.slice(0, 8)).toEqual(scenario.units.slice(0, 8));
      for (const { at } of units.slice(8)) expect(scenario.sides[1].zone).toContain(at);
    }
    expect(new Set(layouts.map(({ units }) => JSON.stringify(units))).size).toBe(SEEDS.length);
  });

  test('keeps each unit near its own commander', () => {
    const ridge = scenarioNamed('harvest-ridge');
    const grid = gridOf(ridge.board);
    for (const seed of SEEDS) {
      const units = deploy(ridge, 1, seededChance(seed)).units.filter(({ side }) => side === 1);
      for (const { at, command } of units) {
        const leader = units.find((one) => one.command === command && one.type === 'brigadier');
        expect(grid.distance(at, leader.at)).toBeLessThanOrEqual(3);
      }
    }
  });

  test('leaves a garrison outside the zone, and a reinforcement, where they are', () => {
    const changes = [{ at: 'C7' }, { arrives: 3 }];
    const units = scenario.units.map((unit, index) => ({ ...unit, ...changes[index] }));
    const deployed = deploy({ ...scenario, units }, 0, seededChance(1));
    expect(deployed.units.slice(0, 2)).toEqual(units.slice(0, 2));
    expect(deployed.units).not.toEqual(units);
  });
});

describe('points', () => {
  test.each(['sp', 'move', 'melee', 'shooting', 'shootingRange', 'morale', 'level'] as const)(
    'rise with %s',
    (value) => {
      const better = { ...line, [value]: (line[value] ?? 0) + 2 };
      expect(pointsOf(rules, better)).toBeGreaterThan(pointsOf(rules, line));
    },
  );

  test('follow the ruleset’s weights', () => {
    const flat = { points: { ...rules.points, technology: 0 } };
    expect(pointsOf(flat, { ...line, level: 6 })).toBe(pointsOf(rules, { ...line, level: 1 }));
  });

  test('price a general at the highest level in the army', () => {
    const general = byId(rules.unitTypes, 'general');
    expect(armyPoints(rules, [line, general])).toBe(
      pointsOf(rules, line) + pointsOf(rules, { ...general, level: line.level }),
    );
  });
});
