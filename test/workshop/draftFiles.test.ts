import { produceWithPatches } from 'immer';
import { expect, test } from 'vitest';
import type { RulesetDraft } from '#shared/edit/rulesetDraft';
import { parseDocument } from '#shared/files/document';
import {
  RULESET_FORMAT,
  makeDraft,
  makeDraftRecord,
  makeDraftSnapshot,
  parseDraft,
  recoverDraft,
} from '#shared/files/draft';
import { shippedRulesets, shippedScenarios } from '#shared/files/shipped';
import { looseSchema } from '#shared/rules/schema/loose';
import { scenarioSchema } from '#shared/rules/schema/scenario';
import { describeProblem, unwrap } from '#shared/util/result';
import { standardRules } from '../support/shipped';
import { tableIn } from './drafts';

function unfinished(): RulesetDraft {
  const draft: RulesetDraft = { ...standardRules(), name: '', die: '', terrain: [] };
  tableIn(draft, 'groups', 'melee').rows[0] = { target: '2x', effects: '1 SP + Retier' };
  tableIn(draft, 'lookup', 'deviation').rows[0].from = '1 to';
  draft.combat.melee = '';
  draft.unitTypes[0].sp = -3;
  return draft;
}

test('an unfinished draft is saved and reopened whole', () => {
  const text = unwrap(makeDraft(RULESET_FORMAT, unfinished()));
  expect(unwrap(parseDraft(RULESET_FORMAT, text)).value).toEqual(unfinished());
});

test('an unfinished draft cannot be played, and its half-typed effects are explained', () => {
  const read = parseDocument(unwrap(makeDraft(RULESET_FORMAT, unfinished())));
  expect(read.ok ? '' : read.problems.map(describeProblem).join('\n')).toMatch(
    /table "Melee", row 1, effects.*Did you mean Retire\?/,
  );
});

test('a finished draft is an ordinary ruleset file', () => {
  for (const ruleset of shippedRulesets()) {
    const text = unwrap(makeDraft(RULESET_FORMAT, ruleset));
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
  const text = makeDraftSnapshot(RULESET_FORMAT, { ...unfinished(), weather: 1 } as RulesetDraft);
  expect(parseDraft(RULESET_FORMAT, text)).toMatchObject({ problems: [{ code: 'unknown-field' }] });
});

test('recovery replays the changes up to the first damaged one, and says what was lost', () => {
  const [after, patches] = produceWithPatches(unfinished(), (draft) => void (draft.name = 'Mine'));
  const meta = { fileName: 'mine.sandtable', unsaved: false };
  const good = makeDraftRecord(patches, meta);
  const unfit = makeDraftRecord([{ op: 'replace', path: ['gone', 'name'], value: 1 }], meta);
  const snapshot = makeDraftSnapshot(RULESET_FORMAT, unfinished());
  const recover = (...records: string[]) =>
    unwrap(recoverDraft(RULESET_FORMAT, { snapshot, records, writtenAt: 0 }));
  expect(recover(good)).toEqual({ value: after, meta, warnings: [] });
  expect(recover(good, unfit, good)).toMatchObject({
    value: after,
    meta: { unsaved: true },
    warnings: [{ message: expect.stringContaining('the last 2 changes') }],
  });
});
