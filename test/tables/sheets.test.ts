import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeXlsxFile, { type SheetData } from 'write-excel-file/node';
import { MELEE_ROWS, mistakes, read } from './read';

const MELEE = [
  ['Target', 'Result'],
  [24, '2 SP'],
  [18, '1 SP + Retire'],
  [12, '1 SP'],
  [6, 'Disordered'],
];

function workbook(sheets: Record<string, SheetData>): Promise<Buffer> {
  const list = Object.entries(sheets).map(([sheet, data]) => ({
    sheet,
    data,
    dateFormat: 'd-mmm',
  }));
  return writeXlsxFile(list).toBuffer();
}

async function edited(data: SheetData, edit: (xml: string) => string): Promise<Uint8Array> {
  const files = unzipSync(await workbook({ Sheet1: data }));
  const path = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...files, [path]: strToU8(edit(strFromU8(files[path] ?? new Uint8Array()))) });
}

const withRow = (row: string) => (xml: string) => xml.replace('</sheetData>', `${row}$&`);

describe('a workbook', () => {
  test("has a table on each sheet that holds one, under the sheet's name", async () => {
    const bytes = await workbook({
      About: [['By the club']],
      Melee: MELEE,
      Fire: [[], [null, 9, 'Retier'], [null, 4, 'Retire']],
    });
    expect(await mistakes(bytes)).toEqual([expect.stringContaining('"Melee" and "Fire"')]);
    expect((await read(bytes, { name: 'Melee' })).rows).toEqual(MELEE_ROWS);
    expect(await mistakes(bytes, { name: 'Fire', mechanic: 'groups' })).toEqual([
      expect.stringMatching(/^sheet "Fire", row 2, column 3: Unknown effect/),
    ]);
  });

  test('gives back ranges that are dates, and odds that are times', async () => {
    const time = { value: (2 * 60 + 1) / 1440, format: 'h:mm' };
    const rows = [
      ['d10', time],
      [1, 'Storm'],
      [new Date('2024-05-02'), 'Rain'],
      [new Date('2024-06-10'), 'Clear'],
    ];
    const result = await read(await workbook({ Sheet1: rows }));
    expect(result).toMatchObject({
      table: { columns: ['2:1'] },
      rows: ['1: Storm', '2–5: Rain', '6–10: Clear'],
    });
  });

  test('counts days from 1904 where the workbook says so', async () => {
    const rows = [
      ['d10', 'Result'],
      [1, 'Storm'],
      [{ value: 43_952, format: 'd-mmm' }, 'Rain'],
      ['6-10', 'Clear'],
    ];
    const files = unzipSync(await workbook({ Sheet1: rows }));
    const xml = strFromU8(files['xl/workbook.xml']).replace(
      '<sheets',
      '<workbookPr date1904="1"/>$&',
    );
    const result = await read(zipSync({ ...files, 'xl/workbook.xml': strToU8(xml) }));
    expect(result.rows).toEqual(['1: Storm', '2–5: Rain', '6–10: Clear']);
  });

  test('repeats a cell down the rows that it is merged over', async () => {
    const rows = [
      ['d4', 'Result'],
      [1, { value: 'Rout', rowSpan: 2 }],
      [2, null],
      [3, null],
      [4, 'Hold'],
    ];
    expect((await read(await workbook({ Sheet1: rows }))).rows).toEqual([
      '1: Rout',
      '2: Rout',
      '3: ',
      '4: Hold',
    ]);
  });

  test('reads merged titles, captions and results as a person would', async () => {
    const across = (value: string, columnSpan: number): SheetData[number] => [
      { value, columnSpan },
      ...Array<null>(columnSpan - 1).fill(null),
    ];
    const rows = [
      across('Combat', 3),
      ['d2', ...across('Odds', 2)],
      [null, '1:1', '2:1'],
      [1, ...across('AR', 2)],
      [2, 'EX', 'DE'],
    ];
    expect(await read(await workbook({ About: [['x']], Sheet2: rows }))).toMatchObject({
      table: { name: 'Combat', columns: ['1:1', '2:1'] },
      rows: ['1: AR | AR', '2: EX | DE'],
    });
  });

  test("shows a formula's error where it stands", async () => {
    const bytes = await edited(
      MELEE,
      withRow('<row r="6"><c r="A6"><v>3</v></c><c r="B6" t="e"><f>X</f><v>#REF!</v></c></row>'),
    );
    expect(await mistakes(bytes)).toEqual([expect.stringMatching(/row 6, column 2: .*#REF!/)]);
  });

  test('reads styled words, entities, prefixed tags and a cell that is typed but empty', async () => {
    const words = '<x:r><x:t>1 SP </x:t></x:r><x:r><x:t>&#43; Retire</x:t></x:r>';
    const hint = '<x:rPh><x:t>one</x:t></x:rPh>';
    const cells = `<x:c r="A6"><x:f>1+2</x:f><x:v>3</x:v></x:c><x:c r="B6" t="inlineStr"><x:is>${words}${hint}</x:is></x:c>`;
    const row = `<x:row r="6" xmlns:x="x">${cells}<x:c r="C6" t="inlineStr"/></x:row>`;
    expect((await read(await edited(MELEE, withRow(row)))).rows).toEqual([
      ...MELEE_ROWS,
      '3: 1 SP + Retire',
    ]);
  });

  test('counts only filled cells towards its limits', async () => {
    const corner = (cell: string): Promise<Uint8Array> =>
      edited(MELEE, withRow(`<row r="1048576">${cell}</row>`));
    expect((await read(await corner('<c r="XFD1048576" s="0"/>'))).rows).toEqual(MELEE_ROWS);
    expect(await mistakes(await corner('<c r="XFD1048576"><v>1</v></c>'))).toEqual([
      expect.stringContaining('limit'),
    ]);
  });

  test('that is cut short, or is some other archive, is refused by cause', async () => {
    const bytes = await workbook({ Melee: MELEE });
    expect(await mistakes(bytes.subarray(0, 900))).toEqual([expect.stringContaining('damaged')]);
    expect(await mistakes(zipSync({ 'content.xml': strToU8('<a/>') }))).toEqual([
      expect.stringContaining('not an Excel'),
    ]);
  });
});

describe('text that is not Unicode', () => {
  const bytes = (text: string): Buffer => Buffer.from(`d6,Result\n1,${text}\n2,Hold`, 'latin1');

  test.each([
    ['Western', '\x8aarm\xfctzel \x96 5\x80 d\x92or', 'Šarmützel – 5€ d’or'],
    [
      'Polish',
      'Piechota \xb3anowa wycofuje si\xea przez rzek\xea a u\xb3ani ksi\xeacia \x9ccigaj\xb9 j\xb9 a\xbf do wsi',
      'Piechota łanowa wycofuje się przez rzekę a ułani księcia ścigają ją aż do wsi',
    ],
    [
      'Russian',
      '\xce\xf2\xf1\xf2\xf3\xef\xeb\xe5\xed\xe8\xe5 \xef\xe5\xf5\xee\xf2\xfb',
      'Отступление пехоты',
    ],
    [
      'Japanese',
      '\x95\xe0\x95\xba\x82\xcd\x90\xec\x82\xcc\x8c\xfc\x82\xb1\x82\xa4\x82\xd6\x91\xde\x8bp\x82\xb7\x82\xe9\x82\xcc\x82\xc5\x82\xb7',
      '歩兵は川の向こうへ退却するのです',
    ],
  ])('is guessed, with a warning: %s', async (_, raw, text) => {
    const { rows, warnings } = await read(bytes(raw));
    expect([rows[0], warnings]).toEqual([`1: ${text}`, [expect.stringContaining('not Unicode')]]);
  });

  test('that is too short to tell has the cause named, with a word as it was read', async () => {
    const { rows, warnings } = await read(bytes('\xb3ad'));
    expect(warnings).toEqual([expect.stringMatching(/fit several encodings.*windows-1250/)]);
    expect(warnings[0]).toContain(`giving "${rows[0].slice('1: '.length)}"`);
  });

  test('is read as the user says', async () => {
    const { rows, warnings } = await read(bytes('\xe8'), { encoding: 'windows-1250' });
    expect([rows[0], warnings]).toEqual(['1: č', []]);
    expect(await mistakes(bytes('\xe8'), { encoding: 'utf-8' })).toEqual([
      expect.stringContaining('cannot be read as "utf-8"'),
    ]);
  });
});

describe('limits', () => {
  const lookup = (rows: number, columns: number): string =>
    Array.from({ length: rows + 1 }, (_, row) => (row || 'Roll') + ',a'.repeat(columns)).join('\n');

  test('a table of 1,000 rows by 100 columns is read', async () => {
    expect((await read(`${lookup(1000, 100)}\n${',,,\n'.repeat(100_000)}`)).rows).toHaveLength(
      1000,
    );
  });

  test.each<[string, () => string | Uint8Array, RegExp]>([
    ['rows', () => lookup(1001, 1), /1001 rows. The limit is 1,000/],
    ['columns', () => lookup(2, 101), /101 columns. The limit is 100/],
    [
      'rows of a groups table',
      () => lookup(13, 1).replace('Roll', 'Target').replaceAll(',a', ',Retire'),
      /13 rows.* is 12/,
    ],
    ['rows of a file', () => lookup(50_001, 1), /more than 50,000/],
    ['lines', () => `${'\n'.repeat(2_000_001)}6,Retire`, /more than 2,000,000 lines/],
    ['bytes', () => new Uint8Array(21 * 2 ** 20), /21 MB. The limit for an import is 20 MB/],
    [
      'unpacked bytes',
      () => zipSync({ 'a.xml': new Uint8Array(101 * 2 ** 20) }, { level: 1 }),
      /101 MB.* is 100 MB/,
    ],
  ])('too many %s are refused by name', async (_, make, message) => {
    expect(await mistakes(make())).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ['%PDF-1.7', /PDF/],
    ['\xd0\xcf\x11\xe0\xa1', /old .xls/],
    ['\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00', /not a text file/],
  ])('a file of another kind is named: %#', async (start, message) => {
    expect(await mistakes(Buffer.from(start, 'latin1'))).toEqual([expect.stringMatching(message)]);
  });
});
