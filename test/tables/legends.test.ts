import type { LookupTable } from '#shared/combat/lookup/table';
import { describe, expect, test } from 'vitest';
import { read, sample } from './read';

describe('a legend reads the same on one line as on several:', () => {
  const [TABLE = '', LINE = ''] = sample('legend-one-line.csv').toString().trim().split('\n\n');
  const entries = LINE.slice(0, -1).split('. ');
  const under = (legend: string): string => `${TABLE}\n\n${legend}`;

  test.each([
    ['full stops', under(LINE)],
    ['commas', under(entries.join(', '))],
    ['commas in one cell', under(`"${entries.join(', ')}"`)],
    ['semicolons', under(entries.join('; '))],
    ['spaces alone', under(entries.join('  ').replaceAll(' = ', '='))],
    ['bars', under(entries.join(' | '))],
    ['colons', under(entries.join(', ').replaceAll(' =', ':'))],
    ['dashes', under(entries.join('; ').replaceAll('=', '–'))],
    ['brackets', under(entries.map((one) => `${one.replace('= ', '(')})`).join(', '))],
    ['no sign', under(LINE.replaceAll(' =', ''))],
    ['slashes', under(entries.join(' / ').replaceAll(' =', ':'))],
    ['brackets around it', under(`(${entries.join(';').replaceAll(' = ', '=')})`)],
    ['the label of a note', under(`Note: ${entries.join(', and ')}.`)],
    ['a word before', under(`Key: ${LINE}`)],
    ['a cell for each code and meaning', under(entries.join().replaceAll(' = ', ','))],
    ['line breaks in one cell', under(`"${entries.join('\n')}"`)],
    ['two to a line', under(LINE.replace(' DR', '\nDR'))],
    ['straight below the table', `${TABLE}\n${entries.join(', ')}`],
  ])('%s', async (_, source) => {
    const { table } = await read(under(entries.join('\n')));
    expect((table as LookupTable).legend.map(({ code }) => code)).toEqual(['AE', 'AR', 'DR', 'DE']);
    expect(await read(source)).toMatchObject({ table, warnings: [] });
  });

  test('an entry may name both sides, and what is no effect stays a note, with a warning', async () => {
    const line =
      'AE = Attacker: Eliminated; Defender: 1 SP. AR = Ask the umpire. DR = Retreat. Not in forts. DE = Eliminated';
    const { table, warnings } = await read(under(line));
    expect(table).toMatchObject({
      legend: [
        { code: 'AE', attacker: [{ kind: 'eliminate' }], defender: [{ sp: 1 }] },
        { code: 'DR' },
        { code: 'DE' },
      ],
      notes: 'AR = Ask the umpire. DR: Not in forts.',
    });
    expect(warnings).toContainEqual(expect.stringMatching(/"AR" is no effect.*kept as a note/));
  });
});

describe("a table's dice", () => {
  const TABLE = 'Roll,1:1,2:1\n1-2,-,D1\n3-4,D1,D2\n5-6,D3,D6';
  const diceOf = async (source: string): Promise<string> =>
    ((await read(source)).table as LookupTable).dice;

  test('are not taken from a legend line', async () => {
    expect(await diceOf(sample('legend-d1.md').toString())).toBe('1d6');
  });

  test.each([
    'D1 = Adrift',
    'D2: Adrift',
    'D3,Adrift',
    'D6 - Sunk',
    'D6 means sunk.',
    'D4 = Not in this table',
    'D2 = Roll 1d6 for fire',
    'D1 = Adrift. D2 = Ablaze.',
  ])('nor from "%s"', async (line) => {
    expect(await diceOf(`${TABLE}\n\n${line}`)).toBe('');
    expect(await diceOf(`${TABLE}\n\n${line}\nThrow a d6.`)).toBe('1d6');
  });

  test('nor from a title that only numbers the table', async () => {
    expect(await diceOf(`Table D2\n${TABLE}`)).toBe('');
    expect(await diceOf(`Broadside (d6)\n${TABLE}`)).toBe('1d6');
  });

  test('are those of its notes that fit its rows', async () => {
    expect(await diceOf(`${TABLE}\n\nRoll 1d3 for fires. Each ship rolls 1d6.`)).toBe('1d6');
  });

  test('are left open, with the choices named, where two fit', async () => {
    const { table, warnings } = await read('Roll,R\n≤3,a\n4+,b\n\nRoll 1d6. Veterans roll 1d8.');
    expect([table, warnings]).toMatchObject([
      { dice: '' },
      [expect.stringContaining('1d6 or 1d8')],
    ]);
  });

  test.each([
    ['2d', '12', '2d6'],
    ['2D', '12', '2d6'],
    ['3d', '18', '3d6'],
    ['Roll (2D)', '12', '2d6'],
    ['2D+1', '13', '2d6+1'],
    ['2W', '12', '2d6'],
    ['2 dice', '12', '2d6'],
    ['2d', '20', '2d10'],
  ])('headed %s, up to %s, are %s, and it says so', async (heading, top, dice) => {
    const { table, warnings } = await read(`${heading},R\n6 or less,a\n7-${top},b`);
    expect([table, warnings]).toMatchObject([
      { dice },
      [expect.stringContaining(`read as ${dice}`)],
    ]);
  });

  test('headed 2d leave the columns their headings', async () => {
    expect(await read(sample('heading-2d.md'))).toMatchObject({
      table: { columns: ['1:2', '1:1', '3:1'] },
      rows: ['4 or less: NE | NE | Pin', '5–8: NE | Pin | Break', '9+: Pin | Break | Rout'],
    });
  });
});
