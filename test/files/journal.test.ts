import { expect, test } from 'vitest';
import { type Battle, act, redo, seek, undo } from '#shared/battle/history/history';
import { makeBattleRecord } from '#shared/files/journals';
import { makeSnapshot, recover } from '#shared/files/recovery';
import { unwrap } from '#shared/util/result';
import { stagesOf } from '../support/battles';
import { frozenText, problemsOf } from '../support/documents';

const META = { fileName: 'Friday.sandtable', unsaved: false };
const played = stagesOf('river-crossing', 1, 40);
const last = played.at(-1)!;
const rewound = seek(
  last,
  played.findLast(({ state, cursor }) => !state.owed && cursor < 8)!.cursor,
);

/** Play, undos, a redo, a jump to before the snapshot, and a new line of play from there. */
const steps = [
  ...played.slice(10),
  undo(last),
  undo(undo(last)),
  redo(undo(undo(last))),
  rewound,
  unwrap(act(rewound, { type: 'pass' })),
];
const snapshot = makeSnapshot('battle', steps[0]!);
const records = steps.slice(1).map((after, index) => makeBattleRecord(steps[index]!, after, META));
const recoverFrom = (lines: string[]) =>
  unwrap(recover('battle', { snapshot, records: lines, writtenAt: 0 }));

test('after any record, recovery gives the battle exactly as it stood', () => {
  for (const count of [1, 15, 29, 30, 31, 32, 33, 34]) {
    expect(recoverFrom(records.slice(0, count))).toEqual({
      value: steps[count],
      meta: META,
      warnings: [],
    });
  }
});

test('a snapshot alone counts as unsaved', () => {
  expect(recoverFrom([])).toMatchObject({
    value: steps[0],
    meta: { fileName: null, unsaved: true },
  });
});

test('a record is one line, and holds only what is new', () => {
  expect(records.join('')).not.toContain('\n');
  expect(JSON.parse(makeBattleRecord(played.at(-2)!, last, META)).entries).toHaveLength(1);
  expect(makeBattleRecord(last, undo(last), META).length).toBeLessThan(120);
});

test('a record can change the file’s name alone', () => {
  const battle: Battle = steps[0]!;
  expect(recoverFrom([makeBattleRecord(battle, battle, META)])).toEqual({
    value: battle,
    meta: META,
    warnings: [],
  });
});

test.each<[string, (line: string) => string[]]>([
  ['cut short', (line) => [line.slice(0, 50)]],
  ['of the wrong shape', () => ['{"keep":1}']],
  ['about no unit', (line) => [line.replace('"events":[', '$&{"type":"activated","unit":"x"},')]],
  ['missing', () => []],
])('with a record %s, all before it is kept, unsaved, with a warning', (_fault, damage) => {
  const lines = records.slice(0, 9).flatMap((line, index) => (index === 5 ? damage(line) : line));
  expect(recoverFrom(lines)).toEqual({
    value: steps[5],
    meta: { ...META, unsaved: true },
    warnings: [{ code: 'damaged-autosave', message: expect.stringMatching(/last [34] changes/) }],
  });
});

test('a snapshot that is damaged, or is no battle, is refused', () => {
  const codeFor = (text: string) =>
    problemsOf(recover('battle', { snapshot: text, records, writtenAt: 0 }))[0]?.code;
  expect(codeFor(snapshot.slice(0, 900))).toBe('truncated');
  expect(codeFor(frozenText('ruleset'))).toBe('wrong-kind');
});
