import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { sandtable } from '../support/commandLine';

const FOLDERS: Record<string, string> = {
  '@': '../tables/samples/',
  '%': '../../resources/rulesets/',
};

/** In `line`, `@name` is a sample table and `%name` a shipped ruleset's file. */
function run(line: string) {
  const words = line.split(' ').map((word) => {
    const folder = FOLDERS[word.charAt(0)];
    return folder ? fileURLToPath(new URL(folder + word.slice(1), import.meta.url)) : word;
  });
  return sandtable(...words);
}

async function json(line: string): Promise<unknown> {
  return JSON.parse((await run(`${line} --json`)).out);
}

describe('resolve', () => {
  test('works the example of the rules', async () => {
    const line = 'resolve --table sample --attack 6,6,5,3,2,2 --defence 6,3,1,1';
    expect(await json(line)).toMatchObject({
      cancelled: [6, 3],
      groups: [{ target: 12, dice: [6, 5, 2] }],
      unused: [2],
      effects: { spLoss: 0, disordered: true, retire: false, retreat: false },
    });
    expect((await run(line)).out).toMatch(/Target 12 +6 5 2: Disordered/);
  });

  test.each([
    ['--table @two-tables-pasted.txt --name ranged --attack 666', 'Retreat'],
    ['--table %standard.sandtable --name melee --attack 666', '1 SP + Retire'],
    ['--table @melee.csv --cumulative --attack 666', '2 SP + Disordered + Retire'],
    ['--table melee --die 12 --attack 12,12,7 --defence 7', '2 SP'],
  ])('%s gives %s', async (options, text) => {
    expect(await json(`resolve ${options}`)).toMatchObject({ text });
  });
});

describe('odds', () => {
  test('gives every pool of two ranges, in rising order', async () => {
    const chance = (probability: number): unknown => expect.closeTo(probability, 12);
    expect(await json('odds --table @melee.csv --attack 1-2 --defence 0-1')).toMatchObject({
      pools: [
        {
          attack: 1,
          defence: 0,
          exact: true,
          outcomes: [
            { targets: [6], probability: chance(1 / 6) },
            { targets: [], probability: chance(5 / 6) },
          ],
        },
        { attack: 1, defence: 1 },
        { attack: 2, defence: 0 },
        { attack: 2, defence: 1 },
      ],
    });
  });

  test('says when a figure is simulated, and how closely', async () => {
    const { out } = await run('odds --table melee --die 12 --attack 20 --defence 0-4');
    expect(out).toMatch(/20d12 against 4d12 \(simulated, to within \d+\.\d+%\)/);
  });
});

describe('lookup', () => {
  test.each([
    ['@odds-columns.csv --total 0 --column 3:1+', { total: 0, column: '3:1+', text: '1/2' }],
    ['@odds-columns.csv --total -3 --column 3:1', { total: -3, column: '3:1+', text: 'D/2' }],
    ['@nerve.md --total 12', { total: 12, column: 'Outcome', text: 'Stands firm' }],
  ])('reads %s', async (options, read) => {
    expect(await json(`lookup --table ${options}`)).toEqual(read);
  });

  test('rolls the same for the same seed, and adds a modifier', async () => {
    const line = 'lookup --table @nerve.md --seed 5';
    const { total } = (await json(line)) as { total: number };
    expect(await json(line)).toEqual(await json(`lookup --table @nerve.md --total ${total}`));
    expect(await json(`${line} --modifier 20`)).toMatchObject({ total: total + 20 });
  });

  test('keeps warnings out of its JSON', async () => {
    const { out, errors, code } = await run(
      'lookup --table @ranges-turned-to-dates.csv --total 4 --json',
    );
    expect([JSON.parse(out), code]).toMatchObject([{ text: 'Rain' }, 0]);
    expect(errors).toMatch(/^warning: .*dates\.csv: row 3, column 1: "02-May" is a date/);
  });
});

test.each([
  ['odds --table @two-mistakes.csv --attack 3', /mistakes\.csv: row 3.*Retire\?\n.*rows 4 and 5/],
  ['odds --table @two-tables-pasted.txt --attack 3', /"Melee" and "Ranged".*--name/],
  ['odds --table mellee --attack 3', /Did you mean melee\?/],
  ['odds --table @absent.csv --attack 3', /absent\.csv.*does not exist/],
  ['odds --table @nerve.md --attack 3', /is a look-up table/],
  ['odds --table melee --attack 31 --defence 4-2', /--attack: .*limit.*30.*\n.*--defence: "4-2"/],
  ['odds --table melee --attack 3 --die 20', /--die: "20" is not a whole number from 2 to 12/],
  ['resolve --table melee --attack 6,7', /--attack: A d6 has no 7/],
  [`resolve --table melee --attack ${'6'.repeat(31)}`, /--attack: .*The limit is 30/],
  ['lookup --table @melee.csv --total 3', /is a cancel-and-group table/],
  ['lookup --table @odds-columns.csv --total 3', /several columns.*"1:2"/],
  ['lookup --table @odds-columns.csv --column 1:1 --seed 3', /names no dice.*--dice/],
  ['lookup --table @nerve.md --total 2.5', /--total: "2.5" is not a whole number/],
  ['lookup --table @nerve.md', /--total.*--seed/],
])('%s is refused by cause', async (line, message) => {
  const { out, errors, code } = await run(`${line} --json`);
  expect([out, code]).toEqual(['', 1]);
  expect(errors).toMatch(message);
});

test('a list is refused with the option that overrules it, and a layout can be named', async () => {
  expect((await run('lookup --table @roll-needed.md --total 5')).errors).toContain('--layout down');
  const line = 'lookup --table @wrapped.md --total 2 --layout side-by-side --name 1';
  expect(await json(line)).toEqual({ total: 2, column: 'Lost', text: '2' });
});
