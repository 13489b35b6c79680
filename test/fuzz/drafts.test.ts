import { expect, test } from 'vitest';
import { makeDocument, makeDraft, parseDocument, parseDraft } from '#shared/files/document';
import { makeBattleRecord, makeDraftRecord } from '#shared/files/journals';
import { makeSnapshot, recover } from '#shared/files/recovery';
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
  fuzz(
    mutatedText([frozenText('party')]),
    300,
    (text) => parseDocument(text, ['party']),
    ({ document }) => {
      expect(makeDocument(document).ok).toBe(true);
    },
  ));

test.each(['ruleset', 'scenario'] as const)(
  'a draft %s is refused in words, or can be saved again',
  (kind) =>
    fuzz(
      mutatedText([frozenText(kind)]),
      100,
      (text) => parseDraft(text, kind),
      ({ draft }) => expect(makeDraft(kind, draft).ok).toBe(true),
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
    (record) => strictly(recover('ruleset', { snapshot, records: [record], writtenAt: 0 })),
    ({ value }) => expect(makeDraft('ruleset', value).ok).toBe(true),
  );
});

test('so does a battle’s', () => {
  const [before, after] = stagesOf('first-clash', 1, 2);
  const snapshot = makeSnapshot('battle', before);
  return fuzz(
    mutatedText([
      makeBattleRecord(before, after, { ...META, fileName: 'An evening’s battle, half fought' }),
    ]),
    100,
    (record) => strictly(recover('battle', { snapshot, records: [record], writtenAt: 0 })),
    ({ value }) => saveBattle(value),
  );
});
