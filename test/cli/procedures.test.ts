import { sum } from '#shared/util/lists';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { KNOWN_CASES, draftWith, outcomeInWords, procedureOf } from '../procedures/rules';
import { sandtable, sandtableJson } from '../support/commandLine';
import { FAMILIES } from './families';

const folder = mkdtempSync(join(tmpdir(), 'sandtable-procedures-'));
afterAll(() => rmSync(folder, { recursive: true }));

const FILE = join(folder, 'club.sandtable');
const draft = draftWith(FAMILIES);
draft.combat.melee = 'opposed';
draft.counters.push({ id: 'arrows', name: 'Arrows', start: 3 });
draft.procedures.push(procedureOf([{ do: 'apply', effect: '1 SP', times: 'attacker.arrows' }]));
writeFileSync(FILE, JSON.stringify({ kind: 'ruleset', version: 2, ...draft }));

/** `rerolls attacker.attack=2 / 1,4 / 6`: a procedure, its values, and each roll. */
function wordsOf(command: string, line: string): string[] {
  const [head, ...rolls] = line.split(' / ');
  const [id, ...set] = head.split(' ');
  const each = (option: string, texts: string[]) => texts.flatMap((text) => [option, text]);
  return [command, FILE, '--procedure', id, ...each('--set', set), ...each('--dice', rolls)];
}

const casesOf = async (line: string) => (await sandtableJson(...wordsOf('chances', line))).cases;
const runOf = (line: string) => sandtableJson(...wordsOf('run', line));

async function meanOf(line: string, measure: (outcome: any) => number | boolean) {
  const [{ exact, outcomes }] = await casesOf(line);
  expect(exact).toBe(true);
  return sum(outcomes.map((one) => one.probability * Number(measure(one))));
}

const loss = ({ defender }) => defender.spLoss;

describe('chances', () => {
  test.each(KNOWN_CASES)('of $procedure with $set are the known ones', async (known) => {
    const set = Object.entries(known.set).map((pair) => pair.join('='));
    const [only, extra] = await casesOf([known.procedure, ...set].join(' '));
    expect([only.set, only.exact, extra]).toEqual([known.set, true, undefined]);
    const owed = (harm) => ({ ...harm, choices: harm.choices[0] && harm.choices });
    const got = only.outcomes.map(({ attacker, defender, probability }) => [
      outcomeInWords({ striker: owed(attacker), target: owed(defender) }),
      probability,
    ]);
    const wanted = Object.entries(known.chances).map(([key, p]) => [key, expect.closeTo(p, 11)]);
    expect(Object.fromEntries(got)).toEqual(Object.fromEntries(wanted));
    expect(got).toHaveLength(wanted.length);
  });

  // Each figure is worked out by hand, or is a published one.
  test.each<[string, (outcome: any) => number | boolean, number]>([
    ['rerolls attacker.attack=30', loss, 30 * (7 / 12) * (1 / 2)],
    ['rerolls attacker.attack=30 attacker.fierce=yes', loss, 30 * (7 / 12) * (3 / 4)],
    ['keep-highest attacker.sp=9 defender.sp=9', (one) => loss(one) === 2, 2890 / 7776],
    ['polyhedral defender.cover=1', (one) => one.defender.eliminated, 140 / 640],
    ['exploding attacker.attack=20', loss, (20 / 3) * (1 + 1 / 6 + 1 / 36)],
    ['fire-points attacker.attack=9 range=2', (one) => one.defender.choices.length, 15 / 216],
    ['fire-points attacker.attack=3 range=1 defender.armour=0.5', loss, 10 / 6],
    ['odd-dice', (one) => loss(one) === 5, (1 / 6) * (1 / 9) * (1 / 16) * (3 / 4)],
  ])('of %s are exact', async (line, measure, mean) => {
    expect(await meanOf(line, measure)).toBeCloseTo(mean, 10);
  });

  test('have a case for each pair of two ranges', async () => {
    const cases = await casesOf('opposed attacker.attack=1-2 defender.attack=-1-0');
    expect(cases.map(({ set }) => Object.values(set).join())).toEqual([
      '1,-1',
      '1,0',
      '2,-1',
      '2,0',
    ]);
    expect(cases[1]).toEqual((await casesOf('opposed attacker.attack=1 defender.attack=0'))[0]);
  });

  test('of a table are those of its usual procedure', async () => {
    const values = 'attacker.attack=7 defender.defence=4';
    const rowsOf = async (id: string) =>
      (await sandtable(...wordsOf('chances', `${id} ${values}`))).out.split('\n').slice(1).sort();
    expect((await rowsOf('odds')).length).toBeGreaterThan(4);
    expect(await rowsOf('melee')).toEqual(await rowsOf('cancel-and-group'));
    expect(await rowsOf('odds')).toEqual(await rowsOf('odds-column'));
  });

  test('read as a table, and warn of a value that plays no part', async () => {
    const { out, errors } = await sandtable(...wordsOf('chances', 'hit-and-quality range=2'));
    expect(out.split('\n')).toEqual([
      'Hit, then quality: range 2 (exact)',
      'Chance   Defender',
      '50.00%   No effect',
      '25.00%   1 SP',
      '25.00%   1 SP or Retire',
      '  Mean   0.25 SP',
    ]);
    expect(errors).toContain('does not read range. It reads attacker.toHit and defender.quality.');
  });
});

describe('run', () => {
  test('asks only for the rolls that need dice, and gives each step’s value', async () => {
    expect(await runOf('rerolls attacker.attack=3 / 1,4,2 / 6 / 35')).toMatchObject({
      values: { attacks: [4, 2, 6], hits: 2, wounding: [3, 5], wounds: 1 },
      attacker: { spLoss: 0, choices: [] },
      defender: { spLoss: 1, markers: [], fallBack: null, eliminated: false, choices: [] },
    });
    const { values } = await runOf('rerolls attacker.attack=1 / 2');
    expect(values).toEqual({ attacks: [2], hits: 0, wounding: [], wounds: 0 });
  });

  test('takes symbols by name, and a named die’s numbers as they are printed', async () => {
    const { values } = await runOf('odd-dice / 5 / -1,1 / Crossed Swords,crossed swords / shield');
    expect(values).toMatchObject({ pips: 5, fortune: 0, cuts: 2 });
  });

  test('follows further rolls, and lists each choice', async () => {
    const fire = 'fire-points attacker.attack=8 range=1 / 6';
    expect((await runOf(`${fire} / 1,2 / 3`)).defender.spLoss).toBe(2 + 3);
    expect((await runOf(`${fire} / 3,3`)).defender.choices).toHaveLength(1);
  });

  test('on a table gives what resolve does', async () => {
    const ran = await runOf('melee attacker.attack=4 defender.defence=1 / 6,6,6,1 / 6');
    const pools = ['--attack', '6,6,6,1', '--defence', '6'];
    const { harm } = await sandtableJson('resolve', '--table', 'melee', ...pools);
    expect(ran).toMatchObject({
      values: { attack: [6, 6, 1] },
      defender: { ...harm, choices: [] },
    });
  });

  test('gives the same for the same seed', async () => {
    const seeded = (seed: string) =>
      sandtableJson(...wordsOf('run', 'exploding attacker.attack=12'), '--seed', seed);
    expect(await seeded('1')).toEqual(await seeded('1'));
    expect(await seeded('2')).not.toEqual(await seeded('1'));
  });

  test('shows the working', async () => {
    const { out } = await sandtable(...wordsOf('run', 'rerolls attacker.attack=2 / 1,4 / 2 / 6'));
    expect(out).toMatch(/^Attacks +4 \(1\) +→ +Rolled again \(1\): 1$/m);
    expect(out).toMatch(/Attacker: No effect\nDefender: 1 SP$/);
  });
});

test.each([
  ['run', 'opposed', 'roll 1 (ours): The attacker has 1d6 to roll. Give them with --dice'],
  ['run', 'opposed / 3', 'roll 2 (theirs): The defender has 1d6 to roll. Add another --dice.'],
  ['run', 'opposed / 3 / 4 / 5', 'roll 3: It ends after 2 rolls, so "5" is not needed.'],
  ['run', 'opposed / 3,4 / 5', 'roll 1 (ours): It takes 1 die, not 2.'],
  ['run', 'rerolls attacker.attack=3 / 3,4', 'It takes 3 dice, not 2.'],
  ['run', 'rerolls attacker.attack=2 / 3,12', 'A d6 has no 12.'],
  ['run', 'odd-dice / 6', 'That die has no "6". Its faces are 2, 3, 4 and 5.'],
  ['run', 'symbols range=0 / flagg', 'has no "flagg". Its faces are foot, horse, blast'],
  ['run', 'opposed attacker.attack=1-3', 'A run takes one value.'],
  ['chances', 'oposed', 'no procedure or table called "oposed". Did you mean opposed?'],
  ['chances', 'opposed attacker.atack=1', 'Did you mean attacker.attack?'],
  ['chances', 'opposed save=1', 'Say whose "save" is'],
  ['chances', 'opposed attacker.attack', 'should be a name and a value'],
  ['chances', 'opposed attacker.attack=', '"" is not a number'],
  ['chances', 'opposed attacker.attack=9-1', 'or a rising range'],
  ['chances', 'opposed range=1 Range=2', '"Range" is set twice.'],
  ['chances', 'opposed attacker.attack=1-999 defender.attack=1-99', 'The limit is 10000.'],
  ['chances', 'rerolls attacker.attack=101', 'step 1: That is 101 dice.'],
  ['chances', 'melee attacker.attack=31', 'The limit for a d6 is 30.'],
])('%s %s is refused', async (command, line, cause) => {
  const { out, errors, code } = await sandtable(...wordsOf(command, line), '--json');
  expect([out, code]).toEqual(['', 1]);
  expect(errors).toContain(`error: ${FILE}: `);
  expect(errors).toContain(cause);
});

test('the other commands take rules that have procedures', async () => {
  expect(await sandtableJson('check', FILE)).toMatchObject({ kind: 'ruleset', warnings: [] });
  const ladder = ['--table', FILE, '--name', 'ladder', '--total', '12'];
  expect((await sandtableJson('lookup', ...ladder)).text).toBe('Disordered + 1 SP');
  const { combats } = await sandtableJson('play', FILE, '--seed', '1');
  expect(combats.melee).toBeGreaterThan(0);
});

test('a counter that is not set is 0, with a warning where a battle would start it higher', async () => {
  const { errors } = await sandtable(...wordsOf('chances', 'test'));
  expect(errors).toContain('attacker.arrows is not set, and so is 0. In a battle it starts at 3.');
  expect((await sandtable(...wordsOf('chances', 'test attacker.arrows=2'))).errors).toBe('');
});
