import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KEPT_GENERATIONS } from '#shared/hostRules';
import { unwrap } from '#shared/util/result';
import { Autosaves } from '../../src-main/storage/autosave';
import { CrashMarker } from '../../src-main/storage/crashMarker';
import { temporaryFolder } from './folder';

const ONE = { slot: 'battle', work: 'one' } as const;

async function begun() {
  const folder = temporaryFolder();
  const autosaves = new Autosaves(folder);
  await autosaves.begin(ONE, 'start');
  await autosaves.append(ONE, 'één');
  const records = async (age = 0) => unwrap(await autosaves.read(ONE, age))?.records;
  return { autosaves, records, journal: join(folder, 'battle', '1.one.jsonl') };
}

test('a record cut short at any byte is left out, and the rest are kept', async () => {
  const { autosaves, records, journal } = await begun();
  const whole = fs.statSync(journal).size;
  await autosaves.append(ONE, 'a "quoted"\nrecord');
  for (let size = fs.statSync(journal).size - 2; size >= whole; size--) {
    fs.truncateSync(journal, size);
    expect(await records()).toEqual(['één']);
  }
});

test('a record that could not be written is written with the next, leaving no gap', async () => {
  const { autosaves, records, journal } = await begun();
  fs.appendFileSync(journal, '"tw');
  fs.renameSync(journal, `${journal}.away`);
  expect((await autosaves.append(ONE, 'two')).ok).toBe(false);
  fs.renameSync(`${journal}.away`, journal);
  await autosaves.append(ONE, 'three');
  expect(await records()).toEqual(['één', 'two', 'three']);
});

test('a damaged snapshot reads as empty, and the generation before it still reads', async () => {
  const { autosaves, records, journal } = await begun();
  await autosaves.begin(ONE, 'second');
  fs.truncateSync(join(journal, '..', '2.one.jsonl'), 3);
  expect(await autosaves.read(ONE, 0)).toMatchObject({
    value: { snapshot: '', records: [] },
  });
  expect(await records(1)).toEqual(['één']);
});

test('the tenth generation is newer than the ninth', async () => {
  const { autosaves } = await begun();
  for (let number = 2; number <= 11; number++) await autosaves.begin(ONE, `${number}`);
  expect(unwrap(await autosaves.read(ONE, 0))?.snapshot).toBe('11');
});

test('each piece of work stays until it is discarded, as does what the first release stored', async () => {
  const folder = temporaryFolder();
  fs.mkdirSync(join(folder, 'battle'));
  fs.writeFileSync(join(folder, 'battle', '3.jsonl'), '"older"\n');
  fs.writeFileSync(join(folder, 'battle', '4.jsonl'), '"released"\n"a move"\n');
  const autosaves = new Autosaves(folder);
  for (let count = 0; count <= KEPT_GENERATIONS; count++) await autosaves.begin(ONE, 'new');
  const [work, ...others] = unwrap(await autosaves.lost('battle'));
  expect(others).toEqual([]);
  const released = { ...ONE, work };
  expect(unwrap(await autosaves.read(released, 0))).toMatchObject({ records: ['a move'] });

  await autosaves.finish();
  expect(unwrap(await autosaves.lost('battle'))).toEqual(['one', work]);
  await autosaves.discard(released);
  expect(unwrap(await autosaves.lost('battle'))).toEqual(['one']);
  expect(fs.readdirSync(join(folder, 'battle'))).toHaveLength(KEPT_GENERATIONS);
});

test('a crash that the user has not been told of survives a clean exit', async () => {
  const file = join(temporaryFolder(), 'running');
  const first = new CrashMarker(file);
  first.noteCrash();
  await first.endRun();
  const second = new CrashMarker(file);
  expect([second.takeCrash(), second.takeCrash()]).toEqual([true, false]);
  await second.endRun();
  expect(fs.existsSync(file)).toBe(false);
});
