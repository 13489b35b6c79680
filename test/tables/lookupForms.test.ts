import { describe, expect, test } from 'vitest';
import { NERVE_ROWS, mistakes, read, sample } from './read';

const NERVE = sample('nerve.md').toString();
const ODDS = sample('odds-columns.csv').toString();
const csv = (header: string, ...labels: string[]): string =>
  [header, ...labels.map((label, at) => `${label},${'abcdefgh'[at]}`)].join('\n');
const labelsOf = async (source: string): Promise<string> =>
  (await read(source)).rows.map((row) => row.split(':')[0]).join(', ');

describe('a Markdown table reads the same with', () => {
  test.each([
    ['outer pipes', NERVE.replace(/.*\|.*/g, '| $& |')],
    ['Windows line ends and trailing spaces', NERVE.replaceAll('\n', '  \r\n')],
    ['no-break spaces', NERVE.replaceAll(' ', '\u00a0')],
    ['front matter', `---\ntitle: Club\n---\n${NERVE}`],
    ['an underlined heading', NERVE.replace('## Nerve', 'Nerve\n-----')],
    ['a bold title for a heading', NERVE.replace(/^[^]*## Nerve/, '**Nerve**')],
    ['a quotation around it', NERVE.replace(/^/gm, '> ')],
    ['a note straight below', `${NERVE}Veterans add 1.\n\n- 2 units at most`],
    ['a table of something else', `${NERVE}\n## Troops\n\n| Kind | Arms |\n|-|-|\n| Foot | Pike |`],
    ['the dice in the heading', NERVE.replace('2d6  ', 'Roll (2D6)')],
    [
      'the dice in a sentence',
      NERVE.replace('2d6  ', 'Score').replace('## Nerve', '$&\nRoll 2d6.'),
    ],
    [
      'ranges in words',
      NERVE.replace('≤ 3', '3 or less').replace('10+', '10 or more').replace('4 -  6', '4, 5, 6'),
    ],
    ['strict signs', NERVE.replace('≤ 3', '< 4').replace('10+', '> 9')],
  ])('%s', async (_, source) => {
    const { table, rows, warnings } = await read(source);
    expect([rows, warnings]).toEqual([NERVE_ROWS, []]);
    expect(table).toMatchObject({ name: 'Nerve', dice: '2d6' });
  });
});

describe('an odds table reads the same with', () => {
  test.each([
    ['commas', ODDS.replaceAll(';', ',')],
    ['a true minus sign', ODDS.replace('\n-1', '\n−1')],
    ['an empty corner', ODDS.replace('Roll', '')],
    ['a header of two rows', ODDS.replace('Roll', 'Roll;Odds\n')],
    ['odds that became times of day', ODDS.replace(/(\d):(\d);/g, '0$1:0$2;')],
  ])('%s', async (_, source) => {
    expect(await read(source)).toEqual(await read(ODDS));
  });
});

describe('row labels', () => {
  test.each([
    ['that follow on are exact', csv('d6,R', '1', '2', '3'), '1, 2, 3'],
    ['from the lowest roll are "at least"', csv('2d6,R', '2', '5', '9'), '2–4, 5–8, 9+'],
    ['up to the highest roll are "up to"', csv('2d6,R', '4', '8', '12'), '4 or less, 5–8, 9–12'],
    ['that all have a plus stop at the next', csv('d6,R', '2+', '4+', '6+'), '2–3, 4–5, 6+'],
    ['on d66 leave no gaps', csv('d66,R', '15', '16', '21', '22'), '15, 16, 21, 22'],
    ['on d% write 100 as 00', csv('d%,R', '01-95', '96-00'), '1–95, 96–100'],
    ['on d10 write 10 as 0', csv('d10,R', '1-8', '9', '0'), '1–8, 9, 10'],
    ['may be negative ranges', csv('Roll,R', '-3--1', '0 to +2'), '−3 to −1, 0–2'],
    ['may be guarded from a spreadsheet', csv('d6,R', "'1-3", '="4-6"'), '1–3, 4–6'],
    ['may be in two columns', 'From,To,R\n1,3,a\n4,6,b', '1–3, 4–6'],
    ['may wrap into a second pair of columns', 'd4,R,d4,R\n1,a,3,c\n2,b,4,d', '1, 2, 3, 4'],
    ['may run across the top', 'd6,1-2,3-5,6\nFoot,a,b,c\nHorse,d,e,f', '1–2, 3–5, 6'],
    [
      'may be dates of any country',
      csv('d20,R', '04/01/2024', '5. Okt', 'Nov-20'),
      '1–4, 5–10, 11–20',
    ],
  ])('%s', async (_, source, labels) => {
    expect(await labelsOf(source)).toBe(labels);
  });

  test('read as thresholds bring a warning', async () => {
    expect((await read(csv('2d6,R', '2', '5', '9'))).warnings).toEqual([
      expect.stringContaining('"at least"'),
    ]);
  });

  test('that leave a gap or overlap are warned of by row', async () => {
    expect((await read(csv('d8,R', '1-2', '4-6', '6-8'))).warnings).toEqual([
      'row 3, column 1: No row covers a total of 3.',
      expect.stringMatching(/^row 4, column 1: The row 6–8 overlaps the row 4–6/),
    ]);
  });
});

test.each(['Roll', 'Würfel', ''])(
  'differences under the corner "%s" are columns',
  async (corner) => {
    const { table, rows } = await read(`Combat\n${corner},-1,0,+1\n1,0,0,1\n2,0,1,2`);
    expect(table).toMatchObject({ name: 'Combat', columns: ['-1', '0', '+1'] });
    expect(rows).toEqual(['1: 0 | 0 | 1', '2: 0 | 1 | 2']);
  },
);

describe('where a cell is ambiguous, the cause is named:', () => {
  test.each([
    [
      'a date that fits two ranges',
      csv('d20,R', '2020-11-01'),
      /^row 2, column 1: .*is a date.*not clear/,
    ],
    [
      'a date that fits none',
      csv('d6,R', '1', '06-Oct'),
      /^row 3, column 1: .*is a date.*not clear/,
    ],
    ['a date as a count of days', csv('d10,R', '1', '45414'), /^row 3, column 1: .*became a date/],
    [
      'a pair that became a date',
      ODDS.replace('1/1;1/2\n', '1/1;01-Feb\n'),
      /^row 3, column 7: .*is a date/,
    ],
    ['a row that has lost its roll', `${ODDS}DR/1;D1/1`, /^row 6, column 1: "DR\/1" is not a roll/],
    ['a minus after the number', csv('Roll,R', '1-', '0'), /^row 2, column 1: "1-" could be −1/],
    ['a number in brackets', csv('Roll,R', '(1)', '0'), /^row 2, column 1: "\(1\)" is not a roll/],
    [
      "a spreadsheet's error",
      'd6,R\n1,#NAME?',
      /^row 2, column 2: #NAME\? is a spreadsheet's error/,
    ],
  ])('%s', async (_, source, message) => {
    expect(await mistakes(source)).toEqual([expect.stringMatching(message)]);
  });
});

test('lines below that explain codes become the legend, and the rest are notes', async () => {
  const { table } = await read(
    `${ODDS}\nE = Eliminated\nD;Disordered\nR: Retreat\nQ = quite unknown`,
  );
  expect(table).toMatchObject({
    legend: [
      { code: 'E', defender: [{ kind: 'eliminate' }] },
      { code: 'D', defender: [{ kind: 'marker' }] },
      { code: 'R', defender: [{ kind: 'retreat' }] },
    ],
    notes: 'Q = quite unknown',
  });
});

describe('a Foundry table', () => {
  const file = (results: object[], rest = {}): string =>
    JSON.stringify({ name: 'Scouts', results, ...rest });

  test('with no ranges is laid out by weight', async () => {
    const { table, rows } = await read(
      file([
        { text: 'a', weight: 3 },
        { text: 'b', range: [] },
      ]),
    );
    expect([table, rows]).toMatchObject([{ dice: '1d4' }, ['1–3: a', '4: b']]);
  });

  test('keeps its formula and description, and loses its markup', async () => {
    const results = [
      {
        name: 'Ambush',
        description: '<p>By @UUID[Actor.x]{Hussars} &amp; [[/r 1d4]] *guns*</p>',
        range: ['2', '7'],
      },
      { text: 'Rain', range: [8, 12] },
      { text: 'Mud', range: [8, 12] },
    ];
    const { table, rows } = await read(
      file(results, { formula: '2d6', description: '<p>One</p><p>Two</p>' }),
    );
    expect(table).toMatchObject({ dice: '2d6', notes: 'One\nTwo' });
    expect(rows).toEqual(['2–7: Ambush: By Hussars & 1d4 *guns*', '8–12: Rain; Mud']);
  });

  test('may come in a code fence', async () => {
    expect((await read(`\`\`\`json\n${file([{ text: 'a' }])}\n\`\`\``)).rows).toEqual(['1: a']);
  });

  test('is picked by name from a compendium', async () => {
    const lines = [file([{ text: 'a' }]), file([{ text: 'b' }], { name: 'Spies' })];
    expect((await read(lines.join('\n'), { name: 'spies' })).rows).toEqual(['1: b']);
  });

  test('names a bad range, a formula that cannot be rolled, and other JSON', async () => {
    expect(await mistakes(file([{ text: 'a' }, { text: 'b', range: [2, 'x'] }]))).toEqual([
      expect.stringMatching(/^result 2: /),
    ]);
    const { warnings } = await read(file([{ text: 'a' }], { formula: '1d20 + @luck' }));
    expect(warnings).toEqual([expect.stringContaining('"1d20 + @luck" is not a roll of dice')]);
    expect(await mistakes('{"name": "Orc"}')).toEqual([expect.stringContaining('not a Foundry')]);
    expect(await mistakes('{"results": [')).toEqual([expect.stringContaining('cut short')]);
  });
});
