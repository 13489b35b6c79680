import { join } from 'node:path';
import { expect, test } from 'vitest';
import { act, seek } from '#shared/battle/history/history';
import { parseDraft } from '#shared/files/document';
import { recover } from '#shared/files/recovery';
import { unwrap } from '#shared/util/result';
import { ROOT } from '../../scripts/paths.js';
import { readJournal } from '../../src-main/storage/journal';
import { frozenText, openBattle } from '../support/documents';

// Work in progress as version 1 stored it. Like the finished files, these are never edited.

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
  const { draft, warnings } = unwrap(parseDraft(text, 'scenario'));
  expect(draft).toMatchObject({ ...fieldsOf(text), turnLimit: '' });
  expect(warnings).toEqual([]);
});

test('a battle’s autosave is recovered, with what was undone still to be redone', async () => {
  const { value: battle, meta, warnings } = unwrap(recover('battle', await autosave('battle')));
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
  const recovered = unwrap(recover('ruleset', generation));
  expect(recovered).toMatchObject({ value, meta: META, warnings: [] });
});

test('a scenario’s autosave is recovered', async () => {
  const generation = await autosave('scenario');
  const value = { ...fieldsOf(generation.snapshot), name: 'Half done' };
  const recovered = unwrap(recover('scenario', generation));
  expect(recovered).toMatchObject({ value, meta: META, warnings: [] });
});
