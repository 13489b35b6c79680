import { makeDocument } from '#shared/files/document';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../../scripts/paths.js';
import { apply, draftOf, moments } from '../command/game';
import { temporaryFolder } from '../main/folder';
import { sandtable, sandtableJson } from '../support/commandLine';
import { scenarioNamed } from '../support/shipped';

/** Runs the built command, because its workers are files of the build. */
function playtest(subject: string, words: string) {
  const options = { encoding: 'utf8', timeout: 100_000 } as const;
  return spawnSync(process.execPath, [CLI, 'playtest', subject, ...words.split(' ')], options);
}

const figuresOf = (subject: string, words: string) =>
  JSON.parse(playtest(subject, `${words} --json`).stdout);

test('a playtest gives the same figures on any number of workers, and others for another seed', () => {
  const file = join(temporaryFolder(), 'short.sandtable');
  const scenario = { ...scenarioNamed('mirror'), turnLimit: 2 };
  writeFileSync(file, unwrap(makeDocument({ kind: 'scenario', scenario })));
  // One more battle than a worker is given at a time.
  const match = '--players recruit --games 5';
  const figures = figuresOf(file, `${match} --seed 1 --workers 1`);
  expect(figuresOf(file, `${match} --seed 1 --workers 2`)).toEqual(figures);
  expect(figuresOf(file, `${match} --seed 2 --workers 1`).units).not.toEqual(figures.units);
  expect(figures.wins[0] + figures.wins[1] + figures.draws).toBe(5);
});

test('"play" repeats a battle of a ruleset’s playtest from its seed', async () => {
  const match = '--players veteran:rash,recruit --sequence cards';
  const { examples, turns } = figuresOf('standard', `${match} --games 1 --seed 4`);
  const again = `play standard ${match} --seed ${examples.longest}`;
  const played = await sandtableJson(...again.split(' '));
  expect(played.turns).toBe(turns.mean);
  expect(examples).toHaveProperty(played.winner === null ? 'drawn' : `won${played.winner}`);
});

test('"play" takes stages, and both commands name the rule that ended a battle', async () => {
  const file = join(temporaryFolder(), 'dusk.sandtable');
  const dusk = moments(['turnEnd side', 'Dusk', [apply('Win', 'turn = 2')], { side: 1 }]);
  const scenario = unwrap(checkScenario(draftOf({ scenario: dusk })));
  writeFileSync(file, unwrap(makeDocument({ kind: 'scenario', scenario })));
  const [match, ending] = ['--seed 1 --sequence stages', { reason: 'condition', why: 'Dusk' }];
  expect(await sandtableJson('play', file, ...match.split(' '))).toMatchObject({
    ...ending,
    winner: 1,
    turns: 2,
  });
  expect(figuresOf(file, `${match} --games 2`).endings).toEqual([
    { ...ending, battles: 2, wins: [0, 2] },
  ]);
});

test('the report for people gives a margin, and shows no progress off a terminal', () => {
  const { stdout, stderr } = playtest('first-clash', '--games 4 --seed 1 --players recruit');
  expect(stdout).toMatch(/won \(recruit\) +\d+% +\d+ to \d+%/);
  expect(stderr).toBe('');
});

test.each([
  ['--games 0', '--games: "0" is not a whole number from 1 to 1000000'],
  ['--players veteran:timid', 'Choose cautious, balanced or rash'],
  ['--players recruit:rash', 'Only the veteran and the marshal have a temperament'],
  ['--sequence dice', '--sequence: There is no turn sequence "dice"'],
])('"playtest mirror %s" exits 1 with the cause', async (words, message) => {
  const refusal = { out: '', errors: expect.stringContaining(message), code: 1 };
  expect(await sandtable('playtest', 'mirror', ...words.split(' '))).toEqual(refusal);
});
