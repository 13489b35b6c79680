import { refuseAction } from '#shared/battle/engine/refusals';
import { act, startBattle } from '#shared/battle/history/history';
import { addPattern } from '#shared/edit/addPattern';
import { rulesForBattle, underRules } from '#shared/edit/fitRules';
import { deleteMoment } from '#shared/edit/moments';
import { renameItem } from '#shared/edit/rename';
import { checkRulesetDraft } from '#shared/edit/rulesetDraft';
import { withArmiesByDice } from '#shared/edit/scenario/armiesByDice';
import {
  checkScenarioDraft,
  copyOfScenario,
  type ScenarioDraft,
} from '#shared/edit/scenario/draft';
import { placeToEdit, rulesToEdit, withOwnRules } from '#shared/edit/scenario/ownRules';
import { costsOf, rosterRows } from '#shared/edit/scenario/roster';
import { removeCommand } from '#shared/edit/scenario/units';
import { deleteItem } from '#shared/edit/uses';
import { makeDraft, parseDraft } from '#shared/files/document';
import { exportRoster } from '#shared/import/export/roster';
import { importRoster } from '#shared/import/roster/import';
import { scenarioWarnings } from '#shared/rules/commandWarnings';
import { withoutOwnMoments } from '#shared/rules/specialRules';
import { describeProblem, unwrap } from '#shared/util/result';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { scenarioNamed, standardRules } from '../support/shipped';
import { patternCalled, tableIn, withPattern } from '../workshop/drafts';

const plain = (): ScenarioDraft => copyOfScenario(scenarioNamed('mirror'));

function withOwn(scenario: ScenarioDraft, ...titles: string[]): ScenarioDraft {
  return withOwnRules(scenario, (rules) => {
    for (const title of titles) addPattern(rules, patternCalled(title), 0.25);
  });
}

function problemsIn(draft: ScenarioDraft): string[] {
  const checked = checkScenarioDraft(draft);
  return checked.ok ? [] : checked.problems.map(describeProblem);
}

const begun = (draft: ScenarioDraft) => startBattle(unwrap(checkScenarioDraft(draft)), 1);

test('a pattern becomes the scenario’s own, and deleting it leaves no trace', () => {
  const before = plain();
  const after = withOwn(before, 'Command roll');
  expect(after.ruleset).toBe(before.ruleset);
  expect([after.moments?.length, after.procedures?.length, problemsIn(after)]).toEqual([1, 1, []]);
  expect(withOwnRules(after, (rules) => deleteMoment(rules, 0))).toEqual(before);
});

test('a change to the ruleset’s table or victory is kept as a difference, in the same place', () => {
  const before = plain();
  const after = withOwnRules(before, (rules) => {
    tableIn(rules, 'groups', 'melee').rows[0].target = 30;
    rules.victory.objectives = false;
  });
  const at = before.ruleset.tables.findIndex(({ id }) => id === 'melee');
  expect(after).toMatchObject({ tables: [{ id: 'melee' }], ruleset: before.ruleset });
  expect(after.victory).toEqual({ objectives: false });
  expect(placeToEdit(after, ['tables', 0, 'rows'])).toEqual(['tables', at, 'rows']);
});

test('half-typed rules of its own are saved whole, explained, and do not stop the armies being priced', () => {
  const draft = withOwnRules(withOwn(plain(), 'Event deck'), (rules) => {
    rules.decks[0].cards[0].copies = 'lots';
    rules.victory.breakPercent = '';
    tableIn(rules, 'groups', 'melee').rows[0].effects = 'Retier';
  });
  expect(unwrap(parseDraft(unwrap(makeDraft('scenario', draft)), 'scenario')).draft).toEqual(draft);
  expect(problemsIn(draft).join('\n')).toMatch(/Did you mean Retire\?[^]*"lots" does not read/);
  expect(costsOf(draft, 0).total).toBe(costsOf(plain(), 0).total);
});

test('a deleted marker of its own leaves the units that started with it', () => {
  const marked = produce(withOwn(plain(), 'Break test'), (draft) => {
    draft.units[0].markers = [draft.markers![0].id];
  });
  const after = withOwnRules(marked, (rules) =>
    deleteItem(rules, 'markers', marked.markers![0].id),
  );
  expect(problemsIn(after)).toEqual([]);
});

test('its own rules stay under another ruleset, and take along what they need of the old one', () => {
  const old = unwrap(checkRulesetDraft(withPattern('Break test', 'Event deck', 'Hit and save')));
  const draft = withOwnRules({ ...plain(), ruleset: old }, (rules) => {
    addPattern(rules, patternCalled('Weather'), 0.25);
    rules.moments.push({
      at: 'turnEnd',
      for: 'unit',
      procedure: old.procedures[0].id,
      when: 'unit.save > 3 and unit.disordered',
    });
    rules.moments.push({ at: 'turnEnd', for: 'side', procedure: old.procedures[1].id });
  });
  const other = unwrap(
    checkRulesetDraft(unwrap(renameItem(standardRules(), 'markers', 'disordered', 'Ragged'))),
  );
  const { scenario } = underRules(draft, other);
  expect(problemsIn(scenario)).toEqual([]);
  expect(scenario.moments?.[1].when).toBe('unit.save > 3 and unit.ragged');
  expect(scenario.procedures?.map(({ name }) => name)).toEqual(['Weather', 'Break test', 'Event']);
  expect(rulesToEdit(underRules(scenario, other).scenario)).toEqual(rulesToEdit(scenario));
});

test('rules taken from its battle and applied again neither lose nor double its own', () => {
  const draft = produce(withOwn(plain(), 'Break test'), ({ units, markers }) => {
    units[0].markers = [markers![0].id];
  });
  const battle = begun(draft);
  const { ruleset: inPlay, setting } = battle.state;
  for (const rules of [standardRules(), withoutOwnMoments(inPlay, setting)]) {
    const { ruleset, fitting } = rulesForBattle(battle.state, rules);
    const action = { type: 'changeRules', ruleset } as const;
    expect([fitting.lacking('It'), refuseAction(battle.state, action)]).toEqual([[], null]);
    const { moments, markers } = unwrap(act(battle, action)).state.ruleset;
    expect([moments, markers]).toEqual([inPlay.moments, inPlay.markers]);
  }
});

test('a moment whose command is disbanded is kept, and asks for another', () => {
  const draft = produce(withOwn(plain(), 'Command roll'), ({ sides, moments }) => {
    for (const side of sides) side.commands = [{ id: 'command', name: 'Left', briefing: '' }];
    Object.assign(moments![0], { side: 1, command: 'command' });
  });
  expect(problemsIn(draft)).toEqual([]);
  expect(problemsIn(produce(draft, (one) => removeCommand(one, 1, 'command')))).toEqual([
    expect.stringMatching(/moment 1, command.*what was chosen is gone/),
  ]);
});

test('armies by dice bring on two thirds of each side, and its commanders', () => {
  const draft = withArmiesByDice(plain(), 0.25);
  expect(scenarioWarnings(unwrap(checkScenarioDraft(draft)))).toEqual([]);
  const units = Object.values(begun(draft).state.units).filter(({ side }) => side === 0);
  expect(units.filter(({ arrival }) => arrival)).toHaveLength(2);
  expect(draft.units.filter(({ arrives }) => !arrives).map(({ type }) => type)).toEqual([
    'general',
    'general',
  ]);
});

test('an army list keeps the units that wait to be called', async () => {
  const { ruleset } = plain();
  const rows = rosterRows(withArmiesByDice(plain(), 0.25), 0);
  const read = unwrap(
    await importRoster(exportRoster('Blue', rows, ruleset, 'csv'), { ruleset, squareInches: 3 }),
  );
  expect(read.rows.map(({ arrives }) => arrives)).toEqual(rows.map(({ arrives }) => arrives));
  expect(rows[0].arrives).toBe('called');
});

test('a warning is given where the rules and the units do not meet', () => {
  const warned = (draft: ScenarioDraft) =>
    scenarioWarnings(unwrap(checkScenarioDraft(draft))).map(({ message }) => message);
  const waiting = produce(plain(), ({ units }) => void (units[0].arrives = 'called'));
  expect(warned(waiting)).toEqual([expect.stringMatching(/No rule says Arrive/)]);
  expect(warned(withOwn(waiting, 'Diced arrivals'))).toEqual([]);
  expect(warned(withOwn(plain(), 'Diced arrivals', 'Leaving the board'))).toEqual([
    expect.stringMatching(/No unit is waiting/),
    expect.stringMatching(/No side may leave/),
  ]);
});
