import { decodeAs, decodeLegacy, unicodeForm } from '../../util/encoding';
import { fail, ok, type Failure, type Result } from '../../util/result';
import { quoted } from '../../util/words';
import { IMPORT_LIMITS, tooBig, type Workbook } from './sheet';

export interface DecodedText {
  text: string;
  encoding: string;
  /** Nothing in the bytes proves the encoding, so the user should look at the letters. */
  guessed: boolean;
}

/** For a menu. Any name that `TextDecoder` knows is accepted. */
export const ENCODINGS = [
  { id: 'utf-8', name: 'Unicode (UTF-8)' },
  { id: 'utf-16le', name: 'Unicode (UTF-16)' },
  { id: 'windows-1252', name: 'Western European' },
  { id: 'macintosh', name: 'Western European (Mac)' },
  { id: 'windows-1250', name: 'Central European' },
  { id: 'windows-1251', name: 'Cyrillic' },
  { id: 'windows-1253', name: 'Greek' },
  { id: 'windows-1254', name: 'Turkish' },
  { id: 'shift_jis', name: 'Japanese' },
  { id: 'gb18030', name: 'Chinese (simplified)' },
  { id: 'big5', name: 'Chinese (traditional)' },
  { id: 'euc-kr', name: 'Korean' },
] as const;

/** An accented last letter in an older encoding looks like half a UTF-8 character. */
function endsMidCharacter(bytes: Uint8Array, label: string): boolean {
  const decoder = new TextDecoder(label);
  decoder.decode(bytes, { stream: true });
  return decoder.decode() !== '';
}

export function decodeText(bytes: Uint8Array, encoding?: string): Result<DecodedText> {
  const label = encoding ?? unicodeForm(bytes);
  const text = decodeAs(bytes, label);
  if (text !== null && !endsMidCharacter(bytes, label)) {
    return ok({ text, encoding: new TextDecoder(label).encoding, guessed: false });
  }
  if (encoding === undefined) return ok({ ...decodeLegacy(bytes), guessed: true });
  const advice = 'Name another encoding, such as utf-8, windows-1252 or windows-1250.';
  return fail('encoding', `The file cannot be read as ${quoted(encoding)}. ${advice}`);
}

/** What the user may correct about how a file becomes cells. */
export interface SourceOptions {
  /** Names a table that has no title. The format is judged by the content alone. */
  fileName?: string | undefined;
  encoding?: string | undefined;
  /** One of `SEPARATORS`. */
  separator?: string | undefined;
}

type Cells = Omit<Workbook, 'name' | 'warnings'>;

/** The line of dashes under the header of a Markdown table. */
const MARKDOWN_RULE = /^(?=[^\n|]*\|)(?=[^\n]*[-–—])(?:[^\S\n]|[>|:+–—-])+$/m;

const QUOTED_CELL = /(?:^|[,;\t])"[^"]*(?:""[^"]*)*"(?=[,;\t]|$)/gm;

const SIGNATURES: [start: string, cause: string][] = [
  ['\xd0\xcf\x11\xe0', 'This is an old .xls workbook, or one with a password.'],
  ['%PDF', 'This is a PDF.'],
  ['{\\rtf', 'This is a word processor document.'],
  ['\x89PNG', 'This is a picture.'],
  ['\xff\xd8\xff', 'This is a picture.'],
];

function notATable(cause: string): Failure {
  return fail('not-a-table', `${cause} Paste the table, or save it as .xlsx or CSV.`);
}

function startsWith(bytes: Uint8Array, start: string): boolean {
  return start.split('').every((char, at) => bytes[at] === char.charCodeAt(0));
}

function tooManyRows(): Failure {
  return fail('limit', 'It has more than 50,000 filled rows, which is the limit for an import.');
}

async function readText(source: string, separator?: string): Promise<Result<Cells>> {
  const text = source
    .replace(/^\ufeff/, '')
    .replace(/\r\r?\n|\r/g, '\n')
    .trimEnd()
    .replace(/^(?:```|~~~).*$/gm, '');
  if (text.trim() === '') return fail('empty', 'It is empty.');
  const opening = text.slice(0, 2000);
  // eslint-disable-next-line no-control-regex -- these are what tell binary data from text
  if (opening.replace(/[^\0-\x08\x0e-\x1a]/g, '').length > 4 + opening.length / 25) {
    return notATable('This is not a text file.');
  }
  const filled = /^[\t ,;]*[^\s,;]/gm;
  for (let rows = 0; filled.test(text); rows++) {
    if (rows === IMPORT_LIMITS.filledRows) return tooManyRows();
  }
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  if (lines > IMPORT_LIMITS.lines) {
    return fail('limit', 'It has more than 2,000,000 lines, which is the limit for an import.');
  }
  if (/^\s*(?:\/\/.*\s*)*(?:\[\s*)?\{/.test(opening)) {
    const { readFoundry } = await import('./foundry');
    const sheets = readFoundry(text.replace(/\u00a0/g, ' '));
    return sheets.ok ? ok({ format: 'foundry', sheets: sheets.value }) : sheets;
  }
  if (separator === undefined && MARKDOWN_RULE.test(text.replace(QUOTED_CELL, ''))) {
    const { readMarkdown } = await import('./markdown');
    return ok({ format: 'markdown', sheets: [{ name: '', rows: readMarkdown(text) }] });
  }
  const { readDelimited } = await import('./delimited');
  const read = readDelimited(text, separator);
  if (!read.ok) return read;
  const sheets = [{ name: '', rows: read.value.rows }];
  return ok({ format: 'delimited', separator: read.value.separator, sheets });
}

/** The first stage of any import: a file's bytes, or pasted text, as sheets of cells. */
export async function readWorkbook(
  source: Uint8Array | string,
  options: SourceOptions = {},
): Promise<Result<Workbook>> {
  if (source.length > IMPORT_LIMITS.bytes)
    return tooBig('It is', source.length, IMPORT_LIMITS.bytes);
  const name = (options.fileName ?? '').replace(/^.*[\\/]|\.\w+$/g, '');
  if (typeof source === 'string') {
    const cells = await readText(source.toWellFormed(), options.separator);
    return cells.ok ? ok({ ...cells.value, name, warnings: [] }) : cells;
  }
  if (startsWith(source, 'PK\x03\x04')) {
    const archive = (await import('./archive')).unzip(source, (path) =>
      /\.(?:xml|rels)$/.test(path),
    );
    if (!archive.ok) return archive;
    if (!archive.value.files['xl/workbook.xml']) return notATable('This is not an Excel workbook.');
    const sheets = (await import('./xlsx')).readXlsx(archive.value);
    return sheets.ok ? ok({ format: 'xlsx', name, sheets: sheets.value, warnings: [] }) : sheets;
  }
  const foreign = SIGNATURES.find(([start]) => startsWith(source, start));
  if (foreign) return notATable(foreign[1]);

  const decoded = decodeText(source, options.encoding);
  if (!decoded.ok) return decoded;
  const { text, encoding, guessed } = decoded.value;
  const read = await readWorkbook(text, options);
  if (!read.ok) return read;
  const message = `The file is not Unicode, so it was read as ${encoding}. If letters look wrong, name its encoding.`;
  return ok({ ...read.value, encoding, warnings: guessed ? [{ code: 'encoding', message }] : [] });
}
