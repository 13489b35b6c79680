import { analyse } from 'chardet';
import { type Problem, type Result, fail, ok } from '../result';
import { quoted } from '../text/words';

export interface Decoded {
  text: string;
  warnings: Problem[];
}

/** Streaming holds back a last character that is cut short, and avoids a slip in Node 20's 1252. */
function decode(bytes: Uint8Array, encoding: string, fatal = false): string | null {
  try {
    return new TextDecoder(encoding, { fatal }).decode(bytes, { stream: true });
  } catch {
    return null;
  }
}

/** A file starts with a mark or a plain character, whose zero byte gives the order away. */
function unicodeForm([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

const QUOTATION_MARK = 0x22;
const SAMPLE_BYTES = 4000;

/** Only the texts that hold letters beyond ASCII, since the English around them would mislead. */
function foreignTexts(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  for (let at = 0; at < bytes.length && sample.length < SAMPLE_BYTES; at++) {
    if ((bytes[at] ?? 0) < 0x80) continue;
    const from = Math.max(bytes.lastIndexOf(QUOTATION_MARK, at) + 1, at - 200);
    const text = bytes.subarray(from, at + 200);
    const length = text.includes(QUOTATION_MARK) ? text.indexOf(QUOTATION_MARK) : text.length;
    sample.push(...text.subarray(0, length), 0x20);
    at = Math.max(at, from + length);
  }
  return Uint8Array.from(sample);
}

function guessEncoding(bytes: Uint8Array): string {
  const sample = foreignTexts(bytes);
  const words = String.fromCharCode(...sample);
  // Polish letters, which in a Western code page would be signs in the middle of a word.
  if (/[a-z][\xb3\xb9\xbf]|[\xa3\xa5\xb3][a-z\xf3]/.test(words)) return 'windows-1250';
  if (!/[\x80-\xff]{4}/.test(words)) return 'windows-1252';
  const guesses = analyse(sample).map(({ name }) => name.toLowerCase());
  const isOtherScript = (name: string): boolean =>
    !/^(?:utf|ascii|iso-8859-[129]$|windows-125[0247])/.test(name) &&
    decode(sample, name, true) !== null;
  return guesses.find(isOtherScript) ?? 'windows-1252';
}

function decodeLegacy(bytes: Uint8Array): Decoded {
  const encoding = guessEncoding(bytes);
  const text = decode(bytes, encoding) ?? '';
  const at = text.search(/\P{ASCII}/u);
  const word = /[^\s"]*\P{ASCII}[^\s"]*/u.exec(text.slice(Math.max(0, at - 30), at + 30))?.[0];
  const message =
    `The file is not in UTF-8, so it was read as ${encoding}, giving ${quoted(word ?? '')}. ` +
    'If that is wrong, save it as UTF-8 in the editor that made it.';
  return { text, warnings: [{ code: 'encoding', message }] };
}

/** A document's text, from UTF-8 or UTF-16 or, with a warning, from an older encoding. */
export function decodeDocument(bytes: Uint8Array): Result<Decoded> {
  const form = unicodeForm(bytes);
  const text = decode(bytes, form, true);
  if (text !== null) return ok({ text, warnings: [] });
  const lenient = decode(bytes, form) ?? '';
  const broken = lenient.indexOf('\ufffd');
  // What is no document at all is left for the caller to name.
  if (!/^\s*[{/]/.test(lenient)) return ok({ text: lenient, warnings: [] });
  const sound = lenient.replace(/[\p{ASCII}\ufffd]+/gu, '').length;
  const unsound = lenient.replace(/[^\ufffd]+/g, '').length;
  if (form === 'utf-8' && bytes[0] !== 0xef && sound < unsound) return ok(decodeLegacy(bytes));
  const place = `line ${lenient.slice(0, broken).split('\n').length}`;
  return fail('damaged', 'The file is damaged here, or mixes two text encodings.', place);
}
