import { describe, expect, test } from 'vitest';
import { MELEE_ROWS, mistakes, read, sample } from './read';

const CSV = sample('melee.csv').toString();
const BODY = CSV.replace('Target,Result\n', '');
const eachLine = (change: (line: string) => string): string => CSV.replace(/.+/g, change);

describe('a groups table reads the same with', () => {
  test.each<[string, string | Uint8Array]>([
    ['semicolons', CSV.replaceAll(',', ';')],
    ['tabs', CSV.replaceAll(',', '\t')],
    ['pipes', CSV.replaceAll(',', ' | ')],
    ['columns lined up with spaces', CSV.replaceAll(',', '    ')],
    ['single spaces, as from a PDF', CSV.replaceAll(',', ' ')],
    ['a line that names the separator', `sep=;\n${CSV.replaceAll(',', ';')}`],
    ['Windows line ends', CSV.replaceAll('\n', '\r\n')],
    ['old Mac line ends', CSV.replaceAll('\n', '\r')],
    ['mixed line ends', CSV.replace('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
    ['UTF-16 with no mark, big end first', Buffer.from(CSV, 'utf16le').swap16()],
    ['capitals', CSV.toUpperCase()],
    ['no-break spaces', CSV.replaceAll(' ', '\u00a0')],
    ['every cell quoted after a space', eachLine((line) => `"${line.replace(',', '", "')}"`)],
    ['empty rows and columns', eachLine((line) => `,${line.replace(',', ',,')},\n,,,,`)],
    ['the columns reversed', eachLine((line) => line.split(',').reverse().join())],
    ['no header', BODY],
    ['a header in another language', `Ziel,Ergebnis\n${BODY}`],
    ['a header of Roll', `Roll,Effect\n${BODY}`],
    ['a title, a subtitle and details', `# Exported: 2023-09-19\nClub rules\nVersion,2\n\n${CSV}`],
    ['a title that looks like a header', `Melee target\n${CSV}`],
    ['a row of units', `Target,Result\n(pips),\n${BODY}`],
    ['a code fence', `\`\`\`csv\n${CSV}\`\`\``],
    [
      'notes straight below',
      `${CSV}Cavalry may pursue, if it wishes\n* 2 SP at most\n1. Not in woods`,
    ],
    ['details above', `Version,2\nYear,1815\n\n${CSV}`],
    ['modifiers below', `${CSV}\nModifiers\n+1,Charging\n-1,Disordered foot`],
    ['a table of modifiers below', `${CSV}\nWhen,Add\nCharging,+1\nFlank,+2`],
    ['a note that begins with a number', `${CSV}2 SP is the most lost in a turn`],
    [
      'losses in a column of numbers',
      'Target,SP,Effect\n24,2\n18,1,Retire\n12,1,-\n6,0,Disordered',
    ],
    ['a label between rows', CSV.replace('12,', 'Minor results\n12,')],
    ['the header repeated after a page', CSV.replace('12,', 'Target,Result\n12,')],
    ['decimal points', CSV.replace(/^\d+/gm, '$&.0')],
    ['decimal commas', CSV.replace(/^(\d+),/gm, '$1,00;').replace('Target,', 'Target;')],
    ['exponents', CSV.replace('24', '2.4E+01')],
    ['full-width digits', CSV.replace('24', '２４')],
    ['a plus on every target', CSV.replace(/^\d+/gm, '$&+')],
    [
      'ranges',
      'Target,Result\n0-5,-\n6–11,Disorder\n12 to 17,1 hit\n18—23,"-1 SP, retires"\n≥24,Lose two SP',
    ],
    ['upper ends', 'Up to,Result\n5,None\n11,Disordered\n17,1 SP\n23,1 SP & Retire\n99,2 SP'],
    [
      'effects in two columns',
      'Target,Effect 1,Effect 2\n24,2 SP\n18,1 SP,Retire\n12,1 SP\n6,,Disordered',
    ],
    ['the targets across the top', 'Target,6,12,18,24\nResult,Disordered,1 SP,1 SP + Retire,2 SP'],
    [
      'Markdown emphasis',
      `| **Target** | Result |\n|-|-|\n${BODY.replace(/(.+),(.+)/g, '| `$1` | *$2* |')}`,
    ],
  ])('%s', async (_, source) => {
    const { rows, warnings } = await read(source, { mechanic: 'groups' });
    expect([rows, warnings]).toEqual([MELEE_ROWS, []]);
  });
});

describe('the user is warned of', () => {
  test.each([
    ['a comma that spills a cell', CSV.replace(' + ', ', '), /^row 3, column 2: .*more cells/],
    ['a column left out', eachLine((line) => `${line},Remarks`), /column 3: The column "Remarks"/],
    [
      'a remark on a row of its own',
      'Target,Result,Notes\n' +
        BODY.replace('12,', ',,Big\n6,Disordered,Small\n12,').replace(/6,Disordered\n$/, ''),
      /"Notes" was left out/,
    ],
    ['a row set apart with no target', `${CSV}\nthree,Retire`, /^row 7, column 1: "three" is not/],
  ])('%s', async (_, source, warning) => {
    expect(await read(source)).toMatchObject({
      rows: MELEE_ROWS,
      warnings: [expect.stringMatching(warning)],
    });
  });
});

describe('a mistake is never passed over:', () => {
  test.each([
    ['a word in the first target', CSV.replace('24', 'about 24'), /^row 2, column 1: "about 24"/],
    ['the same under a strange header', `Ziel,Ergebnis\nca. ${BODY}`, /^row 2, column 1: "ca. 24"/],
    ['the same with no header', `x${BODY}`, /^row 1, column 1: "x24"/],
    ['a word for a middle target', CSV.replace('18', 'eighteen'), /^row 3, column 1: "eighteen"/],
    ['a word for the last target', CSV.replace('6,', 'six,'), /^row 5, column 1: "six"/],
    ['words for a target', CSV.replace('18', 'see page two'), /^row 3, column 1: "see page two"/],
    ['stars around the last target', CSV.replace('6,', '**6**,'), /^row 5, column 1: "\*\*6/],
    ['a missing target', CSV.replace('18', ''), /^row 3, column 1: The target is missing/],
    ['a missing separator', CSV.replace('12,', '12 '), /^row 4, column 1: "12 1 SP Loss"/],
    ['a fraction', CSV.replace('12', '12.5'), /^row 4, column 1: "12.5"/],
    ['a negative target', CSV.replace('6,', '-6,'), /^row 5, column 1: A target is from 1/],
    [
      'a bare number for an effect',
      CSV.replace('2 SP Loss', '2'),
      /^row 2, column 2: .*Did you mean 2 SP\?/,
    ],
    ['symbols, quoted as typed', CSV.replace('2 SP Loss', '5 ㎡ at 9 ℃'), /effect "5 ㎡ at 9 ℃"/],
    ['an open quotation', CSV.replace('18,', '18,"'), /^row 3: .*quotation mark/],
    ['no results', 'Target\n24\n18', /no column of results/],
    ['no rows', 'Target,Result\n', /No table was found/],
    ['nothing at all', ' \n', /empty/],
  ])('%s', async (_, source, message) => {
    expect(await mistakes(source)).toEqual([expect.stringMatching(message)]);
  });
});

describe('several tables', () => {
  const RANGED = 'Target,Result\n20,1 SP\n10,Retreat\n';

  test.each([
    ['under titles', `Melee\n${CSV}Ranged\n${RANGED}`],
    ['under titles, with notes between', `Melee\n${CSV}\nNo saves.\n\nRanged\n\n${RANGED}`],
    [
      'side by side',
      'Melee,,,Ranged\nTarget,Result,,Target,Result\n24,2 SP,,20,1 SP\n18,1 SP + Retire,,10,Retreat\n12,1 SP\n6,Disordered',
    ],
  ])('are told apart %s', async (_, source) => {
    expect((await read(source, { name: 'Melee' })).rows).toEqual(MELEE_ROWS);
    expect((await read(source, { name: 'Ranged' })).rows).toEqual(['20: 1 SP', '10: Retreat']);
  });

  test('with no titles are numbered', async () => {
    expect(await mistakes(`${CSV}\n${RANGED}`)).toEqual([
      expect.stringContaining('"Table" and "Table 2"'),
    ]);
  });

  test('that share their targets are picked by column', async () => {
    const source = 'Target,Melee,Ranged\n12,1 SP,Disordered\n6,Disordered,Retire';
    expect((await read(source)).warnings).toEqual([
      expect.stringContaining('"Ranged" was left out'),
    ]);
    expect((await read(source, { column: 'ranged' })).rows).toEqual([
      '12: Disordered',
      '6: Retire',
    ]);
  });
});

test("an author's own markers are effects", async () => {
  expect((await read('Target,Result\n8,shaken and pinned')).rows).toEqual(['8: Shaken + Pinned']);
});

test('lines below the table are its notes', async () => {
  const { table } = await read(`${CSV}\nCavalry may pursue, if it wishes.\nCumulative,yes`);
  expect(table).toMatchObject({ notes: 'Cavalry may pursue, if it wishes.', cumulative: true });
});
