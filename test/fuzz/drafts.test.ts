import { expect, test } from 'vitest';
import { scenarioDraftSchema } from '#shared/edit/scenario/draft';
import {
  RULESET_FORMAT,
  makeDraft,
  makeDraftRecord,
  parseDraft,
  recoverDraft,
} from '#shared/files/draft';
import { makeRecord, makeSnapshot, recoverBattle } from '#shared/files/journal';
import { makeParty, parseParty } from '#shared/files/party';
import { type Problem, type Result, failAll } from '#shared/util/result';
import { stagesOf } from '../support/battles';
import { frozenText, saveBattle } from '../support/documents';
import { fuzz, mutatedText } from './mutate';

const META = { fileName: null, unsaved: true };
const compact = (name: string) => JSON.stringify(JSON.parse(frozenText(name)));

/** Recovery gives a value for any record, and tells of a damaged one by a warning. */
function strictly<T extends { warnings: Problem[] }>(result: Result<T>): Result<T> {
  expect(result.ok).toBe(true);
  return result.ok && result.value.warnings.length > 0 ? failAll(result.value.warnings) : result;
}

test('a party is refused in words, or can be saved again', () =>
  fuzz(mutatedText([frozenText('party')]), 300, parseParty, ({ party }) => {
    expect(makeParty(party).ok).toBe(true);
  }));

test.each([RULESET_FORMAT, { kind: 'scenario', schema: scenarioDraftSchema } as const])(
  'a draft $kind is refused in words, or can be saved again',
  (format: any) =>
    fuzz(
      mutatedText([frozenText(format.kind)]),
      100,
      (text) => parseDraft<object>(format, text),
      ({ value }) => expect(makeDraft(format, value).ok).toBe(true),
    ),
);

test('a draft’s autosave with a damaged record recovers to one that can be saved', () => {
  const patch = { op: 'replace', path: ['tables', 0, 'rows', 0, 'target'], value: 25 } as const;
  const snapshot = compact('ruleset');
  return fuzz(
    mutatedText([
      makeDraftRecord([{ ...patch, path: [...patch.path] }], {
        ...META,
        fileName: 'The rules as they stood last week',
      }),
    ]),
    100,
    (record) =>
      strictly(recoverDraft(RULESET_FORMAT, { snapshot, records: [record], writtenAt: 0 })),
    ({ value }) => expect(makeDraft(RULESET_FORMAT, value).ok).toBe(true),
  );
});

test('so does a battle’s', () => {
  const [before, after] = stagesOf('first-clash', 1, 2);
  const snapshot = makeSnapshot(before);
  return fuzz(
    mutatedText([
      makeRecord(before, after, { ...META, fileName: 'An evening’s battle, half fought' }),
    ]),
    100,
    (record) => strictly(recoverBattle({ snapshot, records: [record], writtenAt: 0 })),
    ({ battle }) => saveBattle(battle),
  );
});
