import { shippedTables } from '#shared/files/shipped';
import { EXPORT_FORMATS, exportTable } from '#shared/import/export/table';
import type { SheetTable } from '#shared/import/tables/kinds';
import { parseEffects } from '#shared/rules/effectWords';
import { unwrap } from '#shared/util/result';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { RULES, groupsTable, lookupTable } from '../combat/tables';
import { sweepSize } from '../support/sweep';
import { read, sample } from './read';

const FORMULAS = ['=1+1', '+SUM(A1)', '-/E', '@cmd', "'=quoted", 'a;=1', '="2-5"', '-'];
const FORMULA_TABLE = lookupTable([[-2, -1, ...FORMULAS]], {
  name: '=NAME()',
  columns: FORMULAS,
  legend: [{ code: '=', attacker: [], defender: [] }],
  notes: '=HYPERLINK("x")\n+1 in cover',
});

const TABLES: [string, SheetTable][] = [
  ...shippedTables()
    .filter((table) => table.mechanic !== 'oneRoll')
    .map((table): [string, SheetTable] => [table.id, table]),
  [
    'a cumulative table with notes',
    {
      ...groupsTable({ 30: 'Exchange', 9: 'Retreat 2 + Shaken + 1 SP', 1: '-' }, true),
      name: 'Łanowa | 1815',
      notes: 'Roll 2d6, "then" pursue.\n\n12,Retire\n| a | b |\n|---|---|\nD = Disordered',
    },
  ],
  [
    'a table with a legend',
    lookupTable(
      [
        [null, 0, 'D1/2R', 'EX'],
        [1, 4, '', '1'],
        [5, null, 'DR', '-'],
      ],
      {
        dice: '1d6+1',
        columns: ['1:2', 'Notes'],
        legend: [
          {
            code: 'DR',
            attacker: [{ kind: 'loss', sp: 1 }],
            defender: [{ kind: 'retreat', squares: 2 }],
          },
          { code: '1', attacker: [], defender: [], shot: 'onTarget' },
        ],
        notes: 'EX = Exchange',
      },
    ),
  ],
  [
    'lone numbers with gaps',
    lookupTable(
      [
        [2, 2, 'a'],
        [5, 5, 'b'],
        [9, 9, 'c'],
      ],
      { dice: '2d6' },
    ),
  ],
  [
    'a table of effects with no dice',
    lookupTable(
      [
        [6, null, '1 SP'],
        [2, null, 'Retire'],
      ],
      { dice: '', name: 'Roll 2d6' },
    ),
  ],
  [
    'notes like a legend',
    lookupTable(
      [
        [1, 3, 'AE'],
        [4, 6, 'DE'],
      ],
      { legend: [], notes: 'AE = Retire. DE = Eliminated.' },
    ),
  ],
  ['text like formulas', FORMULA_TABLE],
  ...['2d6', ''].map((dice): [string, SheetTable] => [
    `a cumulative look-up table on ${dice || 'no dice'}`,
    lookupTable(
      [
        [null, 5, 'Disordered'],
        [6, null, '1 SP or Retire'],
      ],
      { dice, cumulative: true },
    ),
  ]),
];

const words = fc
  .array(
    fc.constantFrom(
      ...' \n\t,;|"\'*_`\\<>&#=+-[]{}~:.é漢a1'.split(''),
      'Roll',
      'Target',
      'Notes:',
      'Code',
      'd6',
      '<br>',
      '&amp;',
      '---',
    ),
    { maxLength: 5 },
  )
  .map((pieces) => pieces.join('').trim());
const label = words.map((text) => text.replace(/\s+/g, ' ')).filter((text) => text !== '');

describe.each(EXPORT_FORMATS)('as %s', (format) => {
  const andBack = async (table: SheetTable): Promise<SheetTable> =>
    (await read(exportTable(table, format, RULES))).table;

  test('choices, dice, counters and further rolls import back equal', async () => {
    const names = {
      ...RULES,
      counters: [{ id: 'ammo', name: 'Ammunition' }],
      procedures: [{ id: 'break', name: 'Break test' }],
    };
    const words = [
      '1 SP with Disordered or Retire 2 + d3+1 SP',
      'Ammunition −1 + Roll on Break test',
      'Regain 2 SP + Remove Disordered + Advance + Fight again',
    ];
    const rows = words.map((text, at) => ({
      target: 18 - 6 * at,
      effects: unwrap(parseEffects(text, names)),
    }));
    const legend = rows.map(({ target, effects }) => ({
      code: `X${target}`,
      attacker: effects,
      defender: effects,
    }));
    const coded = lookupTable([[1, 6, 'X6', 'X12', 'X18']], { columns: ['A', 'B', 'C'], legend });
    for (const table of [{ ...groupsTable({}), rows }, coded]) {
      expect((await read(exportTable(table, format, names), { names })).table).toEqual(table);
    }
  });

  test.each(TABLES)('%s imports back equal', async (_, table) => {
    expect(await andBack(table)).toEqual(table);
  });

  test.each(['nerve.md', 'odds-columns.csv', 'foundry-roll-table.json'])(
    '%s imports back equal',
    async (name) => {
      const { table } = await read(sample(name));
      expect(await andBack(table)).toEqual(table);
    },
  );

  test('any text imports back equal', async () => {
    const cells = fc.tuple(label, words);
    const property = fc.asyncProperty(
      label,
      words,
      fc.tuple(label, label),
      cells,
      cells,
      async (name, notes, columns, first, second) => {
        const table = lookupTable(
          [
            [1, 3, ...first],
            [4, 6, ...second],
          ],
          { name, notes, columns },
        );
        expect(await andBack(table)).toEqual(table);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: sweepSize(50) });
  });
});

test.each([',', ';'])(
  'no cell of a CSV file starts a formula when it is split at "%s"',
  async (delimiter) => {
    const text = strFromU8(exportTable(FORMULA_TABLE, 'csv', RULES));
    const cells = Papa.parse<string[]>(text, { delimiter }).data.flat();
    expect(text).toContain('SUM(A1)');
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  },
);

test('every cell of a workbook is text', async () => {
  const files = unzipSync(exportTable(FORMULA_TABLE, 'xlsx', RULES));
  const cells = strFromU8(files['xl/worksheets/sheet1.xml'] ?? new Uint8Array()).match(/<c .*?>/g);
  expect(new Set(cells?.map((cell) => /t="(\w+)"/.exec(cell)?.[1]))).toEqual(
    new Set(['inlineStr']),
  );
});

describe('a workbook has nothing that Excel refuses:', () => {
  const partsOf = (table: SheetTable): string =>
    Object.values(unzipSync(exportTable(table, 'xlsx', RULES)))
      .map((part) => strFromU8(part))
      .join('');

  test.each([
    ['History', 'History table'],
    [" 'HISTORY' ", 'HISTORY table'],
    ['Fire: [a]/b\\c?*', 'Fire abc'],
    ['?', 'Table'],
    ['a'.repeat(30) + '𠀀', 'a'.repeat(30)],
  ])('the name %s', (name, sheet) => {
    expect(partsOf(lookupTable([[1, 6, 'a']], { name }))).toContain(`<sheet name="${sheet}"`);
  });

  test.each([
    ['one character too long', 'a'.repeat(32_768)],
    ['of long words', 'Über 🎲 _x0041_ <b> & '.repeat(5000).trim()],
    ['of many lines', 'a\n'.repeat(600).trim()],
  ])('a text %s goes on elsewhere, and imports back whole', async (_, text) => {
    const table = lookupTable([[1, 6, text]], { name: 'Continued texts', notes: `${text}!` });
    const cells = [...partsOf(table).matchAll(/<t [^>]*>([^<]*)/g)].map(([, cell]) =>
      cell.replace(/&#\d+;/g, '&'),
    );
    expect(Math.max(...cells.map(({ length }) => length))).toBeLessThanOrEqual(32_767);
    expect(Math.max(...cells.map((cell) => cell.split('\n').length))).toBeLessThanOrEqual(254);
    expect((await read(exportTable(table, 'xlsx', RULES))).table).toEqual(table);
  });
});
