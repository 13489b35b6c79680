import { unzip } from '#shared/import/sheets/archive';
import { cellsOfHtml } from '#shared/import/sheets/html';
import { readWorkbook } from '#shared/import/sheets/read';
import { parseXml } from '#shared/import/sheets/xml';
import { unwrap } from '#shared/util/result';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { mistakes, read } from './read';

const zipOf = (files: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

describe('a table in HTML', () => {
  const ROWS =
    '<tr><th>d6</th><th>Result</th></tr><tr><td>1&ndash;3</td><td>Wet &amp; cold</td></tr><tr><td>4-6</td><td>Dry</td></tr>';
  const PAGE = `<h2>Weather</h2><table>${ROWS}</table>`;

  test.each([
    ['a fragment', PAGE],
    [
      'a whole page',
      `<!DOCTYPE html><title>Club</title><style>td{}</style><nav><p>Home</p></nav>${PAGE}<script>"<table>"</script>`,
    ],
    ['XHTML', `<?xml version="1.0"?>\n<html xmlns="x"><body>${PAGE}</body></html>`],
    ['a caption', `<p>Club rules</p><table><caption>Weather</caption>${ROWS}</table>`],
    [
      'capitals, and tags left open',
      PAGE.replace(/<\/t[dhr]>/g, '').replaceAll('<td>', '<TD><FONT size=2>'),
    ],
    [
      'a table that lays out the page',
      `<table><tr><td><a href=x>Home</a></td><td>${PAGE}</td></tr></table>`,
    ],
    [
      'a wiki’s marks',
      PAGE.replace('Weather', '$&<span class="mw-editsection">[edit]</span>').replace(
        'Dry',
        '<span style="display:none">0</span>$&<sup class="reference">[1]</sup>',
      ),
    ],
    ['a footnote on a roll', PAGE.replace('4-6', '$&<sup>1</sup>')],
    ['pictures of dice', PAGE.replace('4-6', '<img alt="4">-<img alt="6">')],
    [
      'a word processor’s paragraphs',
      `<html xmlns:o="o"><!--[if gte mso 9]><xml><o:x>1</o:x></xml><![endif]--><body><!--StartFragment--><p class=MsoNormal><b>Weather<o:p></o:p></b></p><p>&nbsp;</p><table>${ROWS.replace(/(<t[dh]>)(.*?)</g, '$1\n <p class=MsoNormal><span\nlang=EN>$2<o:p></o:p></span></p>\n<').replace('& ', '&\n ')}</table>`,
    ],
    [
      'an online document’s wrapper',
      `<meta charset='utf-8'><b id="guid"><p><span>Weather</span></p><div><table><colgroup><col></colgroup><tbody>${ROWS}</tbody></table></div></b>`,
    ],
    ['Markdown around it', `## Weather\n\n<table>\n${ROWS}\n</table>`],
  ])('reads with %s', async (_, source) => {
    const { table, rows, warnings } = await read(source);
    expect([table, rows, warnings]).toMatchObject([
      { name: 'Weather', dice: 'd6' },
      ['1–3: Wet & cold', '4–6: Dry'],
      [],
    ]);
  });

  const SPANNED = `<table><tr><th colspan=4>Clash<tr><th rowspan=2 colspan=2>Die<th colspan=2>Odds<tr><th>1:1<th>2:1
    <tr><th rowspan=0>Die roll<td>1<td colspan=2>AR<tr><td>2<td rowspan=2>EX<td>DR<tr><td>3<td>DE<br>Pursue</table>`;

  test('has its spans read as a person would', async () => {
    expect(await read(`${SPANNED}<p>DR = Retreat</p>`)).toMatchObject({
      table: { name: 'Clash', columns: ['1:1', '2:1'], legend: [{ code: 'DR' }] },
      rows: ['1: AR | AR', '2: EX | DR', '3: EX | DE\nPursue'],
    });
    const [sheet] = unwrap(await readWorkbook(SPANNED)).sheets;
    expect(sheet.merges).toContainEqual({ top: 5, bottom: 6, left: 2, right: 2 });
  });

  test('is one of several, each under its heading', async () => {
    expect(await mistakes(PAGE + PAGE.replace('Weather', 'Wind'))).toEqual([
      expect.stringContaining('"Weather" and "Wind"'),
    ]);
  });

  test('is pasted into a grid with its empty cells', () => {
    const copied = '<table><tr><td>1<td colspan=2><p>a<p>b<tr><td><td><td></table>';
    expect(unwrap(cellsOfHtml(copied))).toEqual([
      ['1', 'a\nb', 'a\nb'],
      ['', '', ''],
    ]);
  });

  test('is read in the encoding that its page names', async () => {
    const page = `<meta content="text/html; charset=windows-1250">${PAGE.replace('Dry', '\xb3ad')}`;
    const { rows, warnings } = await read(Buffer.from(page, 'latin1'));
    expect([rows[1], warnings]).toEqual(['4–6: ład', []]);
  });

  test('is not looked for in a cell of other text', async () => {
    expect((await read('d6,Result\n1-6,<table><td>x')).rows).toEqual(['1–6: <table><td>x']);
  });

  test.each([
    ['no table', '<html><p>Rules</p>', /no table in it/],
    ['deep nesting', `<html>${'<div>'.repeat(100_000)}`, /256 deep/],
    [
      'vast spans',
      `<table>${`<tr>${'<td colspan=1000>a'.repeat(20)}`.repeat(600)}`,
      /limit of 10,000,000/,
    ],
  ])('is refused for %s', async (_, source, message) => {
    expect(await mistakes(source)).toEqual([expect.stringMatching(message)]);
  });
});

describe("Foundry's markup", () => {
  const table = (result: object): object => ({ name: 'Road', results: [result] });
  const ID = 'k3Jd9sLq0PzXv1Ab';

  test.each([
    ['[[/r 1d4]]{1d4 goblins} attack', '1d4 goblins attack'],
    ['[[1d4]] and [[/gmroll 2d6+1 # Wolves]]', '1d4 and 2d6+1'],
    ['[[/r 1d6[fire]]] damage', '1d6 fire damage'],
    ['[[/damage 2d6 type=cold]], [[/save dex 12]]', '2d6 cold, save dex 12'],
    ['@Check[type:reflex|dc:20] or @Damage[(1d6+2)[acid]]', 'reflex dc 20 or (1d6+2) acid'],
    ['<p>Falls &amp;Reference[prone]</p>', 'Falls prone'],
    [`@UUID[Actor.${ID}]{<b>Hussars</b>}`, 'Hussars'],
    ['@Actor[Old Bear] or @Compendium[world.foes.Bog Hag]', 'Old Bear or Bog Hag'],
    ['Write to a@b [sic] if 2 < 3', 'Write to a@b [sic] if 2 < 3'],
  ])('%s is read as its words', async (text, words) => {
    expect(await read(JSON.stringify(table({ text })))).toMatchObject({
      rows: [`1: ${words}`],
      warnings: [],
    });
  });

  test.each([
    [{ text: `Meet @UUID[Compendium.world.foes.Actor.${ID}].` }, 'Meet (linked actor).'],
    [
      { text: `@UUID[JournalEntry.${ID}.JournalEntryPage.${ID}#top]` },
      '(linked journal entry page)',
    ],
    [{ description: `@Embed[Item.${ID} inline]` }, '(linked item)'],
    [{ text: `@Compendium[world.foes.${ID}]` }, '(linked entry)'],
    [{ documentUuid: `Scene.${ID}` }, '(linked scene)'],
  ])('a link with no label is named by its kind, with a warning: %#', async (result, words) => {
    expect(await read(JSON.stringify(table(result)))).toMatchObject({
      rows: [`1: ${words}`],
      warnings: [expect.stringMatching(/^result 1: A link has no label/)],
    });
  });

  test('a link to a table in the same file takes its name', async () => {
    const file = [
      table({ text: `Roll on @UUID[RollTable.${ID}]` }),
      { ...table({ text: 'a' }), name: 'Ford', _id: ID },
    ];
    expect((await read(JSON.stringify(file), { name: 'Road' })).rows).toEqual(['1: Roll on Ford']);
  });
});

test.each<[string | Uint8Array, RegExp]>([
  [
    zipOf({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' }),
    /\.ods\)\. Save it as \.xlsx/,
  ],
  [zipOf({ mimetype: 'application/vnd.oasis.opendocument.text' }), /\.odt\)\. Copy the table/],
  [zipOf({ 'word/document.xml': '' }), /Word document.*web page/],
  [zipOf({ 'xl/workbook.bin': '' }), /\.xlsb\)\. Save/],
  [zipOf({ 'Index/Document.iwa': '' }), /Numbers.*Export it as Excel/],
  [zipOf({ 'Host.ros': '' }), /roster.*army list/],
  [zipOf({ 'Host.cat': '' }), /game data.*export that as \.ros/],
  [zipOf({ 'buildFile.xml': '' }), /Vassal/],
  [Buffer.from('{\\rtf1'), /RTF\)\. Copy/],
  [Buffer.from([0x1f, 0x8b, 8]), /gzip.*Unpack/],
  ['<?xml version="1.0"?>\n<catalogue id="a">', /game data/],
  ['<?xml version="1.0"?><?mso-application progid="Excel.Sheet"?><Workbook >', /Excel 2003.*Save/],
  ['<?xml version="1.0"?><root/>', /XML of a kind.*Export/],
  ['{| class="wikitable"\n! d6 !! Result\n|-\n| 1 || a\n|}', /wiki markup.*paste/],
  ['\\begin{tabular}{ll}\n1 & a', /LaTeX/],
  ['{"roster": {"forces": []}}', /New Recruit.*\.ros/],
  ['{"list": {"units": [{"armyId": "a"}]}}', /Army Forge.*as text/],
  ['{"name": "Orc", "prototypeToken": {}}', /Foundry VTT document.*Export Data/],
])('a format that is not read is named, with what to do: %#', async (source, message) => {
  expect(await mistakes(source)).toEqual([expect.stringMatching(message)]);
});

describe('XML', () => {
  test('is read with its prefixes dropped and its references decoded', () => {
    expect(
      unwrap(parseXml('<x:a x:b="&lt;&#x1F3B2;"><c>1 &amp; <![CDATA[&amp;]]></c></x:a>')),
    ).toMatchObject({
      name: 'a',
      attributes: { b: '<🎲' },
      children: [{ name: 'c', text: '1 & &amp;' }],
    });
  });

  test('is the same when it is long enough to be read in pieces', () => {
    const { children } = unwrap(
      parseXml(strToU8(`<a>${'<b c="1>0">żółw</b>'.repeat(10_000)}</a>`)),
    );
    expect(new Set(children.map(({ attributes, text }) => attributes.c + text))).toEqual(
      new Set(['1>0żółw']),
    );
    expect(children).toHaveLength(10_000);
  });

  test.each([
    ['<!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><a>&d;</a>', 'entities'],
    ['<a>'.repeat(300), 'limit'],
    [`<a>${'<b/>'.repeat(250_000)}</a>`, 'limit'],
    ['<a><b></a>', 'damaged'],
    ['<a><b/>', 'damaged'],
  ])('is refused: %#', (xml, code) => {
    expect(parseXml(xml)).toMatchObject({ problems: [{ code }] });
  });
});

describe('an archive', () => {
  test('of too many files is refused', () => {
    const files = Object.fromEntries(
      Array.from({ length: 10_001 }, (_, at) => [at, new Uint8Array()]),
    );
    expect(unzip(zipSync(files, { level: 0 }), () => true)).toMatchObject({
      problems: [{ code: 'limit' }],
    });
  });

  test('unpacks no more than its index owns up to', () => {
    const bytes = Buffer.from(zipOf({ a: 'x'.repeat(100_000) }));
    bytes.writeUInt32LE(10, bytes.indexOf('PK\x01\x02') + 24);
    expect(unwrap(unzip(bytes, () => true)).files.a).toHaveLength(10);
  });
});
