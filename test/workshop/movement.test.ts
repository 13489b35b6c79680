import { describeCrowding, underRules } from '#shared/edit/fitRules';
import { renameItem } from '#shared/edit/rename';
import { typedAmount } from '#shared/edit/typed';
import { deleteItem, usesOf } from '#shared/edit/uses';
import { shippedRulesets } from '#shared/files/shipped';
import { movementWarnings } from '#shared/rules/movementWarnings';
import { modifierSchema } from '#shared/rules/schema/modifier';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { checkScenario } from '#shared/rules/validate/scenario';
import { fightWarnings } from '#shared/rules/warnings';
import { byId } from '#shared/util/lists';
import { describeProblem, unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { moving } from '../battle/tableTops';
import { procedureOf, rulesWith } from '../procedures/rules';
import { scenarioNamed, standardRules } from '../support/shipped';
import { problemsOf } from './drafts';

function blockedWith(effect: string): Ruleset {
  const rules = rulesWith({ counters: [{ id: 'fatigue', name: 'Fatigue' }] });
  rules.switches.blocked = { penalty: 'effect', effect, each: false };
  return rules;
}

describe('the penalty for being blocked', () => {
  test.each([
    ['markers', 'disordered', '1 SP + Disordered', '1 SP + Weary'],
    ['counters', 'fatigue', '1 SP + Fatigue +1', '1 SP + Weary +1'],
    ['procedures', 'opposed', '1 SP + Roll on opposed', '1 SP + Roll on Weary'],
    ['tables', 'ranged', '1 SP + Roll on Ranged', '1 SP + Roll on Weary'],
  ] as const)('follows one of the %s that is renamed or deleted', (list, id, before, after) => {
    const rules = blockedWith(before);
    expect(usesOf(rules, list, id)).toContain('the penalty for a blocked fall-back');
    const renamed = unwrap(renameItem(structuredClone(rules), list, id, 'Weary'));
    expect([renamed.switches.blocked, problemsOf(renamed)]).toMatchObject([{ effect: after }, []]);
    deleteItem(rules, list, id);
    expect(rules.switches.blocked).toMatchObject({ effect: '1 SP' });
  });

  test('is still sound when its only marker goes', () => {
    const rules = blockedWith('Disordered');
    deleteItem(rules, 'markers', 'disordered');
    expect(problemsOf(rules).filter((one) => one.includes('blocked'))).toEqual([]);
  });
});

describe('a trait that joins units and has a cost', () => {
  function withCommanders(): Ruleset {
    const rules = standardRules();
    rules.movement.joins = 'commander';
    byId(rules.terrain, 'wood').costFor = { commander: 2 };
    byId(rules.terrain, 'hill').costFor = { commander: 2, artillery: 0.5 };
    return rules;
  }
  const costsIn = ({ terrain }: Ruleset) => ['wood', 'hill'].map((id) => byId(terrain, id).costFor);

  test('lists those uses, and is deleted from them', () => {
    const rules = withCommanders();
    expect(usesOf(rules, 'traits', 'commander')).toEqual(
      expect.arrayContaining(['the rule for who may join a unit', 'terrain "Wood"']),
    );
    deleteItem(rules, 'traits', 'commander');
    expect([rules.movement.joins, costsIn(rules)]).toEqual([null, [{}, { artillery: 0.5 }]]);
    expect(problemsOf(rules)).toEqual([]);
  });

  test('leaves them to its heir, which keeps any cost of its own', () => {
    const rules = withCommanders();
    deleteItem(rules, 'traits', 'commander', byId(rules.traits, 'artillery'));
    expect(rules.movement.joins).toBe('artillery');
    expect(costsIn(rules)).toEqual([{ artillery: 2 }, { artillery: 0.5 }]);
  });
});

describe('a scenario under other rules', () => {
  test('brings the traits that its own terrain charges', () => {
    const scenario = scenarioNamed('mirror');
    const { traits, terrain } = scenario.ruleset;
    traits.push({ id: 'skis', name: 'Skis', notes: '' });
    terrain.push({ ...terrain[0], id: 'snow', name: 'Snow', costFor: { skis: 0.5 } });
    scenario.board.terrain.A1 = 'snow';
    const fitted = underRules(scenario, standardRules());
    expect(fitted.fitting.copied.map(({ name }) => name)).toEqual(['Skis', 'Snow']);
    expect(checkScenario(fitted.scenario).ok).toBe(true);
  });

  test('keeps its starting markers through a renaming or a deletion', () => {
    const scenario = scenarioNamed('mirror');
    scenario.units[0].markers = ['disordered'];
    const renamed = unwrap(renameItem(standardRules(), 'markers', 'disordered', 'Shaken'));
    const deleted = standardRules();
    deleteItem(deleted, 'markers', 'disordered');
    const names = [renamed as Ruleset, deleted].map((rules) => {
      const { ruleset, units } = underRules(scenario, rules, standardRules()).scenario;
      return units[0].markers?.map((id) => byId(ruleset.markers, id).name);
    });
    expect(names).toEqual([['Shaken'], ['Disordered']]);
  });

  test('is told where its stacks no longer fit', () => {
    const scenario = scenarioNamed('mirror');
    const [first, second] = scenario.units;
    second.at = first.at;
    scenario.ruleset.movement.stack = 2;
    expect(describeCrowding(scenario)).toBe('');
    expect(describeCrowding(underRules(scenario, standardRules()).scenario)).toContain(
      `These rules allow 1 unit in a square, so there are too many on ${first.at}.`,
    );
  });
});

describe('warnings', () => {
  function warningsAfter(change: (rules: Ruleset) => void, rules = standardRules()): string[] {
    change(rules);
    return fightWarnings(rules).map(describeProblem);
  }

  test('no shipped ruleset has one', () => {
    expect(shippedRulesets().flatMap(movementWarnings)).toEqual([]);
  });

  test('no facing names all that needs one, at once', () => {
    const steps = [{ do: 'apply', effect: '1 SP', times: 'attacker.friendsBehind' }];
    const rules = rulesWith({ procedures: [procedureOf(steps)] });
    expect(warningsAfter(moving({ facing: false }), rules)).toEqual([
      expect.stringMatching(
        /^movement, facing: .*"Into the flank", "Into the rear".*"Test" to find/,
      ),
    ]);
  });

  test('terrain that a unit type can never afford is named at the cost that it would pay', () => {
    const warnings = warningsAfter(({ terrain }) => {
      Object.assign(byId(terrain, 'hill'), { cost: 2, costFor: { artillery: 1, commander: 9 } });
    });
    expect(warnings).toContainEqual(
      expect.stringMatching(/"Hill", cost for, commander: .*General/),
    );
    expect(warnings.join()).not.toContain('Field guns');
  });

  test('friends in a square are counted only where there can be some', () => {
    const when = [{ test: 'neighbours', count: 'friendsWith' }];
    const massed = modifierSchema.parse({
      id: 'm',
      label: 'Massed',
      pool: 'attack',
      amount: 1,
      when,
    });
    const rules = standardRules();
    expect(warningsAfter(({ modifiers }) => modifiers.push(massed), rules)).toEqual([
      expect.stringContaining('no friends for "Massed" to count'),
    ]);
    expect(warningsAfter(moving({ stack: 2 }), rules)).toEqual([]);
  });

  test('joining needs a unit type with the trait', () => {
    const rules = standardRules();
    rules.traits.push({ id: 'aide', name: 'Aide', notes: '' });
    expect(warningsAfter(moving({ joins: 'aide' }), rules)).toEqual([
      expect.stringContaining('No unit type has this trait'),
    ]);
  });

  test('attacks add up only in a procedure that reads the attack', () => {
    const rules = rulesWith({ procedures: [procedureOf([{ do: 'apply', effect: '1 SP' }])] });
    rules.combat.melee = 'test';
    expect(warningsAfter(moving({ combine: ['shoot'] }), rules)).toEqual([]);
    expect(warningsAfter(moving({ combine: ['melee'] }), rules)).toEqual([
      expect.stringContaining('"Test" does not read attacker.attack'),
    ]);
  });
});

describe('a terrain’s cost', () => {
  test('may be typed as a fraction, or with a comma', () => {
    expect(['½', '1/2', '0,5', '1½', '1 3/4', '2'].map(typedAmount)).toEqual([
      0.5, 0.5, 0.5, 1.5, 1.75, 2,
    ]);
    const unread = ['6/3', '1/0', '0/0', '1,000', 'half'];
    expect(unread.map(typedAmount)).toEqual(unread);
  });

  test('is refused in plain words between its steps', () => {
    const rules = standardRules();
    byId(rules.terrain, 'road').cost = 0.33;
    expect(JSON.stringify(problemsOf(rules))).toContain('This must be in steps of 0.25.');
  });
});
