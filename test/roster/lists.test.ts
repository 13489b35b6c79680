import { describe, expect, test } from 'vitest';
import { army, read, refusal } from './read';
import { workbook } from './workbook';

const HEADER = 'Unit,SP,Move,Melee,Morale';
const [WARDENS, TRACKERS] = ['Wardens,6,2,5,4', 'Trackers,4,3,3,3'];
const LIST = [HEADER, WARDENS, TRACKERS].join('\n');
const BOTH = '1 Wardens, 1 Trackers';

const OTHERS = Object.entries({
  skills: 'Name,Effects,Cost\nWader,Ignores bog,3\nSure foot,Ignores slopes,2',
  'skills that change values': 'Skill,Move,Melee,Cost\nSwift,+1,0,3',
  prices: 'Unit,Cost\nWardens,30\nTrackers,20',
  purchases: 'Qty,Item,Price\n2,Paint,3\n1,Glue,4',
  weapons: 'Weapon,Range,Attacks,Strength\nBow,24,1,3',
  'weapons by name': 'Name,Range,Attacks,Strength,AP\nBow,24,1,3,0',
  spells: 'Name,Range,Attacks,Strength\nBolt,24,1,3',
  words: 'Escort,Leader\nWardens,The reeve',
  results: 'Die,1:1,2:1\n1-3,-,D\n4-6,D,X',
});

describe.each(OTHERS)('a table of %s', (_, other) => {
  test('is left out, and named, wherever it stands', async () => {
    const [left, right] = [LIST.split('\n'), other.split('\n')];
    for (const source of [
      `${LIST}\n${other}`,
      `${LIST}\n\nMore\n${other}`,
      `${other}\n\n${LIST}`,
      workbook({ First: [other], Second: [LIST] }),
      ...(right[0].startsWith('Escort')
        ? []
        : [left.map((row, at) => `${row},,${right[at] ?? ''}`).join('\n')]),
    ]) {
      expect(await army(source)).toBe(BOTH);
      expect((await read(source)).warnings).toEqual([expect.stringContaining('was left out')]);
    }
  });

  test('is refused on its own', async () => {
    expect(await refusal(other)).toEqual([expect.stringContaining('which is which')]);
  });
});

test('a table with numbers for headings is no part of the list above it', async () => {
  expect(await army(`${LIST}\n\nWeather,1,2,3,4\nSpring,Rain,Rain,Sun,Sun`)).toBe(BOTH);
});

test('a unit named like a die starts no table', async () => {
  expect(await army(`${LIST}\nD20,3,1,2,3`)).toBe(`${BOTH}, 1 D20`);
});

test('a list goes on after a table of weapons, with or without its header', async () => {
  const weapons = 'Weapon,Range,A\nBow,24,1';
  expect(await army([HEADER, WARDENS, weapons, TRACKERS, weapons].join('\n'))).toBe(BOTH);
  const sheets = ['Wardens', HEADER, WARDENS, weapons, 'Trackers', HEADER, TRACKERS, weapons];
  expect(await army(sheets.join('\n'))).toBe(BOTH);
});

test('several armies are all read, unless one is named', async () => {
  const file = workbook({ Blue: [`Foot\n${HEADER}\n${WARDENS}`], Red: [`${HEADER}\n${TRACKERS}`] });
  expect(await army(file)).toBe(BOTH);
  expect((await read(file)).warnings).toEqual([expect.stringContaining('"Foot" and "Red"')]);
  expect(await army(file, { name: 'blue' })).toBe('1 Wardens');
  expect(await refusal(file, { name: 'Green' })).toEqual([expect.stringContaining('only "Foot"')]);
});

test('where either of two lists could be the army, both are named and neither is taken', async () => {
  const file = workbook({ Values: [LIST], Order: ['Qty,Unit\n3,Wardens'] });
  expect(await refusal(file)).toEqual([expect.stringMatching(/not clear.*"Values" or "Order"/)]);
  expect(await army(file, { name: 'Order' })).toBe('3 Wardens');
});

test('what stands above a list is no part of it', async () => {
  const { units, warnings } = await read(`Player,Blue\nPoints,500\n\nBorder patrol\n${LIST}`);
  expect(units).toMatchObject([{ name: 'Wardens', command: '' }, { name: 'Trackers' }]);
  expect(warnings).toEqual([expect.stringContaining('left out')]);
});

test('names alone are a list, if the rules know them', async () => {
  expect(await army('Spearmen x2\nArchers')).toBe('2 Spearmen, 1 Archers');
});
