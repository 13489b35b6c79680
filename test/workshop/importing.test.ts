import type { TableDraftOf } from '#shared/edit/rulesetDraft';
import { pasteBlock } from '#shared/edit/sheet';
import { BLANK_LOOKUP, LOOKUP_SHEET, missingCodes } from '#shared/edit/tableSheets';
import { readWorkbook } from '#shared/import/sheets/read';
import { assertDefined, unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { Importing } from '../../src-renderer/workshop/import/importing.svelte';
import { cellsFound, glimpseOf, legendsFound } from '../../src-renderer/workshop/import/preview';
import { standardRules } from '../support/shipped';
import { tableIn } from './drafts';

const { markers } = standardRules();
const RETIRE = [{ kind: 'retire', squares: 1 } as const];

async function pasted(text: string, importing = new Importing({ markers })): Promise<Importing> {
  importing.workbook = unwrap(await readWorkbook(text, {}));
  return importing;
}

const tableOf = ({ read }: Importing): unknown => unwrap(assertDefined(read, 'a reading')).table;
const blank = (): TableDraftOf<'lookup'> => structuredClone(BLANK_LOOKUP) as TableDraftOf<'lookup'>;

describe('replacing a table', () => {
  test('keeps the legend, its falls of shot and the dice, where the cells say nothing of them', async () => {
    const legend = [
      { code: 'AR', attacker: RETIRE, defender: [] },
      { code: 'DR', attacker: [], defender: RETIRE, shot: 'long' as const },
    ];
    const importing = await pasted('Roll,1:1\n1-3,AR\n4-5,DR\n6,DE\n\nDR = 1 SP\nDE = Eliminated');
    expect(importing.replacing({ ...blank(), dice: '1d8', legend })).toMatchObject({
      dice: '1d8',
      legend: [legend[0], { defender: [{ kind: 'loss' }], shot: 'long' }, { code: 'DE' }],
    });
  });

  test('leaves it cumulative, unless told otherwise', async () => {
    const old = { ...tableIn(standardRules(), 'groups', 'melee'), cumulative: true };
    const importing = await pasted('Target,Result\n12,1 SP\n6,Retire');
    expect(importing.replacing(old)).toMatchObject({ id: 'melee', cumulative: true });
    importing.correct({ cumulative: false });
    expect(importing.replacing(old)).toMatchObject({ cumulative: false });
  });
});

test('corrections and mends outlast a change to the pasted text, but not another table', async () => {
  const importing = await pasted('Roll,Green,Veteran\n1-3,Flees,Hlods\n4-6,Wavres,Chrages');
  importing.correct({ resultColumns: [2], dice: '1d6' });
  importing.mend(cellsFound(assertDefined(importing.found, 'cells')).mendAt(1, 3, 'Holds'));
  await pasted('Roll,Green,Veterans\n1-3,Flees,Hlods\n4-6,Wavers,Charges', importing);
  expect(tableOf(importing)).toMatchObject({
    dice: '1d6',
    columns: ['Veterans'],
    rows: [{ cells: ['Holds'] }, { cells: ['Charges'] }],
  });
  await pasted('2d6,Sun,Wind\n2-6,Hot,Calm\n7-12,Mild,Gale', importing);
  expect(tableOf(importing)).toMatchObject({ dice: '2d6', rows: [{ cells: ['Hot', 'Calm'] }, {}] });
});

test('a layout that is not clear is asked for, and the answer holds for that source alone', async () => {
  const square = (mark: string): string => `,1,2,3\n1,${mark},b,c\n2,d,e,f\n3,g,h,i`;
  const importing = await pasted(square('a'));
  expect(importing.read).toMatchObject({ problems: [{ code: 'which-layout' }] });
  const glimpses = assertDefined(importing.found, 'cells').layouts.map(glimpseOf);
  expect(glimpses.map((rows) => rows[1].join())).toEqual(['1,a,b,c', '1,a,d,g']);
  importing.layOut('across');
  expect(tableOf(importing)).toMatchObject({ rows: [{ cells: ['a', 'd', 'g'] }, {}, {}] });
  expect((await pasted(square('z'), importing)).read?.ok).toBe(false);
});

test('a mend to a wrapped table changes one half of it', async () => {
  const importing = await pasted('d4,R,d4,R\n1,a,3,a\n2,b,4,b');
  importing.mend(cellsFound(assertDefined(importing.found, 'cells')).mendAt(3, 2, 'c'));
  expect(tableOf(importing)).toMatchObject({ rows: [{ cells: ['a'] }, {}, { cells: ['c'] }, {}] });
});

describe.each([
  ['columns for the sides', 'Code,Attacker,Defender\nDS,,Shaken', 3, 'Disordered'],
  ['a column of meanings', 'Code,Meaning\nDS,Defender is shaken', 2, 'Disordered'],
  ['lines', 'DS = Defender shaken', 1, 'DS = Disordered'],
])('a legend in %s that names an unknown marker', (_, legend, column, mend) => {
  const text = `1d6,Result\n1-3,-\n4-6,DS\n\n${legend}`;
  const giving = (marker: string): object => ({
    legend: [{ code: 'DS', defender: [{ kind: 'marker', marker }] }],
    notes: '',
  });

  test('can add it', async () => {
    const importing = await pasted(text);
    expect(importing.strange).toEqual(['Shaken']);
    importing.ticked = ['Shaken'];
    expect(tableOf(importing)).toMatchObject(giving('shaken'));
  });

  test('can be mended', async () => {
    const importing = await pasted(text);
    const found = assertDefined(importing.found, 'cells');
    importing.mend(legendsFound(found, found)[0].mendAt(1, column, mend));
    expect(tableOf(importing)).toMatchObject(giving('disordered'));
  });
});

describe('a table pasted into the grid', () => {
  const block = (corner: string): string[][] => [
    [corner, '1:1', '2:1'],
    ['2-6', 'A1', 'D/2R'],
    ['7-9', 'Dr', '1 SP'],
    ['10+', 'DR', 'The unit flees to the nearest edge'],
  ];

  test.each([
    ['2d6', 0, '2d6'],
    ['Roll (2D6)', 1, '2d6'],
    ['Die roll', 1, '1d6'],
  ])('headed %s, at row %i, rolls %s', (corner, row, dice) => {
    const table = blank();
    pasteBlock(LOOKUP_SHEET, table, { row, column: 0 }, block(corner), { markers });
    expect(table).toMatchObject({ dice, columns: ['1:1', '2:1'], rows: [{ from: 2 }, {}, {}] });
  });

  test('below its first row leaves the headings as they are', () => {
    const table = blank();
    pasteBlock(LOOKUP_SHEET, table, { row: 3, column: 0 }, block('2d6'), { markers });
    expect(table).toMatchObject({ dice: '1d6', rows: [{}, {}, { from: 2 }, {}, {}] });
  });

  test('has its codes offered for the legend, until they are in it', () => {
    const table = blank();
    pasteBlock(LOOKUP_SHEET, table, { row: 0, column: 0 }, block('2d6'), { markers });
    const codes = missingCodes(table, { markers });
    expect(codes).toEqual(['A1', 'D', 'R', 'Dr', 'DR']);
    table.legend = codes.map((code) => ({ code, attacker: [], defender: 'half typed' }));
    expect(missingCodes(table, { markers })).toEqual([]);
  });
});
