import type { LookupTable } from '#shared/combat/lookup/table';
import { describe, expect, test } from 'vitest';
import { mistakes, read, sample } from './read';

const lines = (...rows: string[]): string => rows.join('\n');
const text = (name: string): string => sample(name).toString();

/** The headings, then each row. */
async function gridOf(...given: Parameters<typeof read>): Promise<string[]> {
  const { table, rows } = await read(given[0], { mechanic: 'lookup', ...given[1] });
  return [(table as LookupTable).columns.join(' | '), ...rows];
}

describe('odds down the side, with the die across the top', () => {
  const BODY = lines('1:2,AE,AR,NE', '1:1,AR,NE,DR', '2:1,NE,DR,DE');
  const ROWS = ['1–2: AE | AR | NE', '3–4: AR | NE | DR', '5–6: NE | DR | DE'];
  const TOP = '1-2,3-4,5-6';

  test.each([
    ['odds-rows-dash.md', '4: AR | NE | DR | EX'],
    ['odds-rows-colon.md', '5: NE | DR | EX | DE'],
  ])('%s is turned, and says so', async (name, row) => {
    const { rows, warnings } = await read(sample(name));
    expect(rows).toContain(row);
    expect(warnings).toEqual(['row 3: The numbers across the top were read as the rolls.']);
  });

  test.each([
    ['an empty corner', lines(`,${TOP}`, BODY)],
    ['the die in the corner', lines(`Die roll,${TOP}`, BODY)],
    ['both in the corner', lines(`Odds \\ Die,${TOP}`, BODY)],
    ['a corner in another language', lines(`Verhältnis,${TOP}`, BODY)],
    ['a banner over the rolls', lines(',Die roll', `Odds,${TOP}`, BODY)],
    ['a banner beside the corner', lines('Odds,Die roll', `,${TOP}`, BODY)],
    ['a title that names a roll', lines('Combat roll', `Odds,${TOP}`, BODY)],
    ['the odds on both sides', lines(`Odds,${TOP},Odds`, BODY.replace(/^(...).*/gm, '$&,$1'))],
    ['the rolls again at the foot', lines(`Odds,${TOP}`, BODY, `Odds,${TOP}`)],
    ['empty rows between', lines(`Odds,${TOP}`, BODY).replaceAll('\n', '\n\n')],
    ['a margin', lines(`Odds,${TOP}`, BODY).replace(/^/gm, ',,')],
    ['a column of remarks', lines(`Odds,${TOP},Notes`, `${BODY},Rare`)],
    [
      'notes and modifiers below',
      lines(`Odds,${TOP}`, BODY, 'Guns add one, if near', '', '+1,Uphill'),
    ],
  ])('with %s', async (_, source) => {
    expect(await gridOf(source)).toEqual(['1:2 | 1:1 | 2:1', ...ROWS]);
  });

  test.each([
    ['dashes', ['1-2', '1-1', '2-1']],
    ['slashes', ['1/2', '1/1', '2/1']],
    ['rising dashes alone', ['1-1', '2-1', '3-1']],
    ['open ends', ['1-2 or less', '1-1', '2-1+']],
    ['percentages', ['50%', '100%', '200%']],
    ['differences', ['-1', '0', '+1']],
    ['names', ['Raw', 'Trained', 'Old guard foot']],
  ])('written as %s', async (_, labels) => {
    const body = BODY.split('\n').map((line, at) => labels[at] + line.slice(3));
    expect(await gridOf(lines(`,${TOP}`, ...body))).toEqual([labels.join(' | '), ...ROWS]);
  });

  test('or bands of strength', async () => {
    const source = lines(`Strength,${TOP}`, '1-4,a,b,c', '5-9,d,e,f', '10+,g,h,i');
    expect((await gridOf(source))[0]).toBe('1-4 | 5-9 | 10+');
  });

  test('with numbers for results, and the dice that its banner names', async () => {
    const { table, rows } = await read(lines(',1d4', 'Odds,1,2,3,4', '1:1,0,0,1,1', '2:1,0,1,2,3'));
    expect([table, rows[3]]).toMatchObject([{ dice: '1d4' }, '4: 1 | 3']);
  });

  test('is found among other tables, with its own title and legend', async () => {
    const source = lines(
      'Weather',
      'd6,Sky',
      '1-3,Wet',
      '4-6,Dry',
      '',
      'Assault',
      `Odds,${TOP}`,
      BODY,
      '',
      'DE = Eliminated',
    );
    expect(await mistakes(source)).toEqual([expect.stringContaining('"Weather" and "Assault"')]);
    expect((await read(source, { name: 'Assault' })).table).toMatchObject({
      legend: [{ code: 'DE' }],
    });
  });

  test('has a mistyped roll reported where it stands', async () => {
    expect(await mistakes(lines('Fire', 'Odds,1,2,thre,4', '1:1,a,b,c,d', '2:1,a,b,c,d'))).toEqual([
      expect.stringMatching(/^row 2, column 4: "thre" is not a roll/),
    ]);
  });

  test.each([
    ['odds with dashes', lines(',1-2,1-1,2-1', '1,a,b,c', '2,d,e,f'), '1-2 | 1-1 | 2-1'],
    [
      'numbers, under a die',
      lines('Die,1,2,3,4,5,6', '1,a,b,c', '2,d,e,f'),
      '1 | 2 | 3 | 4 | 5 | 6',
    ],
    [
      'numbers, under a banner',
      lines('Roll,Strength', ',1,2,3', '1,a,b,c', '2,d,e,f'),
      '1 | 2 | 3',
    ],
  ])('but columns headed with %s stay columns', async (_, source, columns) => {
    expect((await gridOf(source))[0]).toBe(columns);
  });
});

describe('where the side and the top could both be the rolls', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const SQUARE = lines(
    `,${faces.join()}`,
    ...faces.map((row) => [row, ...faces.map((top) => `r${row}c${top}`)].join()),
  );

  test('the choices are named, and either may be taken', async () => {
    expect(await mistakes(SQUARE)).toEqual([
      'row 1: It is not clear how the table is laid out. It could be rolls down the side (down) or rolls across the top (across).',
    ]);
    expect((await read(SQUARE, { layout: 'down' })).rows[0]).toMatch(/^1: r1c1 \| r1c2/);
    expect((await read(SQUARE, { layout: 'across' })).rows[0]).toMatch(/^1: r1c1 \| r2c1/);
  });

  test('a layout that does not fit is refused, with those that do', async () => {
    expect(await mistakes(SQUARE, { layout: 'stacked' })).toEqual([
      expect.stringMatching(/cannot be read with the layout "stacked".*\(down\) or .*\(across\)/),
    ]);
  });
});

describe('a table wrapped into repeated columns is one table', () => {
  const ROWS = ['1: a', '2: b', '3: c', '4: d', '5: e'];

  test('and says so', async () => {
    const { rows, warnings } = await read(sample('wrapped.md'));
    expect(rows).toEqual(['1: 0', '2: 2', '3: 4', '4: 7', '5: 11', '6: 16']);
    expect(warnings).toEqual([expect.stringContaining('read as one table')]);
  });

  test.each([
    ['with a short last pair', lines('Turn,Event,Turn,Event', '1,a,4,d', '2,b,5,e', '3,c')],
    ['in three pairs', lines('d6,Event,d6,Event,d6,Event', '1,a,3,c,5,e', '2,b,4,d')],
    [
      'with an empty column between',
      lines('Roll,Event,,Roll,Event', '1,a,,4,d', '2,b,,5,e', '3,c'),
    ],
    ['likewise under other words', lines('Tag,Event,,Tag,Event', '1,a,,4,d', '2,b,,5,e', '3,c')],
    ['reading across', lines('Roll,Event,Roll,Event', '1,a,2,b', '3,c,4,d', '5,e')],
    ['with the rolls second', lines('Event,Roll,Event,Roll', 'a,1,d,4', 'b,2,e,5', 'c,3')],
    [
      'filled out with dashes',
      lines('Roll,Event,Roll (cont.),Event', '1,a,4,d', '2,b,5,e', '3,c,-,-'),
    ],
    ['with no header', lines('1,a,4,d', '2,b,5,e', '3,c')],
  ])('%s', async (_, source) => {
    expect((await read(source)).rows.sort()).toEqual(ROWS);
  });

  test('in threes', async () => {
    const source = lines('d4,Foot,Horse,d4,Foot,Horse', '1,a,b,3,e,f', '2,c,d,4,g,h');
    expect(await gridOf(source)).toEqual([
      'Foot | Horse',
      '1: a | b',
      '2: c | d',
      '3: e | f',
      '4: g | h',
    ]);
  });

  test('whose mistakes keep their own columns', async () => {
    expect(await mistakes(lines('d6,R,d6,R', '1,a,4,d', '2,b,fiv,e', '3,c,6,f'))).toEqual([
      expect.stringMatching(/^row 3, column 3: "fiv"/),
    ]);
  });

  test('unless a roll is in both halves, which is asked about', async () => {
    expect(await mistakes(lines('d6,R,d6,R', '1,a,3,d', '2,b,5,e', '3,c,6,f'))).toEqual([
      expect.stringMatching(/not clear.*\(wrapped\).*\(side-by-side\)/),
    ]);
  });

  test('and leaves a wider table on its sheet whole', async () => {
    const source = lines(
      'Fire',
      'd6,A,B,C',
      '1-6,x,y,z',
      '',
      'Events',
      'd4,R,d4,R',
      '1,a,3,c',
      '2,b,4,d',
    );
    expect(await gridOf(source, { name: 'Fire' })).toEqual(['A | B | C', '1–6: x | y | z']);
  });

  test.each([
    ['under their own headings', lines('d2,Sky,d2,Wind', '1,Wet,1,Calm', '2,Dry,2,Gale')],
    ['on other dice', lines('d3,Sky,d2,Wind', '1,Wet,1,Calm', '2,Dry,2,Gale', '3,Fog')],
    ['under titles', lines('Sky,,Wind', 'd2,Result,d2,Result', '1,Wet,1,Calm', '2,Dry,2,Gale')],
  ])('but rolls that start again are two tables, %s', async (_, source) => {
    expect(await mistakes(source)).toEqual([expect.stringContaining('"Sky" and "Wind"')]);
    expect((await read(source, { name: 'Wind' })).rows).toEqual(['1: Calm', '2: Gale']);
  });
});

describe('tables stacked by a label', () => {
  test('are picked by it', async () => {
    const source = sample('stacked-by-label.csv');
    expect(await mistakes(source)).toEqual([expect.stringContaining('"round" and "canister"')]);
    const { rows } = await read(source, { name: 'canister', corrections: { loneNumber: 'upTo' } });
    expect(rows[1]).toBe('21–55: Thins the front rank');
  });

  test.each([
    ['written once', lines('Arm,d6,Result', 'Foot,1-3,a', ',4-6,b', 'Horse,1-2,c', ',3-6,d')],
    [
      'under a title',
      lines('Panic', 'Arm,d6,Result', 'Foot,1-3,a', 'Foot,4-6,b', 'Horse,1-2,c', 'Horse,3-6,d'),
    ],
    [
      'with gaps between',
      lines('Arm,d6,Result', 'Foot,1-3,a', ',4-6,b', '', 'Horse,1-2,c', ',3-6,d'),
    ],
    [
      'in other words',
      lines('Waffe,Wurf,Folge', 'Foot,1-3,a', 'Foot,4-6,b', 'Horse,1-2,c', 'Horse,3-6,d'),
    ],
    [
      'after the rolls',
      lines('d6,Arm,Result', '1-2,Foot,a', '1-2,Horse,c', '3-6,Foot,b', '3-6,Horse,d'),
    ],
    [
      'on lines of their own',
      lines('d6,Result', 'Foot', '1-2,a', '3-6,b', 'Horse', '1-2,c', '3-6,d'),
    ],
  ])('%s', async (_, source) => {
    expect(await mistakes(source)).toEqual([
      expect.stringMatching(/2 tables: ".*Foot" and ".*Horse"/),
    ]);
    expect((await gridOf(source, { name: 'horse' })).slice(1)).toEqual(['1–2: c', '3–6: d']);
  });

  test.each([
    ['run on', '4', []],
    ['overlap by mistake', '3-4', [expect.stringContaining('overlaps')]],
  ])('are one table if their rolls %s', async (_, roll, warnings) => {
    const source = lines(
      'Kind,d6,Result',
      'Minor,1,a',
      'Minor,2-3,b',
      `Major,${roll},c`,
      'Major,5-6,d',
    );
    expect(await read(source)).toMatchObject({ rows: { length: 4 }, warnings });
  });
});

describe('a column of rolls on both sides is read once', () => {
  const GRID = ['1-1 | 2-1 | 3-1', '1: AE | AR | NE', '2: AR | NE | DR', '3: NE | DR | DE'];
  const BOTH = text('die-both-sides.tsv');

  test('and the banner over the odds is no note', async () => {
    expect(await read(BOTH)).toMatchObject({
      table: { name: 'TRENCH ASSAULT', notes: '' },
      warnings: [expect.stringMatching(/^column 5: .*repeats.*left out/)],
    });
  });

  test.each([
    ['as it is', BOTH],
    ['with no heading on the right', BOTH.replace('3-1\tDIE ROLL', '3-1')],
    ['with no heading on either', BOTH.replaceAll('DIE ROLL', '')],
    ['with another heading', BOTH.replace('3-1\tDIE ROLL', '3-1\td6')],
    ['in another language', BOTH.replaceAll('DIE ROLL', 'Wurf')],
    ['after an empty column', BOTH.replace(/\t(DIE ROLL|\d)$/gm, '\t$&')],
    ['and in the middle', BOTH.replace(/^(DIE ROLL|\d)\t\S+\t\S+/gm, '$&\t$1')],
  ])('%s', async (_, source) => {
    expect(await gridOf(source)).toEqual(GRID);
  });

  test('but results that equal their rolls are results', async () => {
    expect(await gridOf(lines('Roll,Foot,Hits', '1,a,1', '2,b,2'))).toEqual([
      'Foot | Hits',
      '1: a | 1',
      '2: b | 2',
    ]);
  });
});

test('columns that only the line above tells apart take its words', async () => {
  const source = lines('d6,Foot,,Horse', ',Near,Far,Near,Far', '1-6,a,b,c,d');
  expect((await gridOf(source))[0]).toBe('Foot Near | Foot Far | Horse Near | Horse Far');
});

describe('a list of units beside the only results table is left out, and named', () => {
  const TABLE = lines('Die,1:1,2:1', '1-3,-,D', '4-6,D,X');
  const UNITS = lines('Unit,Attack,Range,Move', 'Crawler,5,2,2', 'Skimmer,2,3,5');
  const beside = (left: string, right: string): string =>
    lines(...left.split('\n').map((line, at) => `${line},,${right.split('\n')[at]}`));

  test.each([
    ['under a heading', text('rules-with-units.md')],
    ['below it', lines(TABLE, '', UNITS)],
    ['above it', lines(UNITS, '', TABLE)],
    ['to its right', beside(TABLE, UNITS)],
    [
      'with ranges',
      lines(TABLE, '', 'Army', 'Type,Attack,Range,Move', 'Bow,2,1-2,4', 'Gun,3,3-6,2'),
    ],
    ['to its left', beside(UNITS, TABLE)],
    [
      'with counts first',
      lines(TABLE, '', 'Army', 'Qty,Unit,Dice,Move', '1,Crawler,2,2', '2,Skimmer,3,5'),
    ],
    [
      'or a price list',
      lines(TABLE, '', 'Name,Effects,Cost', 'Wader,Ignores bog,3', 'Scout,Sees far,2'),
    ],
    ['in another language', lines(TABLE, '', 'Einheit,Angriff,Zug', 'Fußvolk,5,2', 'Reiter,2,3')],
  ])('%s', async (_, source) => {
    const { table, rows, warnings } = await read(source);
    expect([rows, table.notes]).toEqual([['1–3: - | D', '4–6: D | X'], '']);
    expect(warnings).toEqual([expect.stringMatching(/^The list .* was left out/)]);
  });

  test('but units that are rolled for are a table', async () => {
    const source = lines('d6,Unit,Attack,Move', '1-4,Crawler,5,2', '5-6,Skimmer,2,5');
    expect((await read(source)).rows).toEqual(['1–4: Crawler | 5 | 2', '5–6: Skimmer | 2 | 5']);
  });

  test('and alone it is refused', async () => {
    expect(await mistakes(UNITS)).toEqual([expect.stringContaining('list of units')]);
  });
});

describe('a list of the roll that each thing needs is refused', () => {
  test.each([
    ['of finds', text('roll-needed.md')],
    ['in order', lines('Range,To hit', 'Short,3+', 'Medium,4+', 'Long,5+')],
    ['under a die', lines('Weapon,D6', 'Musket,4+', 'Rifle,3+', 'Pistol,5+')],
    ['as ranges', lines('Troops,Activation (d6)', 'Elite,2-6', 'Line,3-6', 'Militia,5-6')],
    ['as lone numbers', lines('Action,2d6', 'Rally,7', 'Charge,9', 'Form square,5')],
    ['with no plus signs', lines('Task,Roll needed', 'Ford,3', 'Climb,5', 'Swim,4')],
    ['with the rolls first', lines('Roll required,Task', '3+,Ford', '5+,Climb', '4+,Swim')],
    [
      'with the rolls first, in order',
      lines('Score needed,Task', '3+,Ford', '4+,Swim', '5+,Climb'),
    ],
    ['that repeats a score', lines('2d6,Task', '7+,Ford', '7+,Climb', '9+,Swim')],
    ['in several columns', lines('Arm,Short,Long', 'Bow,4+,6+', 'Sling,5+,6+')],
    [
      'of scores to roll under',
      lines('Troops,Morale', 'Raw,6 or less', 'Line,8 or less', 'Guard,10 or less'),
    ],
    ['in another language', lines('Waffe,Wurf', 'Bogen,4+', 'Armbrust,3+')],
  ])('%s', async (_, source) => {
    expect(await mistakes(source)).toEqual([expect.stringContaining('a roll of its own')]);
  });

  test('at its header, though its first score is a word', async () => {
    expect(await mistakes(text('roll-needed.md'))).toEqual([expect.stringMatching(/^row 1: /)]);
  });

  test('unless the user insists', async () => {
    const source = lines('Fate,Roll', 'Halts,2+', 'Charges,5+');
    expect(await mistakes(source)).toHaveLength(1);
    expect((await read(source, { layout: 'down' })).rows).toEqual(['2–4: Halts', '5+: Charges']);
  });

  test.each([
    lines('Roll needed,Result', '2+,Halts', '5+,Charges'),
    lines('Result,Roll', 'Halts,2+', 'Charges,5+'),
    lines('Roll to rally,Outcome', '2-4,Halts', '5+,Charges'),
  ])('but thresholds with results are a table: %#', async (source) => {
    expect((await read(source)).rows).toEqual(['2–4: Halts', '5+: Charges']);
  });
});

describe('parts that are less plainly marked', () => {
  test.each([
    [
      'From and To',
      'min,max,season,weather\n1,3,Summer,Dry\n4,6,Summer,Hot\n1,2,Winter,Fog\n3,6,Winter,Snow',
    ],
    ['a line each', 'd6,Result\nSummer,\n1-3,Dry\n4-6,Hot\nWinter,\n1-2,Fog\n3-6,Snow'],
  ])('stacked, with %s', async (_, source) => {
    expect((await read(source, { name: 'Winter' })).rows).toEqual(['1–2: Fog', '3–6: Snow']);
  });

  test('wrapped, with a header over the first group alone', async () => {
    const { rows } = await read('d4,Weather,,\n1,Rain,3,Sun\n2,Mud,4,Heat');
    expect(rows).toEqual(['1: Rain', '2: Mud', '3: Sun', '4: Heat']);
  });
});

test.each([
  ['single spaces', 'Die Roll 1:1 2:1\n1 or less AR EX\n2 EX DR\n3 DR DE'],
  ['single spaces, across', 'Odds 1- 2 3\n1:1 AR EX DR\n2:1 EX DR DE'],
  ['odds on both sides', 'Odds \\ Die,1-,2,3,Odds\n1:1,AR,EX,DR,1:1\n2:1,EX,DR,DE,2:1'],
])('a grid is read with %s', async (_, source) => {
  const rows = ['1 or less: AR | EX', '2: EX | DR', '3: DR | DE'];
  expect(await gridOf(source)).toEqual(['1:1 | 2:1', ...rows]);
});

test('a second line of headings is not passed over in silence', async () => {
  const { warnings } = await read('Clear,1:2,1:1\nRough,1:1,2:1\n1,AE,AR\n2,AR,DR\n3,DR,DE');
  expect(warnings).toEqual([expect.stringMatching(/^row 1: .*another line of headings/)]);
});
