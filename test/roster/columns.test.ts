import { describe, expect, test } from 'vitest';
import { army, read, refusal } from './read';

const STAT_LINE = 'Unit,M,WS,BS,S,T,W,I,A,Ld\nBog ogre,5,3,2,5,5,4,2,3,6';

describe('the column of names', () => {
  test.each(
    Object.entries({
      'is a type, and not its description':
        'Unit Type,SP,Move,Description\nLevy,4,2,Farmhands with whatever came to hand\nGuard,7,2,Sworn men',
      'is a type, even beside short descriptions':
        'Description,Type,SP,Move\nPoor,Levy,4,2\nGood,Guard,7,2',
      'may have a heading that we do not know':
        'Description,Warband,SP,Move\nPoor men,Levy,4,2\nGood men,Guard,7,2',
      'is not a faction that all share': 'Faction,Who,SP,Move\nFen,Levy,4,2\nFen,Guard,7,2',
      'is the description where there is no other': 'Description,SP,Move\nLevy,4,2\nGuard,7,2',
      'is the description where the type is a class':
        'Type,Description,SP,Move\nFoot,Levy,4,2\nFoot,Guard,7,2',
      'may be headed Position': 'Position,SP,Move\nLevy,4,2\nGuard,7,2',
      'may have no heading': ',SP,Move\nLevy,4,2\nGuard,7,2',
    }),
  )('%s', async (_, text) => expect(await army(text)).toBe('1 Levy, 1 Guard'));

  test('leaves a description as the notes', async () => {
    const { units } = await read('Type,SP,Description\nLevy,4,Farmhands');
    expect(units).toMatchObject([{ name: 'Levy', notes: 'Farmhands' }]);
  });
});

describe('a stat line', () => {
  test.each([
    'Unit,M,WS,BS,S,T,W,I,A,Ld',
    'Einheit,B,KG,BF,S,W,LP,I,A,MW',
    'Profil,M,CC,CT,F,E,PV,I,A,Cd',
    ',M,HA,HP,F,R,H,I,A,L',
    'Model,Movement,Weapon Skill,Ballistic Skill,Strength,Toughness,Wounds,Initiative,Blows,Leadership',
  ])('%s is read, though its letters mean other things elsewhere', async (header) => {
    const { units } = await read(`${header}\nBog ogre,5,3,2,8,9,4,1,7,6`);
    const ogre = { name: 'Bog ogre', move: 5, melee: 3, sp: 4, initiative: 1, morale: 6 };
    expect(units).toMatchObject([{ ...ogre, shooting: 0 }]);
  });

  test.each([
    'Name M WS BS S T W I A Ld\nBog ogre 2 5 3 2 5 5 4 2 3 6',
    'Marsh folk\n            M  WS BS S T W I A Ld\nBog ogre 2  5  3  2  5 5 4 2 3 6\nThey smell.',
  ])('may have only spaces between its values: %#', async (text) => {
    expect((await read(text)).units).toMatchObject([{ name: 'Bog ogre 2', move: 5, sp: 4 }]);
  });

  test('keeps a mount with its rider', async () => {
    const { units } = await read(`${STAT_LINE}\nEel,8,3,0,3,-,-,3,1,-`);
    expect(units).toMatchObject([{ name: 'Bog ogre', notes: 'Eel 8 3 0 3 3 1' }]);
  });

  test('says what it guessed, what it left and what a Move is in', async () => {
    expect((await read(STAT_LINE)).warnings).toEqual([
      'It reads "M" as Move, "WS" as Melee, "W" as SP, "I" as Initiative and "Ld" as Morale.',
      'Nothing is read from "BS", "S", "T" and "A", which could be kept as stats of your own.',
      'A Move of 5 is read as 5 squares, and not as inches or centimetres.',
    ]);
  });

  test('may have Sp for speed, rolls for values, and two values for one', async () => {
    const { units, warnings } = await read('Unit,Sp,Me,Ra,De,Att,Ne\nReavers,5,3+,-,4+,12,-/16');
    expect(units).toMatchObject([{ move: 5, sp: 6, melee: 5, shooting: 0, morale: 16 }]);
    expect(warnings).toContain('row 2, Me: A roll of n+ is read as 8 − n, so 3+ is 5.');
  });

  test('prefers a save to Leadership, and leaves out what is rolled for', async () => {
    const { units, warnings } = await read('Unit\tM\tT\tSv\tW\tLd\nSpawn\t2D6"\t5\t4+\t3\t7+');
    expect(units).toMatchObject([{ move: 2, sp: 3, morale: 4 }]);
    expect(warnings).toContainEqual(expect.stringMatching(/^row 2, M: "2D6"" is no value/));
  });
});

test('a column of words is left out, whatever its heading promises', async () => {
  const { units, warnings } = await read('Unit,SP,Morale,Command\nA,4,Elite,8\nB,5,Raw,7');
  expect(units).toMatchObject([{ morale: 4, command: '' }, { sp: 5 }]);
  expect(warnings).toContain('Nothing is read from "Morale".');
});

test('a header in an unknown language is named, and is no unit once its columns are', async () => {
  const text = 'Sereg\nEgység;Erő;Mozgás;Közelharc\nHajdúk;7;2;5\nHuszárok;4;4;6';
  expect(await refusal(text)).toEqual([expect.stringContaining('"Egység, Erő, Mozgás')]);
  const corrections = { roles: ['name', 'sp', 'move', 'melee'] as const };
  expect(await army(text, { corrections: { roles: [...corrections.roles] } })).toBe(
    '1 Hajdúk, 1 Huszárok',
  );
});

describe('stats of the author’s own', () => {
  test('are made from every spare column of numbers, when asked for', async () => {
    expect((await read(STAT_LINE)).newStats).toEqual([]);
    const { newStats, units } = await read(STAT_LINE, { ownStats: true });
    expect(newStats.map(({ name }) => name)).toEqual(['BS', 'S', 'T', 'A']);
    expect(units[0].stats).toEqual({ bs: 2, s: 5, t: 5, a: 3 });
  });

  test('never take a name that formulas already use, or one another’s', async () => {
    const text = 'Unit,SP,Cover,Вес,Рост,Q,Q\nA,4,1,2,3,4+,5';
    const { newStats, units } = await read(text, { ownStats: true });
    expect(newStats.map(({ name }) => name)).toEqual(['Cover 2', 'Вес', 'Рост', 'Q', 'Q 7']);
    expect(Object.values(units[0].stats ?? {})).toEqual([1, 2, 3, 4, 5]);
  });
});

test('a fraction of a square is refused, since it is likely to be a length', async () => {
  expect(await refusal('Unit;SP;Move\nPikes;6;22,5')).toEqual([expect.stringContaining('inches')]);
});

test('a list in a web page is read from its table, with its merged cells', async () => {
  const page =
    '<h1>Muster</h1><table><tr><th>Wing<th>Unit<th>SP<th>Move<tr><td rowspan=2>Left<td>Levy<td>4<td>2' +
    '<tr><td><b>Guard</b><td>7<td>2<tr><td colspan=2>Total<td>11</table>';
  expect(await army(page)).toBe('1 Levy (Left), 1 Guard (Left)');
});

test.each([
  ['Move', '6', undefined, 6],
  ['Move', '6', 'inches', 2],
  ['Move', '22,5', 'cm', 3],
  ['Move', '22,5 cm', undefined, 3],
  ['Move', '7,5″', 'cm', 3],
  ['Move', '150mm', undefined, 2],
  ['Move', '4 squares', 'inches', 4],
  ['Move (cm)', '30', 'inches', 4],
  ['Move in inches', '12,0', undefined, 4],
  ['Bewegung [cm]', '15', undefined, 2],
] as const)('%s of %s, with lengths in %s, is %i squares', async (heading, cell, lengths, move) => {
  const corrections = lengths ? { lengths } : {};
  const { units } = await read(`Unit;SP;${heading}\nPikes;6,0;${cell}`, { corrections });
  expect(units).toMatchObject([{ sp: 6, move }]);
});
