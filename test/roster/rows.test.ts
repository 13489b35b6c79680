import { describe, expect, test } from 'vitest';
import { army, read, refusal } from './read';
import { workbook } from './workbook';

const HEADER = 'Unit,Qty,SP,Move,Melee,Morale,Points';
const [PIKES, SHOT, HORSE] = ['Pikes,2,6,2,5,4,60', 'Shot,1,4,2,3,3,20', 'Horse,1,4,4,7,4,35'];
const lines = (...rows: string[]) => [HEADER, ...rows].join('\n');
const inTwo = (left: string, right: string) =>
  `2 Pikes (${left}), 1 Shot (${left}), 1 Horse (${right})`;

describe('a heading between the rows is a command', () => {
  test.each([
    ['Left wing,,,,,,80', 'Right wing,,,,,,35', 'Left wing', 'Right wing'],
    ['Ney,3,16,,,,80', 'Murat,1,,,,,35', 'Ney', 'Murat'],
    ['Infantry', 'Cavalry', 'Infantry', 'Cavalry'],
    ['Infantry,3,,,,,80', 'Cavalry,1,,,,,35', 'Infantry', 'Cavalry'],
    ['1st Div.', '2nd Inf. Bde.', '1st Div.', '2nd Inf. Bde.'],
    ['-- Van --', 'Rear (35 pts):', 'Van', 'Rear'],
    ['Left,Gen. Hale', '\nRight,Col. Orr', 'Left', 'Right'],
    ['Left,-,-,-,-,-,-', ',,Right', 'Left', 'Right'],
  ])('%s', async (first, second, left, right) => {
    expect(await army(lines(first, PIKES, SHOT, second, HORSE))).toBe(inTwo(left, right));
  });

  test('and is told apart from its namesake in another division', async () => {
    const text = lines('I Corps', '1st Bde', PIKES, SHOT, 'II Corps', '1st Bde', HORSE);
    expect(await army(text)).toBe(inTwo('I Corps, 1st Bde', 'II Corps, 1st Bde'));
  });

  test.each([
    'Qty,Unit,Points\n,Infantry,50\n2,Pikes,30\n1,Shot,20\n,Cavalry,40\n1,Horse,40',
    'Unit,Qty\nInfantry\nPikes,2\nShot,1\nCavalry\nHorse,1',
    '## Infantry\n\nAll on foot\n\nQty|Unit\n-|-\n2|Pikes\n1|Shot\n\n## Cavalry\n\nAll mounted\n\nQty|Unit\n-|-\n1|Horse',
  ])('in a list of names and counts: %#', async (text) => {
    expect(await army(text)).toBe(inTwo('Infantry', 'Cavalry'));
  });

  test('even above the header', async () => {
    const text = `Left wing\n${lines(PIKES, SHOT, 'Right wing', HORSE)}`;
    expect(await army(text)).toBe(inTwo('Left wing', 'Right wing'));
  });

  test('unless the user says otherwise', async () => {
    const text = lines(PIKES, 'Cavalry', HORSE);
    const as = (headings: 'units' | 'nothing') => army(text, { corrections: { headings } });
    expect(await as('units')).toBe('2 Pikes, 1 Cavalry, 1 Horse');
    expect(await as('nothing')).toBe('2 Pikes, 1 Horse');
  });

  test('but a note, a counted unit and a general are not', async () => {
    const text = lines('Left', 'General', PIKES, 'All are veterans.', 'Cavalry,1', SHOT, 'The end');
    expect(await army(text)).toBe(
      '1 General (Left), 2 Pikes (Left), 1 Cavalry (Left), 1 Shot (Left)',
    );
  });
});

describe('a total', () => {
  test.each([
    'Brigade total,5,,,,,265',
    'Total for the left,3,10,4,8,7,80',
    'Sub-total:,3,10,4,8,7,80',
    'Total Left wing,3,,,,,80',
    'Gesamt,3,,,,,80',
    ',3,,,,,80',
    ',3,10,4,8,7,80',
    ',,,,,Total,80',
    'Left wing,3,,,,,80',
  ])('such as %s is left out, and named', async (total) => {
    const { units, warnings } = await read(lines(PIKES, SHOT, total, HORSE));
    expect(units).toMatchObject(['Pikes', 'Shot', 'Horse'].map((name) => ({ name, command: '' })));
    expect(warnings).toEqual([expect.stringMatching(/^row 4: .* is a total/)]);
  });

  test('of the whole army needs no word to say so', async () => {
    const text = lines('Left', PIKES, SHOT, 'Right', HORSE, 'Army,4,,,,,115');
    expect(await army(text)).toBe(inTwo('Left', 'Right'));
  });

  test('is not a unit with that word in its name, nor one that has lost its name', async () => {
    expect(await army(lines('Total Eclipse,1,4,2,3,3,20'))).toBe('1 Total Eclipse');
    expect(await refusal(lines(PIKES, ',1,4,2,3,3,20'))).toEqual(['row 3: The unit has no name.']);
  });
});

describe('a column of commands', () => {
  const rows = (...cells: string[]) =>
    [HEADER, PIKES, SHOT, HORSE].map((row, at) => `${['Brigade', ...cells][at]},${row}`).join('\n');

  test('may be merged', async () => {
    const file = workbook({ Army: [rows('First', '', 'Second'), 'A2:A3'] });
    expect(await army(file)).toBe(inTwo('First', 'Second'));
    expect((await read(file)).warnings).toEqual([]);
  });

  test('may give each once, beside its first unit or in a row of its own', async () => {
    expect(await army(rows('First', '', 'Second'))).toBe(inTwo('First', 'Second'));
    const apart = `Brigade,${HEADER}\nFirst\n,${PIKES}\n,${SHOT}\nSecond,,,,,,,35\n,${HORSE}`;
    expect(await army(apart)).toBe(inTwo('First', 'Second'));
  });

  test('may be headed Regiment, or stand under a column of divisions', async () => {
    const regiments = rows('First', '', 'Second').replace('Brigade', 'Regiment');
    expect(await army(regiments)).toBe(inTwo('First', 'Second'));
    const divisions = `Division,${rows('I,1st', ',', 'II,1st')}`;
    expect(await army(divisions)).toBe(inTwo('I, 1st', 'II, 1st'));
  });

  test('means none by an empty cell if it repeats others, or by a dash', async () => {
    expect(await army(rows('A', 'A', ''))).toBe('2 Pikes (A), 1 Shot (A), 1 Horse');
    expect(await army(rows('A', '-', ''))).toBe('2 Pikes (A), 1 Shot, 1 Horse');
  });

  test('says what it made of an empty cell, and can be corrected', async () => {
    expect((await read(rows('A', '', ''))).warnings).toEqual([
      'row 3, Brigade: It is empty, so the unit is in "A", the command above. Likewise in 1 more row.',
    ]);
    const corrections = { emptyCommands: 'none' } as const;
    expect(await army(rows('A', '', ''), { corrections })).toBe('2 Pikes (A), 1 Shot, 1 Horse');
  });
});

describe('a weapon’s row goes into its unit’s notes', () => {
  const list = (weapon: string) =>
    `Unit;SP;Move;Melee;Shooting;Range;Morale;Points\nShot;4;2;3;;;3;20\n${weapon}\nHorse;4;4;7;;;4;35`;

  test.each([
    'Musket;;;;7;3',
    '- Musket;-;-;2;7;3;-;5',
    ';;;Musket;7;3',
    'Musket;12";1;2',
    'Musket;;;;;;;5',
  ])('%s', async (weapon) => {
    const { units, warnings } = await read(list(weapon));
    expect(units).toMatchObject([
      { name: 'Shot', notes: expect.stringContaining('Musket') },
      { name: 'Horse', command: '' },
    ]);
    expect(warnings).toEqual([expect.stringMatching(/^row 3: .*notes of "Shot"/)]);
  });

  test('where the unit’s cells are merged down beside its weapons', async () => {
    const cells = 'Unit,SP,Move,Weapon\nShot,4,2,Musket\n,,,Sword\nHorse,4,4,Lance';
    const { units } = await read(workbook({ Army: [cells, 'A2:A3', 'B2:B3', 'C2:C3'] }));
    expect(units).toMatchObject([{ name: 'Shot', notes: 'Sword' }, { name: 'Horse' }]);
  });
});

test('a row of words where numbers belong is refused, and not passed over', async () => {
  expect(await refusal(lines(PIKES, 'Shot,one,four,two,three,three', HORSE))).toHaveLength(5);
});
