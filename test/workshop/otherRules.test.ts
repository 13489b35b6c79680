import { describe, expect, test } from 'vitest';
import { refuseAction } from '#shared/battle/engine/refusals';
import { startBattle } from '#shared/battle/history/history';
import { BLANKS } from '#shared/edit/blanks';
import { rulesForBattle, underRules } from '#shared/edit/fitRules';
import { stamped } from '#shared/edit/items';
import { shippedScenarios } from '#shared/files/shipped';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Scenario } from '#shared/rules/schema/scenario';
import { checkRuleset } from '#shared/rules/validate/ruleset';
import { checkScenario } from '#shared/rules/validate/scenario';
import { fightWarnings } from '#shared/rules/warnings';
import { byId } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { scenarioNamed, standardRules } from '../support/shipped';

/** The standard rules with one more of each, under the ids that older files give a first addition. */
function rulesWith(type: string, terrain: string, trait: string): Ruleset {
  const rules = standardRules();
  rules.traits.push({ ...BLANKS.traits, name: trait });
  rules.unitTypes.push({ ...BLANKS.unitTypes, name: type, traits: ['trait'] });
  rules.terrain.push({ ...BLANKS.terrain, name: terrain });
  return rules;
}

function zealots(): Scenario {
  const scenario = structuredClone(scenarioNamed('mirror'));
  scenario.ruleset = rulesWith('Zealots', 'Hedgerow', 'Fanatic');
  scenario.ruleset.points.traits.trait = 3;
  for (const not of [false, true]) {
    const when = [{ test: 'trait', trait: 'trait', who: 'self', not } as const];
    scenario.ruleset.modifiers.push({ ...BLANKS.modifiers, id: `m-${not}`, label: 'Frenzy', when });
  }
  scenario.units[0].type = 'unit-type';
  scenario.board.terrain.A4 = 'terrain';
  return unwrap(checkScenario(scenario));
}

/** The first unit's type, its trait, and the terrain of A4. */
function namesIn({ ruleset, units, board }: Scenario): string[] {
  const type = byId(ruleset.unitTypes, units[0].type);
  const terrain = byId(ruleset.terrain, board.terrain.A4);
  return [type, byId(ruleset.traits, type.traits[0]), terrain].map(({ name }) => name);
}

describe('a scenario under other rules', () => {
  test('keeps its own additions, though another author’s have the same ids', () => {
    const { fitting, ...fitted } = underRules(zealots(), rulesWith('Ogres', 'Lava', 'Huge'));
    const scenario = unwrap(checkScenario(fitted.scenario));
    expect(scenario.ruleset.modifiers.at(-1)?.when).toMatchObject([
      { trait: 'trait-2', not: false },
    ]);
    expect(namesIn(scenario)).toEqual(['Zealots', 'Fanatic', 'Hedgerow']);
    expect(scenario.ruleset.points.traits).toEqual({
      ...standardRules().points.traits,
      'trait-2': 3,
    });
    expect(fitting.lacking('Mirror').map(({ message }) => message)).toEqual([
      'Mirror needs the unit type "Zealots", which these rules lack.',
      'Mirror needs the terrain "Hedgerow", which these rules lack.',
      'Mirror needs the trait "Fanatic", which these rules lack.',
      'Mirror needs the modifier "Frenzy", which these rules lack.',
    ]);
    expect(underRules(zealots(), fitting.ruleset).fitting.copied).toEqual([]);
  });

  test('says which table of its own a copied unit type gives up', () => {
    const scenario = zealots();
    const { tables, unitTypes } = scenario.ruleset;
    scenario.ruleset.tables = [...tables, { ...byId(tables, 'melee'), id: 'brawl', name: 'Brawl' }];
    byId(unitTypes, 'unit-type').tables = { melee: 'brawl', shooting: 'sample' };
    const { fitting } = underRules(scenario, standardRules());
    expect(fitting.ruleset.unitTypes.at(-1)?.tables).toEqual({ shooting: 'sample' });
    expect(fitting.lacking('Mirror').at(-1)?.message).toBe(
      'Zealots will use the usual melee table, since these rules lack "Brawl".',
    );
  });

  test('is warned of namesakes, which it could take for each other', () => {
    expect(fightWarnings(rulesWith('Monks', 'Hedge', 'Devout'))).toEqual([]);
    expect(fightWarnings(rulesWith('spearmen', 'Wood', 'Commander'))).toMatchObject([
      { code: 'same-name', place: 'unit type "spearmen"' },
      { code: 'same-name', place: 'terrain "Wood"' },
      { code: 'same-name', place: 'trait "Commander"' },
    ]);
  });

  test('follows a renaming if those rules were once its own', () => {
    const scenario = zealots();
    const fitted = underRules(scenario, rulesWith('Monks', 'Hedge', 'Devout'), scenario.ruleset);
    expect(namesIn(fitted.scenario)).toEqual(['Monks', 'Devout', 'Hedge']);
    expect(fitted.fitting.renamed).toEqual(['Zealots as Monks', 'Hedgerow as Hedge']);
  });

  test('knows a newly added type by its id under any name, and a copy of a shipped one by its name', () => {
    const outcome = (id: string, otherId = id): string => {
      const [scenario, rules] = [zealots(), rulesWith('Monks', 'Lava', 'Huge')];
      scenario.ruleset.unitTypes.at(-1)!.id = scenario.units[0].type = id;
      rules.unitTypes.at(-1)!.id = otherId;
      return namesIn(unwrap(checkScenario(underRules(scenario, rules).scenario)))[0];
    };
    const [mine, theirs] = [0.123456789, 0.987654321].map(
      (one) => stamped(BLANKS.unitTypes, one).id,
    );
    expect([outcome(mine), outcome(mine, theirs), outcome('spearmen-2')]).toEqual([
      'Monks',
      'Zealots',
      'Zealots',
    ]);
  });

  test('takes a type of the same name, and shipped terrain under another', () => {
    const rules = standardRules();
    for (const type of rules.unitTypes) if (type.id === 'cavalry') type.id = 'mine';
    const { scenario } = underRules(scenarioNamed('river-crossing'), rules);
    expect(scenario.units.map(({ type }) => type)).toContain('mine');
    expect(underRules(scenarioNamed('last-relay'), rules).fitting.renamed).toContain(
      'Domes as Village',
    );
  });

  test.each(shippedScenarios())('brings all that $name needs', (scenario) => {
    const rules = {
      ...standardRules(),
      unitTypes: [],
      terrain: standardRules().terrain.slice(0, 1),
    };
    const fitted = { ...underRules(scenario, rules).scenario, lesson: null };
    expect(checkScenario(fitted)).toMatchObject({ ok: true });
  });
});

test('a battle under way keeps its additions too, and the new rules keep theirs', () => {
  const { state } = startBattle(zealots(), 1);
  const rules = rulesWith('Ogres', 'Lava', 'Huge');
  const when = [{ test: 'terrain', terrain: 'terrain', who: 'self', not: false } as const];
  rules.modifiers.unshift({ ...BLANKS.modifiers, when });
  const ruleset = unwrap(checkRuleset(rulesForBattle(state, rules).ruleset));
  expect(refuseAction(state, { type: 'changeRules', ruleset })).toBeNull();
  expect(namesIn({ ...zealots(), ruleset })).toEqual(['Zealots', 'Fanatic', 'Hedgerow']);
  const lava = ruleset.terrain.find(({ name }) => name === 'Lava');
  expect(ruleset.modifiers[0].when).toMatchObject([{ terrain: lava?.id }]);
});
