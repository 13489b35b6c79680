import { startBattle } from '#shared/battle/history/history';
import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import { shippedGames } from '#shared/files/shippedGames';
import { playerFor } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { pointsOf } from '#shared/rules/points';
import type { Scenario } from '#shared/rules/schema/scenario';
import { SIDES, type Side } from '#shared/rules/schema/side';
import type { UnitType } from '#shared/rules/schema/unitType';
import { byId } from '#shared/util/lists';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';
import { Hosted } from '../battle/umpiring';
import { contender } from '../opponent/matches';
import { SHELF, scenarioNamed, standardRules } from '../support/shipped';

const LEVELS = [1, 2, 3, 4, 5, 6];

function typesOf({ units, ruleset }: Scenario, side: Side): UnitType[] {
  return units
    .filter((unit) => unit.side === side)
    .map(({ type }) => byId(ruleset.unitTypes, type));
}

function levelsOf(scenario: Scenario, side: Side): number[] {
  return typesOf(scenario, side).flatMap(({ level }) => level ?? []);
}

describe('the standard unit types', () => {
  const rules = standardRules();
  const types = rules.unitTypes;
  const at = (level: number): UnitType[] => types.filter((type) => type.level === level);

  test('number at least thirty, with at least four at each level', () => {
    expect(types.length).toBeGreaterThanOrEqual(30);
    expect(LEVELS.filter((level) => at(level).length < 4)).toEqual([]);
  });

  test('each have a drawing of their own', () => {
    expect(new Set(types.map(({ figure }) => figure)).size).toBe(types.length);
  });

  test('differ in more than name, drawing and level', () => {
    const blank = { id: '', name: '', figure: '', notes: '', level: 0 };
    const values = types.map((type) => JSON.stringify({ ...type, ...blank }));
    expect(new Set(values).size).toBe(types.length);
  });

  test('cost more on average at each higher level', () => {
    const means = LEVELS.map((level) =>
      at(level).reduce((mean, type, _, all) => mean + pointsOf(rules, type) / all.length, 0),
    );
    expect(means).toEqual(means.toSorted((a, b) => a - b));
  });

  test('are in the manual, at today’s prices', () => {
    const manual = readFileSync(`${ROOT}/docs/armies.md`, 'utf8').split('## Unit types')[1] ?? '';
    const rows = [...manual.matchAll(/^\| (\S.*?) +\|.*\| (\d+) +\|$/gm)];
    expect(rows.map(([, name, points]) => [name, Number(points)])).toEqual(
      types.map((type) => [type.name, pointsOf(rules, type)]),
    );
  });

  test('are those of odds-ratio, with a Move of at least 2', () => {
    const quicker = types.map((type) => ({ ...type, move: Math.max(2, type.move) }));
    expect(byId(shippedRulesets(), 'odds-ratio').unitTypes).toEqual(quicker);
  });

  test.each([
    ['phased-six', 1],
    ['phased-ten', 10],
  ])('are those of %s, with Initiative times %i', (id, times) => {
    const scaled = types.map((type) => ({ ...type, initiative: type.initiative * times }));
    expect(byId(shippedRulesets(), id).unitTypes).toEqual(scaled);
  });
});

describe('the shipped scenarios', () => {
  const scenarios = shippedScenarios();

  test('field every level between them', () => {
    const fielded = scenarios.flatMap((one) => SIDES.flatMap((side) => levelsOf(one, side)));
    expect(new Set(fielded)).toEqual(new Set(LEVELS));
  });

  test.each(scenarios)('say why to play and brief each side and command: $id', (scenario) => {
    const parts = scenario.sides.flatMap((side) => [side, ...side.commands]);
    expect(scenario.summary).not.toBe('');
    expect(parts.filter(({ briefing }) => briefing === '')).toEqual([]);
  });

  test.each<[string, (scenario: Scenario) => boolean]>([
    ['commands', ({ units }) => units.some(({ command }) => command !== null)],
    ['reinforcements', ({ units }) => units.some(({ arrives }) => arrives !== null)],
    ['surprise', ({ sides }) => sides.some(({ surprised }) => surprised)],
    ['off-board fire', ({ offBoardFire }) => offBoardFire.length > 0],
    ['cards', ({ ruleset }) => ruleset.sequence.kind === 'cards'],
    ['phased turns', ({ ruleset }) => ruleset.sequence.kind === 'phased'],
    [
      'an event deck',
      ({ decks = [] }) => decks.some(({ cards }) => cards.some(({ effect }) => effect)),
    ],
    ['a chit draw', ({ ruleset }) => ruleset.decks.some(({ commands }) => commands > 0)],
    ['diced arrivals', ({ units }) => units.some(({ arrives }) => arrives === 'called')],
    ['leaving the board', ({ sides }) => sides.some(({ exit }) => exit)],
    ['planned fire', (one) => typesOf(one, 0).some(({ traits }) => traits.includes('indirect'))],
  ])('show %s', (_, shows) => {
    expect(scenarios.some(shows)).toBe(true);
  });

  test('in unequal, put every unit of one side two levels or more above the other’s', () => {
    const unequal = scenarioNamed('unequal');
    const gap = Math.min(...levelsOf(unequal, 0)) - Math.max(...levelsOf(unequal, 1));
    expect(gap).toBeGreaterThanOrEqual(2);
  });
});

describe('the shipped games', () => {
  const games = shippedGames();
  const shelf = games.filter(({ ruleset }) => SHELF.includes(ruleset.id));

  test('share out every scenario, with the lesson first', () => {
    const ids = games.flatMap(({ scenarios }) => scenarios.map(({ id }) => id));
    expect(ids[0]).toBe('first-clash');
    expect(ids.toSorted()).toEqual(
      shippedScenarios()
        .map(({ id }) => id)
        .toSorted(),
    );
    expect(shelf.map(({ scenarios }) => scenarios.length)).toEqual([2, 2, 2, 2, 2]);
  });

  test.each(shippedRulesets())('say in a line how they play: $id', ({ summary }) => {
    expect(summary).toMatch(/^.{40,120}$/);
  });

  test('are in the manual, with their scenarios', () => {
    const manual = readFileSync(`${ROOT}/docs/games.md`, 'utf8');
    const parts = shelf.flatMap(({ ruleset, scenarios }) => [ruleset, ...scenarios]);
    expect(parts.filter(({ id }) => !manual.includes(`\`${id}\``))).toEqual([]);
  });

  test('three-wells brings each side three more units, whatever the die shows', () => {
    const scenario = scenarioNamed('three-wells');
    for (const face of [1, 2, 3, 4, 5, 6]) {
      const game = new Hosted(startBattle(scenario, 1, { then: 'table' }));
      const { units } = game.roll(`${face}`).roll(`${7 - face}`).state;
      const fielded = Object.values(units).filter(({ at }) => at !== null);
      expect(SIDES.map((side) => fielded.filter((unit) => unit.side === side).length)).toEqual([
        8, 8,
      ]);
    }
  });

  test.each(shelf.flatMap(({ scenarios }) => scenarios))(
    'are fought to a finish by random players: $id',
    (scenario) => {
      const random = playerFor(contender('random'), false);
      const { state } = playBattle({ scenario, seed: 1, players: [random, random] });
      expect(state.turn).toBeLessThanOrEqual(scenario.turnLimit);
      expect(Object.values(state.units).some(({ sp, startSp }) => sp < startSp)).toBe(true);
    },
  );
});
