import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { sandtable } from '../support/commandLine';

const SAMPLE = fileURLToPath(new URL('samples/roster.csv', import.meta.url));

const roster = (...words: string[]) => sandtable('roster', ...words);

test('roster gives the units of a list as JSON, and nothing else', async () => {
  const { out, errors } = await roster(SAMPLE, '--json');
  expect(errors).toBe(
    `warning: ${SAMPLE}: row 3: No range is given for Shooting, so it is 3 squares.`,
  );
  expect(JSON.parse(out)).toEqual({
    units: [
      { name: 'Piechota Łanowa', count: 4, sp: 4, move: 2, melee: 6, shooting: 5, morale: 4 },
      { name: 'Hussars, winged', count: 2, sp: 3, move: 3, melee: 9, shooting: 0, morale: 5 },
    ],
  });
});

test('--columns and --saves correct the reading', async () => {
  const columns = 'qty,unit,sp,move,melee,-,save';
  const { out } = await roster(SAMPLE, '--json', '--columns', columns, '--saves', '4+=7');
  expect(JSON.parse(out).units).toMatchObject([{ shooting: 0, morale: 7 }, { morale: 3 }]);
});

test('--lengths, --own-stats and + are passed on, and a unit has its command', async () => {
  const options = ['--columns', 'command,unit,+,move', '--lengths', 'inches', '--own-stats'];
  const { out, errors } = await roster(SAMPLE, '--json', ...options);
  expect(JSON.parse(out).units[0]).toMatchObject({
    command: '4',
    move: 1,
    stats: { stamina: 4, 'hand-to-hand': 6, 'shooting-2': 5, 'morale-2': 4 },
  });
  expect(errors).toContain('so 2 inches is 1');
});

test('a bad cell fails, naming the file, the place and the cause', async () => {
  const { out, errors, code } = await roster(SAMPLE, '--columns', 'unit,sp');
  expect([out, code]).toEqual(['', 1]);
  expect(errors).toMatch(/roster\.csv: row 3, Unit: "Piechota Łanowa" should be a whole number/);
});
