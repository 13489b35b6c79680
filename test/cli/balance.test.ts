import { laddersFor } from '#shared/balance/changes';
import { changedScenario } from '#shared/balance/ladder';
import { makeDocument } from '#shared/files/document';
import { unwrap } from '#shared/util/result';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../../scripts/paths.js';
import { lines } from '../balance/lines';
import { temporaryFolder } from '../main/folder';
import { sandtable } from '../support/commandLine';

/** Runs the built command, because its workers are files of the build. */
test('"balance" measures changes, and saves the best', () => {
  const folder = temporaryFolder();
  const [file, output] = [join(folder, 'uneven.sandtable'), join(folder, 'evened.sandtable')];
  const scenario = lines(1, 2, { turnLimit: 2 }, 4);
  writeFileSync(file, unwrap(makeDocument({ kind: 'scenario', scenario })));
  const words = '--seed 1 --players recruit --games 150 --workers 1 --json'.split(' ');
  const run = spawnSync(process.execPath, [CLI, 'balance', file, '-o', output, ...words]);
  const { share, suggestions } = JSON.parse(String(run.stdout));
  expect(share).toBeLessThan(0.45);
  expect(Math.abs(suggestions[0].share - 0.5)).toBeLessThan(0.5 - share);
  const changes = laddersFor(scenario, 0, 2).flat();
  const best = changes.find(({ text }) => text === suggestions[0].change)!;
  const evened = makeDocument({ kind: 'scenario', scenario: changedScenario(scenario, best) });
  expect(readFileSync(output, 'utf8')).toBe(unwrap(evened));
});

test.each([
  ['standard', 'standard: This is a ruleset, which has no armies to even up'],
  ['the-high-dales', 'the-high-dales: This is a campaign, not a scenario'],
  ['mirrror', 'mirrror: There is no such scenario or file'],
  ['mirror -o no-such/even', '“even” cannot be saved: the file or its folder does not exist'],
  ['mirror -o package.json/even', '“even” cannot be saved: its folder does not exist'],
  ['mirror --games 10', '--games: "10" is not a whole number from 150 to 100000'],
])('"balance %s" exits 1 with the cause', async (words, message) => {
  const refusal = { out: '', errors: expect.stringContaining(message), code: 1 };
  expect(await sandtable('balance', ...words.split(' '))).toEqual(refusal);
});
