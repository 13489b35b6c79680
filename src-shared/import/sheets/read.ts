import { decodeAs, decodeLegacy, describeGuess, unicodeForm } from '../../util/encoding';
import { fail, ok, type Problem, type Result } from '../../util/result';
import { quoted } from '../../util/words';
import { refuseArchive, refuseBytes, refuseText } from './formats';
import { IMPORT_LIMITS, pastLimit, tooBig, unlessRefused, type Workbook } from './sheet';

interface DecodedText {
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

function decodeText(bytes: Uint8Array, encoding?: string): Result<DecodedText> {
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

export type Cells = Omit<Workbook, 'name' | 'warnings'> & { warnings?: Problem[] };

/** The forms that only one kind of import reads. */
export interface OwnForms {
  /** The name of such a file in an archive. */
  zipped: RegExp;
  /** Its cells, or else the text that is to be read as usual. */
  read(text: string, separator?: string): Promise<Result<Cells> | string>;
}

type Options = SourceOptions & { own?: OwnForms };

/** The line of dashes under the header of a Markdown table. */
const MARKDOWN_RULE = /^(?=[^\n|]*\|)(?=[^\n]*[-–—])(?:[^\S\n]|[>|:+–—-])+$/m;

const QUOTED_CELL = /(?:^|[,;\t])"[^"]*(?:""[^"]*)*"(?=[,;\t]|$)/gm;

/** How a web page begins, and how a table in one does, as against a cell that mentions a tag. */
const PAGE = /^\s*(?:<[?!][^<>]*>\s*)*<(?:!doctype html|html|head|meta|body)\b/i;
const HTML_TABLE = /^[^\S\n]*(?:<\w.*)?<table\b/im;

const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

async function readArchive(bytes: Uint8Array, options: Options): Promise<Result<Cells>> {
  const isOwn = (path: string): boolean => options.own?.zipped.test(path) ?? false;
  const { unzip } = await import('./archive');
  const archive = unzip(
    bytes,
    (path) => /^(?:xl\/.*\.(?:xml|rels)|mimetype)$/.test(path) || isOwn(path),
  );
  if (!archive.ok) return archive;
  const { names, files } = archive.value;
  if (files['xl/workbook.xml']) {
    const { readXlsx } = await import('./xlsx');
    return unlessRefused(() => ok({ format: 'xlsx', sheets: readXlsx(archive.value) }));
  }
  const [own, another] = names.filter(isOwn).map((name) => files[name]);
  if (another) return fail('several', 'It holds several rosters. Unzip it, and import each.');
  if (own) return readEncoded(own, options);
  return refuseArchive(names, new TextDecoder().decode(files.mimetype?.subarray(0, 100)));
}

function refuseLength(text: string): Result<never> | null {
  const filled = /^[\t ,;]*[^\s,;]/gm;
  for (let rows = 0; filled.test(text); rows++) {
    if (rows === IMPORT_LIMITS.filledRows) return fail('limit', pastLimit('filledRows'));
  }
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines > IMPORT_LIMITS.lines ? fail('limit', pastLimit('lines')) : null;
}

async function readText(source: string, { separator, own }: Options): Promise<Result<Cells>> {
  const tidy = source
    .replace(/^\ufeff/, '')
    .replace(/\r\r?\n|\r/g, '\n')
    .trimEnd()
    .replace(/^(?:```|~~~).*$/gm, '');
  if (tidy.trim() === '') return fail('empty', 'It is empty.');
  const text = (await own?.read(tidy, separator)) ?? tidy;
  if (typeof text !== 'string') return text;
  const opening = text.slice(0, 2000);
  // eslint-disable-next-line no-control-regex -- these are what tell binary data from text
  if (opening.replace(/[^\0-\x08\x0e-\x1a]/g, '').length > 4 + opening.length / 25) {
    return fail(
      'not-a-table',
      'This is not a text file. Paste the table, or save it as .xlsx or CSV.',
    );
  }
  if (/^\s*(?:\/\/.*\s*)*(?:\[\s*)?\{(?!\|)/.test(opening)) {
    const { readFoundry } = await import('./foundry');
    return refuseLength(text) ?? unlessRefused(() => readFoundry(text.replace(/\u00a0/g, ' ')));
  }
  const isPage = PAGE.test(opening);
  const refusal = isPage
    ? null
    : (refuseText(opening.replace(QUOTED_CELL, '')) ?? refuseLength(text));
  if (refusal) return refusal;
  const unquoted = separator === undefined && !isPage ? text.replace(QUOTED_CELL, '') : '';
  if (MARKDOWN_RULE.test(unquoted)) {
    const { readMarkdown } = await import('./markdown');
    return ok({ format: 'markdown', sheets: [{ name: '', rows: readMarkdown(text) }] });
  }
  if (isPage || HTML_TABLE.test(unquoted)) {
    const { readHtml } = await import('./html');
    return unlessRefused(() => ok({ format: 'html', sheets: [readHtml(text)] }));
  }
  return (await import('./delimited')).readDelimited(text, separator);
}

/** A word processor saves a page in an older encoding, and names it there. Unicode outranks that. */
function charsetOf(bytes: Uint8Array): string | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 2000));
  const named = /<meta[^<>]*charset=["']?([\w-]+)/i.exec(opening)?.[1];
  if (!named || /^utf/i.test(named) || decodeAs(bytes, 'utf-8') !== null) return undefined;
  return decodeAs(bytes, named) === null ? undefined : named;
}

async function readEncoded(bytes: Uint8Array, options: Options): Promise<Result<Cells>> {
  const decoded = refuseBytes(bytes) ?? decodeText(bytes, options.encoding ?? charsetOf(bytes));
  if (!decoded.ok) return decoded;
  const { text, encoding, guessed } = decoded.value;
  const read = await readText(text, options);
  if (!read.ok) return read;
  const advice =
    'If that is wrong, name its encoding, such as windows-1250, windows-1251 or shift_jis.';
  const guess = guessed
    ? [{ code: 'encoding', message: `${describeGuess(decoded.value)} ${advice}` }]
    : [];
  return ok({ ...read.value, encoding, warnings: [...guess, ...(read.value.warnings ?? [])] });
}

/** The first stage of any import: a file's bytes, or pasted text, as sheets of cells. */
export async function readWorkbook(
  source: Uint8Array | string,
  options: Options = {},
): Promise<Result<Workbook>> {
  if (source.length > IMPORT_LIMITS.bytes)
    return tooBig('It is', source.length, IMPORT_LIMITS.bytes);
  const name = (options.fileName ?? '').replace(/^.*[\\/]|\.\w+$/g, '');
  const cells = await (typeof source === 'string'
    ? readText(source.toWellFormed(), options)
    : (isZip(source) ? readArchive : readEncoded)(source, options));
  return cells.ok ? ok({ warnings: [], ...cells.value, name }) : cells;
}
