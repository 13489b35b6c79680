import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { sandtable, sandtableJson } from '../support/commandLine';
import { frozenText, openBattle } from '../support/documents';

const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test('list gives the id and name of all that is shipped', async () => {
  const { tables, rulesets, scenarios } = await sandtableJson('list');
  expect(tables).toContainEqual({ id: 'sample', name: 'Sample' });
  expect(rulesets).toContainEqual({ id: 'standard', name: 'Standard rules' });
  expect(scenarios).toContainEqual({ id: 'mirror', name: 'Mirror', grid: 'squares' });
  expect((await sandtable('list')).out).toMatch(/river-crossing +River crossing/);
});

describe('check', () => {
  test.each(['ruleset', 'scenario', 'battle', 'party'])('passes a sound %s', async (kind) => {
    const path = file(kind, frozenText(kind));
    expect(await sandtableJson('check', path)).toEqual({ kind, version: 1, warnings: [] });
    expect((await sandtable('check', path)).out).toContain(`A valid ${kind}`);
  });

  test('puts warnings on standard error as well as in its JSON', async () => {
    const path = file('noted', `// Mine\n${frozenText('ruleset')}`);
    const { out, errors, code } = await sandtable('check', path, '--json');
    expect([JSON.parse(out).warnings.length, code]).toEqual([1, 0]);
    expect(errors).toMatch(/^warning: .*noted: line 1/);
  });

  test('warns of a column that no fight reaches, and of a cell that does nothing', async () => {
    const rules = readFileSync('resources/rulesets/odds-ratio.sandtable', 'utf8');
    const path = file('idle', rules.replace('"3:2"', '"3;2"').replace('"AE"', '"Rout"'));
    expect(await sandtableJson('check', path)).toMatchObject({
      warnings: [
        expect.stringMatching(/^table "Assault", column 3: No fight can reach/),
        expect.stringMatching(/^table "Assault", row 1, cell 1: .*"Rout".*no effect/),
      ],
    });
  });

  test('exits 1, naming the file, the place and the cause', async () => {
    const path = file('slip', frozenText('scenario').replace('"at": "D6"', '"at": "D9"'));
    expect(await sandtable('check', path, '--json')).toEqual({
      out: '',
      errors: expect.stringMatching(/slip: line \d+, unit "Spearmen", at: D9 is off the board/),
      code: 1,
    });
  });
});

describe('play', () => {
  test('gives the same result for a seed, and saves the battle that it reports', async () => {
    const path = join(folder, 'played.sandtable');
    const result = await sandtableJson(
      'play',
      'river-crossing',
      '--seed',
      '1',
      '--players',
      'random,random',
    );
    expect(
      await sandtableJson(
        'play',
        'river-crossing',
        '--seed',
        '1',
        '--players',
        'random',
        '--save',
        path,
      ),
    ).toEqual(result);
    const { state, log } = openBattle(readFileSync(path, 'utf8'));
    const attacks = log
      .flatMap(({ events }) => events)
      .flatMap((event) => (event.type === 'struck' && !event.reply ? event.attack : []));
    const count = (...kinds: string[]): number =>
      attacks.filter((one) => kinds.includes(one)).length;
    expect(result).toMatchObject({
      winner: state.verdict?.winner,
      turns: state.turn,
      combats: {
        shooting: count('shooting'),
        melee: count('melee'),
        artillery: count('bombardment', 'plannedFire'),
      },
    });
  });

  test('plays a scenario from a file, and prints the seed that it drew', async () => {
    const path = file('mine.sandtable', frozenText('scenario'));
    const { out } = await sandtable('play', path, '--players', 'random');
    const seed = /seed (\d+)/.exec(out)?.[1] ?? '';
    expect((await sandtable('play', path, '--players', 'random', '--seed', seed)).out).toBe(out);
  });

  test.each([
    ['a mistyped id', ['miror'], /Did you mean mirror/],
    ['a missing file', ['nowhere.sandtable'], /does not exist/],
    ['a saved battle', [file('saved', frozenText('battle'))], /is a battle, and a .* is needed/],
    ['a fraction of a seed', ['mirror', '--seed', '1.5'], /--seed: "1.5" is not a whole number/],
    ['an unknown player', ['mirror', '--players', 'random,genius'], /no player "genius"/],
    ['a third player', ['mirror', '--players', 'random,random,random'], /each of the two sides/],
    ['a save to no folder', ['first-clash', '--save', join(folder, 'none', 'x')], /was not saved/],
  ])('refuses %s', async (_what, words, message) => {
    const refused = { out: '', errors: expect.stringMatching(message), code: 1 };
    expect(await sandtable('play', ...words)).toEqual(refused);
  });
});
