import { join } from 'node:path';
import { expect, test } from 'vitest';
import { act, seek } from '#shared/battle/history/history';
import { scenarioDraftSchema } from '#shared/edit/scenario/draft';
import { RULESET_FORMAT, parseDraft, recoverDraft } from '#shared/files/draft';
import { recoverBattle } from '#shared/files/journal';
import { unwrap } from '#shared/util/result';
import { ROOT } from '../../scripts/paths.js';
import { readJournal } from '../../src-main/storage/journal';
import { frozenText, openBattle } from '../support/documents';

// Work in progress as version 1 stored it. Like the finished files, these are never edited.

const SCENARIO_FORMAT = { kind: 'scenario', schema: scenarioDraftSchema } as const;
const META = { fileName: 'Evening.sandtable', unsaved: true };
const autosave = (slot: string) =>
  readJournal(join(ROOT, 'test/frozen/v1', `autosave-${slot}.jsonl`));
const fieldsOf = (text: string) => {
  const { kind, version, ...fields } = JSON.parse(text);
  expect([kind, version]).toEqual([expect.any(String), 1]);
  return fields;
};

test('an umpired battle opens with its overrules, winds back, and takes the answer owed', () => {
  const battle = openBattle(frozenText('battle-umpired'));
  const { cursor, state } = fieldsOf(frozenText('battle-umpired'));
  expect(battle).toMatchObject({ cursor, state: { units: state.units, turn: state.turn } });
  expect(Object.keys(seek(battle, 1).state.units)).toHaveLength(8);
  expect(battle.state.owed).toMatchObject({
    text: expect.stringMatching(/^General must/),
    choices: ['Yes', 'No'],
  });
  const { log } = unwrap(act(battle, { type: 'answer', choice: 1 }));
  expect(log).toHaveLength(battle.log.length + 1);
});

test('a scenario that cannot be played yet opens in the editor with every field', () => {
  const text = frozenText('scenario-unfinished');
  const { value, warnings } = unwrap(parseDraft(SCENARIO_FORMAT, text));
  expect(value).toMatchObject({ ...fieldsOf(text), turnLimit: '' });
  expect(warnings).toEqual([]);
});

test('a battle’s autosave is recovered, with what was undone still to be redone', async () => {
  const { battle, meta, warnings } = unwrap(recoverBattle(await autosave('battle')));
  expect([battle.cursor, battle.log.length, meta, warnings]).toEqual([6, 9, META, []]);
  expect(battle.state.units).toMatchObject({
    'blue-general': { at: 'C4' },
    'red-shield-wall': { at: 'B2' },
  });
});

test('a ruleset’s autosave is recovered, with a cell that does not read yet', async () => {
  const generation = await autosave('ruleset');
  const value = fieldsOf(generation.snapshot);
  value.tables[0].rows[0].target = 'twenty';
  const recovered = unwrap(recoverDraft(RULESET_FORMAT, generation));
  expect(recovered).toMatchObject({ value, meta: META, warnings: [] });
});

test('a scenario’s autosave is recovered', async () => {
  const generation = await autosave('scenario');
  const value = { ...fieldsOf(generation.snapshot), name: 'Half done' };
  const recovered = unwrap(recoverDraft(SCENARIO_FORMAT, generation));
  expect(recovered).toMatchObject({ value, meta: META, warnings: [] });
});
