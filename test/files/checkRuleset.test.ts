import { expect, test } from 'vitest';
import { checkRuleset } from '#shared/rules/validate/ruleset';
import { describeProblem } from '#shared/util/result';
import { edited, pathOf, problemsOf } from '../support/documents';
import { standardRules } from '../support/shipped';

const check = (edits: Record<string, unknown>) =>
  problemsOf(checkRuleset(edited(standardRules(), edits)));
const copies = (count: number, item: unknown): unknown[] => new Array(count).fill(item);

test.each([
  'combat.melee',
  'unitTypes.0.tables.shooting',
  'unitTypes.0.traits.0',
  'plannedFire.trait',
  'plannedFire.fallOfShot',
  'plannedFire.deviation',
  'terrain.2.closedTo.0',
  'modifiers.5.when.0.marker',
  'modifiers.10.when.0.trait',
  'tables.0.rows.2.effects.0.marker',
  'switches.blocked.marker',
])('%s must name something that exists', (field) => {
  expect(check({ [field]: 'nothing' })).toMatchObject([
    { code: 'unknown-id', path: pathOf(field) },
  ]);
});

test('so must a terrain condition and a legend’s markers', () => {
  const shaken = [{ kind: 'marker', marker: 'shaken' }];
  const problems = check({
    'modifiers.0.when.0': { test: 'terrain', terrain: 'swamp' },
    'tables.4.legend.0.attacker': shaken,
    'tables.4.legend.0.defender': shaken,
  });
  expect(problems.map(({ code }) => code)).toEqual(copies(3, 'unknown-id'));
});

test.each(['tables', 'modifiers', 'terrain', 'traits', 'markers', 'unitTypes'] as const)(
  'ids are unique among the %s',
  (list) => {
    const items = standardRules()[list];
    expect(check({ [`${list}.${items.length}`]: items[0] })).toMatchObject([
      { code: 'duplicate-id', path: [list, items.length, 'id'] },
    ]);
  },
);

test.each<[string, string, unknown, RegExp]>([
  ['two rows share no target', 'tables.0.rows.1.target', 24, /already has the target 24/],
  ['a groups table has at most 12 rows', 'tables.0.rows', copies(13, {}), /limit is 12/],
  ['a look-up table has at most 1,000 rows', 'tables.4.rows', copies(1001, {}), /limit is 1,000/],
  ['and at most 100 columns', 'tables.4.columns', copies(101, 'x'), /limit is 100/],
  ['a groups table takes a d12 at most', 'die', 20, /limit is a d12/],
  ['no die is over a d100', 'die', 101, /limit is 100/],
  ['a pool of d6 holds 30 dice', 'unitTypes.0.melee', 31, /limit for a pool of d6 is 30/],
  ['a rally must be possible', 'rally.needs', 7, /d6 can never show 7/],
  ['a level must have a name', 'unitTypes.0.level', 7, /no level 7/],
  ['shooting needs a range', 'unitTypes.1.shootingRange', 0, /needs a range/],
  ['a look-up table’s dice must read', 'tables.4.dice', 'two dice', /not a roll of dice/],
  ['a row has a cell for each column', 'tables.5.rows.0.cells', ['Short', ''], /2 cells.*1 column/],
  ['a row runs upwards', 'tables.5.rows.0.from', 3, /lower total first/],
  ['fall of shot is a look-up table', 'plannedFire.fallOfShot', 'melee', /needs a look-up table/],
  ['each of its cells says where a shot goes', 'tables.4.rows.0.cells.0', 'Eh', /"shot" for "Eh"/],
  ['it has no gaps', 'tables.4.rows.1.from', 6, /covers a total of 5/],
  ['an id is not one that objects inherit', 'modifiers.0.id', 'constructor', /reserved/],
])('%s', (_rule, field, value, message) => {
  expect(check({ [field]: value })).toMatchObject([
    { path: pathOf(field), message: expect.stringMatching(message) },
  ]);
});

test('a shot deviates only once', () => {
  expect(check({ 'tables.5.legend.0.shot': 'deviates' })).toMatchObject([{ code: 'bad-shot' }]);
});

test('a value read on a look-up table is not a pool, and may be larger', () => {
  expect(check({ 'combat.shooting': 'deviation', 'unitTypes.1.shooting': 80 })).toEqual([]);
});

test('slips of shape and of sense are reported together, by the names that the author gave', () => {
  const problems = check({
    'tables.1.rows.2.target': '12',
    'unitTypes.2.morale': undefined,
    'unitTypes.2.moral': 4,
    'unitTypes.2.traits': ['comander'],
  });
  expect(problems.map(describeProblem)).toEqual([
    'table "Melee", row 3, target: This should be a number, not "12". Leave out the quotation marks.',
    'unit type "Slingers", morale: This is missing. It should be a number.',
    'unit type "Slingers", moral: There is no field called "moral". Did you mean morale?',
    'unit type "Slingers", trait 1: There is no trait with the id "comander". Did you mean commander?',
  ]);
});

test('a hopeless draft gets its first hundred problems, and is told that there are more', () => {
  const problems = check({ modifiers: copies(500, 0) });
  expect([problems.length, problems.at(-1)?.code]).toEqual([101, 'more']);
});

test('a draft with more faults than can be counted is still only refused', () => {
  expect(check({ modifiers: copies(50_000, {}) }).length).toBeGreaterThan(0);
});

test.each([null, 7, 'rules', [], {}])('%j is refused, not thrown at', (draft) => {
  expect(checkRuleset(draft).ok).toBe(false);
});
