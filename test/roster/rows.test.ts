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

describe('as people write them', () => {
  test.each(['""""', 'ditto', 'do.', '〃'])('%s repeats the cell above', async (mark) => {
    const list = `Brigade,Unit,Move,Morale\nKempt,28th,2,6\n${mark},32nd,2,${mark}`;
    expect((await read(list)).units[1]).toMatchObject({ command: 'Kempt', morale: 6 });
  });

  test('a command on a line of its own has the units below, though others are repeated', async () => {
    const list = 'Wing,Unit,Move,Morale\nLeft,Pikes,2,4\nLeft,Shot,2,3\nReserve\n,Guard,2,6';
    expect(await army(list)).toBe('1 Pikes (Left), 1 Shot (Left), 1 Guard (Reserve)');
  });

  const raised = '</t><r><rPr><vertAlign val="superscript"/></rPr><t>1</t></r><t>';
  test.each([
    ['text', 'Unit,Move,Melee\nPikes,2,6¹'],
    ['Markdown', 'Unit|Move|Melee\n-|-|-\nPikes|2[^2]|6<sup>1</sup>'],
    ['HTML', '<table><tr><td>Unit<td>Move<td>Melee<tr><td>Pikes<td>2<td>6<sup>1</sup></table>'],
    ['xlsx', workbook({ Army: [`Unit,Move,Melee\nPikes,2,6${raised}`] })],
  ])('a footnote’s mark in %s is no figure', async (_, source) => {
    expect((await read(source)).units).toMatchObject([{ move: 2, melee: 6 }]);
  });

  test('a range that is assumed is said', async () => {
    const { units, warnings } = await read('Unit;SP;Move;Melee;Shooting;Morale\nShot;4;3;3;4;3');
    expect(units).toMatchObject([{ move: 3, shootingRange: 3 }]);
    expect(warnings).toEqual(['row 2: No range is given for Shooting, so it is 3 squares.']);
  });

  test('a least move is its length, and bonuses and armour ratings are not guessed to be Morale', async () => {
    const { units } = await read('Unit,Move,Health,Will,Armour\nJet,21+",9,-1,12\nThug,6",8,+2,10');
    expect(units).toMatchObject([
      { move: 7, morale: 4 },
      { move: 2, morale: 4 },
    ]);
  });
});

test('a row that names a command and adds up every column is a total', async () => {
  const rows = ['A,6,2,4', 'B,6,2,6', '1st Brigade,12,4,10', 'C,2,2,2', 'D,2,2,2', 'Horse,4,4,4'];
  const list = ['Unit,SP,Move,Morale', ...rows, 'Average,5,2.5,4'].join('\n');
  expect(await army(list)).toBe('1 A, 1 B, 1 C, 1 D, 1 Horse');
  expect((await read(list.replace('5,2.5', '5,30'))).warnings.join()).not.toContain('Move of 30');
});

test.each([
  ['title', (name: string) => `## ${name}\n|M|WS|W|Ld|\n|-|-|-|-|\n|4|3|2|7|\n`],
  ['corner', (name: string) => `|${name}|M|WS|W|Ld|\n|-|-|-|-|-|\n| |4|3|2|7|\n`],
])('a unit with a table of its own is named by its %s', async (_, tableOf) => {
  expect(await army(['Ogre', 'Archer'].map(tableOf).join('\n'))).toBe('1 Ogre, 1 Archer');
});
