import { renameItem, type NamedListName } from '#shared/edit/rename';
import type { RulesetDraft } from '#shared/edit/rulesetDraft';
import { deleteItem, usesOf } from '#shared/edit/uses';
import { unwrap } from '#shared/util/result';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { problemsOf, tableIn, withPattern } from './drafts';

const RULES = withPattern('Orders by a die', 'Break test', 'Event deck', 'A hand of cards');
const idOf = (list: NamedListName, name: string) =>
  RULES[list].find((one) => one.name === name)!.id;

RULES.orders = { ...RULES.orders, cost: '1 + unit.shaken + unit.quick', commander: 'quick' };
RULES.moments[1].when = 'command.orders > 0 and side.knights > 1';
RULES.decks[0].cards[0].effect = 'Side: Shaken + Retire; "Shaken/stirred" + d3 Knights arrive';
RULES.decks[0].cards[1].effect =
  '"On/off" + 2 Quick arrive + Roll on Break test + Command: Orders −1';
RULES.decks[1].cards[0].trait = 'quick';
tableIn(RULES, 'groups', 'melee').rows[0].effects = [
  { kind: 'loss', sp: 1 },
  {
    kind: 'rolled',
    dice: 'd3',
    effect: { kind: 'passedOn', to: 'side', effect: { kind: 'arrive', units: 1, of: 'knights' } },
  },
];

const effectsIn = ({ decks }: RulesetDraft) =>
  decks[0].cards.slice(0, 2).map(({ effect }) => effect);

function renamed(list: NamedListName, from: string, to: string): RulesetDraft {
  const rules = unwrap(renameItem(RULES, list, idOf(list, from), to));
  expect(problemsOf(rules)).toEqual([]);
  return rules;
}

function without(list: NamedListName, name: string): RulesetDraft {
  return produce(RULES, (rules) => deleteItem(rules, list, idOf(list, name)));
}

test('a renaming follows into moments, costs, cards and the effects that direct play', () => {
  const marker = renamed('markers', 'Shaken', 'Wavering');
  expect(marker.orders?.cost).toBe('1 + unit.wavering + unit.quick');
  expect(effectsIn(marker)[0]).toBe(
    'Side: Wavering + Retire; "Shaken/stirred" + d3 Knights arrive',
  );

  const counter = renamed('counters', 'Orders', 'Pips');
  expect(counter.procedures[0].steps).toMatchObject([{ effect: 'Pips = d6' }]);
  expect(counter.moments[1].when).toBe('command.pips > 0 and side.knights > 1');
  expect(effectsIn(counter)[1]).toMatch(/Command: Pips −1$/);

  expect(effectsIn(renamed('unitTypes', 'Knights', 'Horse 2'))[0]).toMatch(/d3 Horse 2 arrive$/);
  expect(effectsIn(renamed('traits', 'Quick', 'Fleet'))[1]).toMatch(/2 Fleet arrive/);
  expect(effectsIn(renamed('procedures', 'Break test', 'Nerve'))[1]).toMatch(/Roll on Nerve/);
});

test('a name is refused that a force already has, or that would change who arrives', () => {
  expect(renameItem(RULES, 'counters', idOf('counters', 'Orders'), 'Reserves').ok).toBe(false);
  expect(renameItem(RULES, 'unitTypes', 'archers', 'Quick').ok).toBe(false);
});

test('each use is listed', () => {
  expect(usesOf(RULES, 'counters', idOf('counters', 'Orders')).toSorted()).toEqual([
    'deck "Events"',
    'step 1 of procedure "Roll for orders"',
    'the moment "Break test"',
    'the rules for orders',
  ]);
  expect(usesOf(RULES, 'decks', idOf('decks', 'Order cards'))).toEqual(['the turn sequence']);
  expect(usesOf(RULES, 'unitTypes', 'knights')).toContain('table "Melee"');
});

test.each([
  ['markers', 'Shaken'],
  ['counters', 'Orders'],
  ['traits', 'Quick'],
  ['unitTypes', 'Knights'],
  ['procedures', 'Break test'],
  ['decks', 'Order cards'],
] as const)('deleting from %s leaves rules that can be played', (list, name) => {
  expect(problemsOf(without(list, name))).toEqual([]);
});

test('what is left after a deletion means what it did', () => {
  expect(effectsIn(without('markers', 'Shaken'))[0]).toMatch(/^Side: Retire; "Shaken\/stirred"/);
  expect(without('counters', 'Orders').orders).toEqual({ groups: true, commander: 'quick' });
  expect(without('procedures', 'Break test').moments).toHaveLength(2);
  expect(tableIn(without('unitTypes', 'Knights'), 'groups', 'melee').rows[0].effects).toEqual([
    { kind: 'loss', sp: 1 },
  ]);
});
