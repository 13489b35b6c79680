import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeDocument, parseDocument } from '#shared/files/document';
import { LIMITS } from '#shared/util/limits';
import { describeProblem, unwrap } from '#shared/util/result';
import { frozenText, problemsOf } from '../support/documents';
import { scenarioNamed } from '../support/shipped';

const TEXT = frozenText('scenario');
const ASCII = TEXT.replaceAll('’', "'");
const read = (input: Uint8Array | string) => unwrap(parseDocument(input));
const refusal = (input: Uint8Array | string): string =>
  problemsOf(parseDocument(input)).map(describeProblem).join('\n');
const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');

describe('a file as people save or type it', () => {
  test.each<[string, Uint8Array | string]>([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16, little-endian', utf16(`\ufeff${TEXT}`)],
    ['UTF-16, big-endian', utf16(`\ufeff${TEXT}`).swap16()],
    ['UTF-16 with no mark', utf16(TEXT)],
    ['Windows line ends', TEXT.replaceAll('\n', '\r\n')],
    ['trailing commas', TEXT.replace(/\n(\s*[\]}])/g, ',\n$1')],
    ['no-break spaces for an indent', TEXT.replaceAll('\n  ', '\n\u00a0 ')],
    ['lower-case squares', TEXT.replace(/"[A-H]\d"/g, (square) => square.toLowerCase())],
  ])('reads the same in %s', (_form, input) => {
    expect(read(input)).toEqual(read(TEXT));
  });

  test('reads with comments, and warns once that they will not be kept', () => {
    const { document, warnings } = read(`// Mine\n${TEXT.replace('"name"', '/* x */ "name"')}`);
    expect(document).toEqual(read(TEXT).document);
    expect(warnings).toMatchObject([{ code: 'comments', place: 'line 1, column 1' }]);
  });

  const inOldCodePage = (name: string) =>
    read(Buffer.from(ASCII.replace('"First clash"', `"${name}"`), 'latin1'));

  test('reads from an old code page, with a warning', () => {
    expect(inOldCodePage('G\xe9n\xe9ral d\x92arm\xe9e')).toMatchObject({
      document: { scenario: { name: 'Général d’armée' } },
      warnings: [{ code: 'encoding' }],
    });
  });

  test.each([
    ['Polish', 'U\xb3ani ksi\xeacia'],
    ['Russian', '\xcf\xe5\xf0\xe5\xef\xf0\xe0\xe2\xe0 \xf7\xe5\xf0\xe5\xe7'],
  ])('shows how a word was read, since two in %s are too few to guess from', (_, name) => {
    const { document, warnings } = inOldCodePage(name);
    const [word] = document.scenario.name.split(' ');
    expect(warnings[0].message).toContain(`giving "${word}". If that is wrong, save it as UTF-8`);
  });
});

test('a file of a kind that is not wanted is refused, and a party is told where to go', () => {
  const refusal = (name: string) => problemsOf(parseDocument(frozenText(name), ['scenario']));
  expect([...refusal('battle'), ...refusal('party')]).toEqual([
    { code: 'wrong-kind', message: 'This file is a battle, and a scenario is needed here.' },
    {
      code: 'wrong-kind',
      message: 'This file is a party. Bring it into a battle that has parties.',
    },
  ]);
});

describe('a file that cannot be opened', () => {
  const marked = Buffer.from(`\ufeff${TEXT}`);

  test.each<[string, Uint8Array | string, RegExp]>([
    ['empty', new Uint8Array(), /is empty/],
    ['zeroed by a crash', new Uint8Array(500), /only zero bytes/],
    ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1'), /it is a picture/],
    ['a spreadsheet', Buffer.from('PK\x03\x04\x14\0\xff', 'latin1'), /zip archive/],
    ['other binary data', Uint8Array.of(1, 2, 200, 3, 255), /binary data/],
    ['a CSV table', 'Target,Effect\n6,Retire', /does not begin with \{/],
    ['other JSON', '{ "name": "x" }', /no "kind" field/],
    ['of an unknown kind', TEXT.replace('"scenario"', '"senario"'), /Did you mean scenario/],
    ['without a version', TEXT.replace('"version": 1,', ''), /^version: It is missing/],
    [
      'newer, whatever its kind',
      '{ "kind": "campaign", "version": 99 }',
      /version 99, from a newer/,
    ],
    ['damaged UTF-8', marked.with(60, 0xff), /^line 4: The file is damaged/],
    ['too large', new Uint8Array(LIMITS.fileBytes + 1), /101 MB, over the limit of 100 MB/],
    ['nested too deeply', `{ "a": ${'['.repeat(100_000)}`, /limit is 64 levels/],
  ])('says that it is %s', (_cause, input, message) => {
    expect(refusal(input)).toMatch(message);
  });

  test.each([
    ['"version": 1,', '"version": 1', /^line 4, column 3: A comma is missing/],
    ['"version": 1,', 'version: 1,', /^line 3, column 3: .*double quotation marks/],
    ['"scenario"', '“scenario”', /^line 2, column 11: Use straight double/],
    ['"scenario"', '"scenario', /^line 2, column 11: .*no closing quotation mark/],
    [
      '"version": 1,',
      '"version": 1, "kind": "battle",',
      /^line 3, column 17: "kind" is given twice/,
    ],
    ['"version": 1,', '"version": 1, "author": "Me",', /^line 3, author: There is no field/],
    ['"version": 1,', '"version": 1, "__proto__": {},', /^line 3, column 17: There is no field/],
    ['"first-clash"', '7', /^line 4, id: This should be text/],
  ])('with %s turned into %s, names the line', (valid, slip, message) => {
    expect(refusal(TEXT.replace(valid, slip))).toMatch(message);
  });

  test('wherever it is cut short, says so', () => {
    const bytes = Buffer.from(TEXT.trimEnd());
    const inLetter = bytes.indexOf('’') + 1;
    const cuts = fc.sample(fc.integer({ min: 1, max: bytes.length - 1 }), {
      seed: 1,
      numRuns: 300,
    });
    for (const cut of [inLetter, ...cuts]) {
      expect(problemsOf(parseDocument(bytes.subarray(0, cut))), `at ${cut}`).toMatchObject([
        { code: 'truncated' },
      ]);
    }
  });
});

describe('writing', () => {
  test('gives indented text that opens as the same document', () => {
    const scenario = { ...scenarioNamed('mirror'), name: 'Łódź "1914" \\ 戦い 🎲' };
    const text = unwrap(makeDocument({ kind: 'scenario', scenario }));
    expect(text).toMatch(/^\{\n {2}"kind": "scenario",\n {2}"version": \d+,\n/);
    expect(read(Buffer.from(text)).document).toEqual({ kind: 'scenario', scenario });
  });

  test('refuses what could not be opened again', () => {
    const scenario = { ...scenarioNamed('mirror'), turnLimit: NaN };
    expect(problemsOf(makeDocument({ kind: 'scenario', scenario }))).toMatchObject([
      { path: ['turnLimit'] },
    ]);
  });
});
