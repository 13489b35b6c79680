import { analyse } from 'chardet';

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

/** Latin alphabets have their accents singly among plain letters; other scripts come in runs. */
function likelyEncodings(bytes: Uint8Array): string[] {
  const start = Math.max(0, bytes.findIndex((byte) => byte >= 0x80) - 2);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const high = (at: number): boolean => (sample[at] ?? 0) >= 0x80;
  const highBytes = sample.filter((_, at) => high(at)).length;
  const inRuns = sample.filter((_, at) => high(at) && high(at + 1) && high(at + 2)).length;
  if (inRuns < highBytes / 5) {
    // Polish ą, ł, Ł, ś, ź and ż, which as Western signs would never stand beside a letter.
    const western = decodeAs(sample, 'windows-1252') ?? '';
    return /[a-z][¹³¿Ÿ][a-z]|[£¥³][a-zó]|[a-z]œæ/.test(western) ? ['windows-1250'] : [];
  }
  // Shift JIS begins most characters with bytes that other code pages keep for rare signs.
  const rare = sample.filter((byte) => byte > 0x80 && byte < 0xa0).length;
  const japanese = rare > highBytes / 3 ? ['shift_jis'] : [];
  // The English around the foreign words would outvote them.
  const foreign = sample.filter((byte, at) => high(at) || high(at - 1) || byte === 0x20);
  const guesses = analyse(foreign)
    .map(({ name }) => name)
    .filter((name) => !/^(?:UTF|ASCII|ISO-2022|ISO-8859-[129]$|windows-125[024])/i.test(name));
  return [...japanese, ...guesses];
}

/** The best guess at bytes that are not Unicode. Nothing proves it, so the user should be told. */
export function decodeLegacy(bytes: Uint8Array): { text: string; encoding: string } {
  for (const label of likelyEncodings(bytes)) {
    const text = decodeAs(bytes, label);
    if (text !== null) return { text, encoding: new TextDecoder(label).encoding };
  }
  const encoding = 'windows-1252';
  return { text: decodeAs(bytes, encoding, { fatal: false }) ?? '', encoding };
}
