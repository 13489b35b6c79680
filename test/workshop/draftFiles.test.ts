import type { RulesetDraft, StepDraft } from '#shared/edit/rulesetDraft';
import { makeDraft, parseDocument, parseDocumentOrDraft, parseDraft } from '#shared/files/document';
import { makeDraftRecord } from '#shared/files/journals';
import { makeSnapshot, recover } from '#shared/files/recovery';
import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import { looseSchema } from '#shared/rules/schema/loose';
import { scenarioSchema } from '#shared/rules/schema/scenario';
import { describeProblem, unwrap } from '#shared/util/result';
import { produceWithPatches } from 'immer';
import { expect, test } from 'vitest';
import { problemsOf } from '../support/documents';
import { standardRules } from '../support/shipped';
import { tableIn } from './drafts';

function unfinished(): RulesetDraft {
  const draft: RulesetDraft = { ...standardRules(), name: '', die: '', terrain: [] };
  tableIn(draft, 'groups', 'melee').rows[0] = { target: '2x', effects: '1 SP + Retier' };
  tableIn(draft, 'lookup', 'deviation').rows[0].from = '1 to';
  draft.combat.melee = '';
  draft.unitTypes[0].sp = -3;
  const steps: StepDraft[] = [
    { do: 'count', name: '', dice: 'later', atLeast: 'min(1,', faces: [] },
    { do: 'read', table: '', ratio: ['', 'nobody'] },
    { do: 'apply', effect: 'Retier' },
  ];
  draft.procedures = [{ id: 'faulty', name: 'Faulty', reply: 'none', steps, notes: '' }];
  draft.stats = [{ id: 'save', name: 'Save', default: '4+', notes: '' }];
  draft.dice = [{ id: 'coin', name: 'Coin', faces: [], notes: '' }];
  return draft;
}

test('an unfinished draft is saved and reopened whole', () => {
  const text = unwrap(makeDraft('ruleset', unfinished()));
  expect(unwrap(parseDraft(text, 'ruleset')).draft).toEqual(unfinished());
});

test('an unfinished draft cannot be played, and its half-typed effects are explained', () => {
  const read = parseDocument(unwrap(makeDraft('ruleset', unfinished())));
  expect(read.ok ? '' : read.problems.map(describeProblem).join('\n')).toMatch(
    /table "Melee", row 1, effects.*Did you mean Retire\?/,
  );
});

test('Open takes a valid file as a document, an unfinished one as a draft, and refuses the rest', () => {
  const open = (rules: object) =>
    parseDocumentOrDraft(makeSnapshot('ruleset', rules as RulesetDraft));
  expect(unwrap(open(standardRules()))).toMatchObject({ document: { kind: 'ruleset' } });
  expect(unwrap(open(unfinished()))).toMatchObject({ kind: 'ruleset', draft: unfinished() });
  expect(open({ ...standardRules(), weather: 1 })).toMatchObject({
    problems: [{ code: 'unknown-field', place: 'line 1, weather' }],
  });
});

test('a fault has a code that an editor can go by', () => {
  const nameless: Partial<RulesetDraft> = unfinished();
  delete nameless.name;
  const problems = problemsOf(parseDocument(makeSnapshot('ruleset', nameless as RulesetDraft)));
  expect(
    Object.fromEntries(problems.map(({ path, code }) => [path?.join('.'), code])),
  ).toMatchObject({
    name: 'missing-field',
    die: 'not-a-number',
    'combat.melee': 'bad-id',
    'unitTypes.0.sp': 'bad-value',
  });
});

test('a finished draft is an ordinary ruleset file', () => {
  for (const ruleset of shippedRulesets()) {
    const text = unwrap(makeDraft('ruleset', ruleset));
    expect(unwrap(parseDocument(text)).document).toEqual({ kind: 'ruleset', ruleset });
  }
});

test('a scenario can be held as a draft too', () => {
  for (const scenario of shippedScenarios()) {
    const draft = { ...scenario, turnLimit: 'soon' };
    expect(looseSchema(scenarioSchema).parse(draft)).toEqual(draft);
  }
});

test('a file with a part that an editor would lose is refused', () => {
  const text = makeSnapshot('ruleset', { ...unfinished(), weather: 1 } as RulesetDraft);
  expect(parseDraft(text, 'ruleset')).toMatchObject({ problems: [{ code: 'unknown-field' }] });
});

test('recovery replays the changes up to the first damaged one, and says what was lost', () => {
  const [after, patches] = produceWithPatches(unfinished(), (draft) => void (draft.name = 'Mine'));
  const meta = { fileName: 'mine.sandtable', unsaved: false };
  const good = makeDraftRecord(patches, meta);
  const unfit = makeDraftRecord([{ op: 'replace', path: ['gone', 'name'], value: 1 }], meta);
  const snapshot = makeSnapshot('ruleset', unfinished());
  const recoverFrom = (...records: string[]) =>
    unwrap(recover('ruleset', { snapshot, records, writtenAt: 0 }));
  expect(recoverFrom(good)).toEqual({ value: after, meta, warnings: [] });
  expect(recoverFrom(good, unfit, good)).toMatchObject({
    value: after,
    meta: { unsaved: true },
    warnings: [{ message: expect.stringContaining('the last 2 changes') }],
  });
});
