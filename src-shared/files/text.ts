// From a file's bytes to its JSON, naming whatever is too large, damaged or no document at all.
import { decodeAs, decodeLegacy, describeGuess, unicodeForm } from '../util/encoding';
import { parseJson, type ParsedJson } from '../util/json';
import { LIMITS, inMegabytes } from '../util/limits';
import { fail, ok, type Failure, type Problem, type Result } from '../util/result';

function sizeInBytes(input: Uint8Array | string): number {
  if (typeof input !== 'string') return input.length;
  let size = input.length;
  for (const [run] of input.matchAll(/\P{ASCII}{1,1000}/gu)) {
    for (const character of run) size += character < '\u0800' ? 1 : 2;
  }
  return size;
}

export function refuseSize(input: Uint8Array | string): Failure | null {
  const size = input.length > LIMITS.fileBytes ? input.length : sizeInBytes(input);
  if (size <= LIMITS.fileBytes) return null;
  const limit = inMegabytes(LIMITS.fileBytes);
  return fail('too-large', `The file is ${inMegabytes(size)}, over the limit of ${limit}.`);
}

interface DecodedDocument {
  text: string;
  warnings: Problem[];
}

function guessAndWarn(bytes: Uint8Array): DecodedDocument {
  const guess = decodeLegacy(bytes);
  const message = `${describeGuess(guess)} If that is wrong, save it as UTF-8 in the editor that made it.`;
  return { text: guess.text, warnings: [{ code: 'encoding', message }] };
}

/** A document's text, from UTF-8 or UTF-16 or, with a warning, from an older encoding. */
function decodeDocument(bytes: Uint8Array): Result<DecodedDocument> {
  const form = unicodeForm(bytes);
  const text = decodeAs(bytes, form);
  if (text !== null) return ok({ text, warnings: [] });
  const lenient = decodeAs(bytes, form, { fatal: false }) ?? '';
  const broken = lenient.indexOf('\ufffd');
  // What is no document at all is left for the caller to name.
  if (!/^\s*[{/]/.test(lenient)) return ok({ text: lenient, warnings: [] });
  const valid = lenient.replace(/[\p{ASCII}\ufffd]+/gu, '').length;
  const invalid = lenient.replace(/[^\ufffd]+/g, '').length;
  if (form === 'utf-8' && bytes[0] !== 0xef && valid < invalid) return ok(guessAndWarn(bytes));
  const place = `line ${lenient.slice(0, broken).split('\n').length}`;
  return fail('damaged', 'The file is damaged here, or mixes two text encodings.', place);
}

/** Drops the marks and no-break spaces that editors add, leaving lines and columns as they were. */
function tidy(text: string): string {
  const end = text.endsWith('\x1a') ? -1 : undefined;
  const bare = text.slice(0, end).replace(/^\ufeff+/, '');
  if (!bare.includes('\u00a0')) return bare;
  return bare.replace(/^[ \t\u00a0]+/gm, (indent) => ' '.repeat(indent.length));
}

const STRANGERS: [RegExp, string][] = [
  [/^PK\p{Cc}/u, 'a zip archive or an office document'],
  [/^%PDF/, 'a PDF'],
  [/^(?:.PNG|GIF8|.{6}JFIF|RIFF)/s, 'a picture'],
  [/^\{\\rtf/, 'rich text; save it as plain text'],
  [/^\s*</, 'a web page or XML'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer in place of the file itself'],
];

export function notOurs(what: string, advice = ''): Failure {
  return fail('wrong-kind', `This is not a Sandtable file: ${what}.${advice}`);
}

/** Names what a text is when it is plainly no document, which helps more than a syntax error. */
function refuseStranger(text: string): Failure | null {
  if (text.trim() === '') return fail('empty', 'The file is empty.');
  if (/^\0+$/.test(text)) return fail('damaged', 'The file is damaged: it holds only zero bytes.');
  const start = text.slice(0, 1000);
  const stranger = STRANGERS.find(([pattern]) => pattern.test(start));
  if (stranger) return notOurs(`it is ${stranger[1]}`);
  if (/^\s*(?:[{[#]|\/[/*])/.test(text) && !start.startsWith('\0', 1)) return null;
  if (/\ufffd|[^\P{Cc}\s]/u.test(start)) return notOurs('it is binary data, not text');
  return notOurs('it is text that does not begin with {');
}

export function readJson(input: Uint8Array | string): Result<ParsedJson & { text: string }> {
  const decoded =
    refuseSize(input) ??
    (typeof input === 'string' ? ok({ text: input, warnings: [] }) : decodeDocument(input));
  if (!decoded.ok) return decoded;
  const text = tidy(decoded.value.text);
  const json = refuseStranger(text) ?? parseJson(text);
  if (!json.ok) return json;
  const { value, warnings } = json.value;
  return ok({ value, text, warnings: [...decoded.value.warnings, ...warnings] });
}
