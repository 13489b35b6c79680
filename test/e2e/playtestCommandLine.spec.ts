import { spawnSync } from 'node:child_process';
import { CLI } from '../../scripts/paths.js';
import { expect, test } from './support';

function run(words: string) {
  const options = { encoding: 'utf8', timeout: 100_000 } as const;
  return spawnSync(process.execPath, [CLI, ...words.split(' ')], options);
}

const json = (words: string) => JSON.parse(run(`${words} --json`).stdout);

test('a playtest gives the same figures on any number of workers, and others for another seed', () => {
  const figures = json('playtest mirror --games 5 --seed 1 --workers 1');
  expect(json('playtest mirror --games 5 --seed 1 --workers 2')).toEqual(figures);
  expect(json('playtest mirror --games 5 --seed 2 --workers 1').units).not.toEqual(figures.units);
  expect(figures.wins[0] + figures.wins[1] + figures.draws).toBe(5);
});

test('"play" repeats a battle of a ruleset’s playtest from its seed', () => {
  const options = 'standard --players veteran:rash,recruit --sequence cards';
  const { examples, turns } = json(`playtest ${options} --games 1 --seed 4`);
  const played = json(`play ${options} --seed ${examples.longest}`);
  expect(played.turns).toBe(turns.mean);
  expect(examples).toHaveProperty(played.winner === null ? 'drawn' : `won${played.winner}`);
});

test('the report for people gives a margin, and shows no progress off a terminal', () => {
  const { stdout, stderr } = run('playtest first-clash --games 4 --seed 1 --players recruit');
  expect(stdout).toMatch(/won \(recruit\) +\d+% +\d+ to \d+%/);
  expect(stderr).toBe('');
});

for (const [words, message] of [
  ['--games 0', '--games: "0" is not a whole number from 1 to 1000000'],
  ['--players veteran:timid', 'Choose cautious, balanced or rash'],
  ['--players recruit:rash', 'Only the veteran has a temperament'],
  ['--sequence dice', '--sequence: There is no turn sequence "dice"'],
] as const) {
  test(`"playtest mirror ${words}" exits 1 with the cause`, () => {
    const refusal = { status: 1, stdout: '', stderr: expect.stringContaining(message) };
    expect(run(`playtest mirror ${words}`)).toMatchObject(refusal);
  });
}
