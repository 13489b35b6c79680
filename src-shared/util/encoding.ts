import { analyse } from 'chardet';
import { quoted } from './words';

const SAMPLE_BYTES = 65_536;

/** `null` when the bytes are not in that encoding. A last character that is cut short is left out. */
export function decodeAs(
  bytes: Uint8Array,
  encoding: string,
  { fatal = true } = {},
): string | null {
  try {
    // Streaming also avoids a short cut in Node 20 that gets €, Š and ’ wrong in windows-1252.
    return new TextDecoder(encoding, { fatal }).decode(bytes, { stream: true });
  } catch {
    return null;
  }
}

/** UTF-16 shows in its byte-order mark, or else in the zero bytes of its digits and separators. */
export function unicodeForm(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 1000);
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (Math.abs(zeros(1) - zeros(0)) <= sample.length / 5) return 'utf-8';
  return zeros(1) > zeros(0) ? 'utf-16le' : 'utf-16be';
}

/** The best guess at bytes that are not Unicode. Nothing proves it, so the user should be told. */
export function decodeLegacy(bytes: Uint8Array): { text: string; encoding: string } {
  const guesses = analyse(bytes.subarray(0, SAMPLE_BYTES));
  const best = guesses.find(({ name }) => decodeAs(bytes, name) !== null);
  const { encoding } = new TextDecoder(best?.name ?? 'windows-1252');
  return { text: decodeAs(bytes, encoding, { fatal: false }) ?? '', encoding };
}

/** Says that a guess was made and why, with the first word that depends on it. */
export function describeGuess({ text, encoding }: { text: string; encoding: string }): string {
  const at = text.search(/\P{ASCII}/u);
  const near = text.slice(Math.max(0, at - 30), at + 30);
  const word = /[^\s",;|<>]*\P{ASCII}[^\s",;|<>]*/u.exec(near)?.[0] ?? '';
  return (
    'The file is not Unicode, and its bytes may fit several encodings, the more so if it is short. ' +
    `It was read as ${encoding}, giving ${quoted(word)}.`
  );
}
