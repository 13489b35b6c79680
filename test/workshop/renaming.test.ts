import { BLANKS } from '#shared/edit/blanks';
import { effectsCompleter, formulaCompleter, slipInEffects } from '#shared/edit/completion';
import { deleteFace, renameFace } from '#shared/edit/dieFaces';
import { underRules } from '#shared/edit/fitRules';
import { renameItem, type NamedListName } from '#shared/edit/rename';
import { checkRulesetDraft, type RulesetDraft } from '#shared/edit/rulesetDraft';
import { renameStep, usersOfStep } from '#shared/edit/steps';
import { deleteItem, usesOf } from '#shared/edit/uses';
import { shippedScenarios } from '#shared/files/shipped';
import { unwrap } from '#shared/util/result';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { draftWith, procedureOf } from '../procedures/rules';
import { standardRules } from '../support/shipped';
import { problemsOf, tableIn, withPattern } from './drafts';

const AMMO = { id: 'ammo', name: 'Ammunition', start: 3 };

/** The known procedures, and last one of a single step. */
function withStep(step: object): RulesetDraft {
  const draft = draftWith({ counters: [AMMO], procedures: [procedureOf([step])] });
  return structuredClone(unwrap(checkRulesetDraft(draft)));
}

const stepOf = (rules: RulesetDraft) => rules.procedures.at(-1)!.steps[0];
const withFormula = (times: string) => withStep({ do: 'apply', effect: '1 SP', times });
const withEffect = (effect: string) => withStep({ do: 'apply', effect });

describe('renaming', () => {
  test.each<[NamedListName, string, string, string]>([
    [
      'stats',
      'to-hit',
      'attacker.to-hit-1 + defender.TOHIT',
      'attacker.newName-1 + defender.newName',
    ],
    ['counters', 'ammo', 'min(attacker.ammunition, 2)', 'min(attacker.newName, 2)'],
    ['traits', 'horse', 'if(defender.horse, 1, 2)', 'if(defender.newName, 1, 2)'],
    ['markers', 'shaken', 'not attacker.shaken', 'not attacker.newName'],
    ['unitTypes', 'tanks', '2*attacker.tanks', '2*attacker.newName'],
  ])('one of the %s follows through a formula', (list, id, before, after) => {
    const renamed = unwrap(renameItem(withFormula(before), list, id, 'New name'));
    expect(stepOf(renamed)).toMatchObject({ times: after });
    expect(problemsOf(renamed)).toEqual([]);
  });

  test.each<[NamedListName, string, string, string]>([
    ['counters', 'ammo', 'Attacker: Ammunition -1', 'Attacker: New name −1'],
    ['counters', 'ammo', 'Retire + lose d3 ammunition', 'Retire + New name −d3'],
    ['markers', 'shaken', '1 SP or Shaken with Retire', '1 SP or New name with Retire'],
    ['markers', 'shaken', 'no longer shaken', 'Remove New name'],
    ['tables', 'nerve', '1 SP, test on the Nerve table', '1 SP, Roll on New name'],
    ['procedures', 'opposed', 'Roll on Opposed roll', 'Roll on New name'],
  ])('one of the %s follows through effects in words', (list, id, before, after) => {
    const rules = withEffect(before);
    tableIn(rules, 'lookup', 'ladder').rows[0].cells = [before];
    const renamed = unwrap(renameItem(rules, list, id, 'New name'));
    expect(stepOf(renamed)).toMatchObject({ effect: after });
    expect(tableIn(renamed, 'lookup', 'ladder').rows[0].cells).toEqual([after]);
  });

  test('reaches a formula with a slip, a modifier and a column named after a trait', () => {
    const rules = withFormula('1');
    Object.assign(stepOf(rules), { times: 'nonsense + (defender.horse' });
    rules.modifiers[0].when = [{ test: 'formula', formula: 'attacker.horse', not: false }];
    const renamed = unwrap(renameItem(rules, 'traits', 'horse', 'Mounted'));
    expect(stepOf(renamed)).toMatchObject({ times: 'nonsense + (defender.mounted' });
    expect(renamed.modifiers[0].when).toMatchObject([{ formula: 'attacker.mounted' }]);
    expect(tableIn(renamed, 'lookup', 'nerve').columns).toEqual(['Mounted', 'Others']);
  });

  test('to the name of another thing leaves each formula reading what it read', () => {
    const rules = withFormula('attacker.ammunition');
    rules.markers.push({ ...BLANKS.markers, name: 'Pinned' });
    Object.assign(stepOf(rules), { times: 'attacker.pinned + attacker.horse' });
    const renamed = unwrap(renameItem(rules, 'traits', 'horse', 'Pinned'));
    expect(stepOf(renamed)).toMatchObject({ times: 'attacker.marker + attacker.pinned' });
  });

  test.each<[NamedListName, string, string, string]>([
    ['stats', 'save', 'Morale', 'already has a meaning'],
    ['counters', 'ammo', 'Shot/shell', 'would not read'],
    ['dice', 'battle', 'd8', 'a plain die'],
    ['tables', 'nerve', 'Melee', 'would change what "Roll on Nerve" does'],
  ])('one of the %s is refused where it would mislead', (list, id, name, words) => {
    expect(renameItem(withEffect('Roll on Nerve'), list, id, name)).toMatchObject({
      problems: [{ message: expect.stringContaining(words) }],
    });
  });

  test('a die keeps the rolls that named it', () => {
    const rules = withStep({ do: 'roll', name: 'dice', die: 'Battle die' });
    expect(problemsOf(unwrap(renameItem(rules, 'dice', 'battle', 'Bones')))).toEqual([]);
  });

  test('a step follows through the steps that use it', () => {
    const rules = withPattern('Hit and save');
    const hits = unwrap(renameStep(rules, 0, 1, 'good shots'));
    expect(unwrap(renameStep(hits, 0, 0, 'arrows')).procedures[0].steps).toMatchObject([
      { name: 'arrows' },
      { name: 'good shots', dice: 'arrows' },
      { count: 'goodShots' },
      {},
      { times: 'goodShots - saved' },
    ]);
    expect(usersOfStep(rules, rules.procedures[0].steps, 1)).toEqual([3, 5]);
    for (const name of ['', 'saved', 'range', 'or', '2nd']) {
      expect(renameStep(rules, 0, 1, name).ok).toBe(false);
    }
  });

  test('a symbol follows through the steps that look for it', () => {
    const rules = withPattern('Symbol dice');
    const { id } = rules.dice[0];
    const renamed = unwrap(renameFace(rules, id, 0, 'Axe'));
    expect(renamed.dice[0].faces.slice(0, 3)).toEqual(['Axe', 'Axe', 'Banner']);
    expect(renamed.procedures[0].steps[1]).toMatchObject({ faces: ['Axe'] });
    expect(renameFace(rules, id, 0, 'banner').ok).toBe(false);
    deleteFace(rules, id, 'Sword');
    expect(rules.procedures[0].steps[1]).toMatchObject({ faces: [] });
  });
});

describe('deleting', () => {
  test('a stat says what uses it, and leaves its default in formulas', () => {
    const rules = withPattern('Hit and save');
    const [toHit, save] = rules.stats;
    rules.unitTypes[0].stats = { [toHit.id]: 3 };
    rules.points.stats = { [toHit.id]: -0.1 };
    rules.modifiers.push({ ...BLANKS.modifiers, pool: 'To hit' });
    expect(usesOf(rules, 'stats', toHit.id)).toEqual([
      'modifier "New modifier"',
      'step 2 of procedure "Volley"',
      'the profile of 1 unit type',
    ]);
    const [without, replaced] = [undefined, save].map((heir) =>
      produce(rules, (draft) => deleteItem(draft, 'stats', toHit.id, heir)),
    );
    expect(without.procedures[0].steps[1]).toMatchObject({ atLeast: '4' });
    expect(replaced.procedures[0].steps[1]).toMatchObject({ atLeast: 'attacker.save' });
    expect([without, replaced].flatMap(problemsOf)).toEqual([]);
  });

  test.each<[NamedListName, string]>([
    ['counters', 'ammo'],
    ['markers', 'shaken'],
    ['procedures', 'opposed'],
    ['dice', 'battle'],
    ['traits', 'horse'],
  ])('one of the %s leaves rules that can be played', (list, id) => {
    const rules = withEffect('Ammunition −d3 + Shaken or Retire + Roll on Opposed roll');
    const counter = { kind: 'counter', counter: 'ammo', by: -1 } as const;
    tableIn(rules, 'groups', 'melee').rows[0].effects = [
      { kind: 'rolled', dice: 'd3', effect: counter },
      counter,
      { kind: 'choice', options: [[counter], [{ kind: 'marker', marker: 'shaken' }]] },
      { kind: 'rollOn', on: 'opposed' },
    ];
    expect(usesOf(rules, list, id)).not.toEqual([]);
    deleteItem(rules, list, id);
    expect(problemsOf(rules)).toEqual([]);
  });
});

test('a unit type is copied into other rules without the stats and procedures that they lack', () => {
  const scenario = structuredClone(shippedScenarios().find(({ id }) => id === 'mirror')!);
  scenario.ruleset = unwrap(checkRulesetDraft(withFormula('1')));
  const type = scenario.ruleset.unitTypes.find(({ id }) => id === scenario.units[0].type)!;
  Object.assign(type, { stats: { save: 3 }, tables: { melee: 'opposed' } });
  const rules = standardRules();
  deleteItem(rules, 'unitTypes', type.id);
  expect(problemsOf(underRules(scenario, rules).fitting.ruleset)).toEqual([]);
});

describe('completing', () => {
  const rules = withFormula('1');
  const formulas = formulaCompleter(rules, ['good hits']);

  test.each([
    ['1 + go| * 2', 'go', ['goodHits']],
    ['toh|', 'toh', ['attacker.toHit', 'defender.toHit']],
    ['defender.sa|v', 'defender.sav', ['defender.save']],
    ['range|', 'range', []],
    ['4|', '4', []],
  ])('the formula %s', (marked, word, texts) => {
    const text = marked.replace('|', '');
    const { from, to, offers } = formulas(text, marked.indexOf('|'), false);
    expect([text.slice(from, to), offers.map((one) => one.text)]).toEqual([word, texts]);
  });

  test.each([
    ['1 SP + sha|', 'sha', ['Shaken', 'Remove Shaken']],
    ['1 SP or elim| + Retire', 'elim', []],
    ['Attacker: amm|; Retire', 'amm', ['Ammunition −1', 'Ammunition +1', 'Ammunition = d6']],
    ['Retire or roll on ner|', 'roll on ner', ['Roll on Nerve']],
  ])('the effects %s', (marked, word, texts) => {
    const text = marked.replace('|', '');
    const { from, to, offers } = effectsCompleter(rules)(text, marked.indexOf('|'), false);
    expect([text.slice(from, to), offers.map((one) => one.text)]).toEqual([word, texts]);
  });

  test('finds the effect that does not read', () => {
    expect(slipInEffects('1 SP + Retier + Shaken', rules)).toEqual({ from: 7, to: 13 });
    expect(slipInEffects('Attacker: 1 SP', rules)).toBeNull();
  });
});
