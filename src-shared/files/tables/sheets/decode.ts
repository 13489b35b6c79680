import { type Result, fail, ok } from '../../../result';
import { quoted } from '../../../text/words';

export interface Decoded {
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

const SAMPLE_BYTES = 65_536;

function decodeAs(bytes: Uint8Array, label: string): Decoded | null {
  try {
    const decoder = new TextDecoder(label, { fatal: true });
    // Streaming avoids a short cut in Node 20 that gets €, Š and ’ wrong in windows-1252.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    return { text, encoding: decoder.encoding, guessed: false };
  } catch {
    return null;
  }
}

/** UTF-16 shows in its byte-order mark, or else in the zero bytes of its digits and separators. */
function wideEncoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 1000);
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (Math.abs(zeros(1) - zeros(0)) <= sample.length / 5) return null;
  return zeros(1) > zeros(0) ? 'utf-16le' : 'utf-16be';
}

/** Latin alphabets have their accents singly among plain letters; other scripts come in runs. */
async function likelyEncodings(bytes: Uint8Array): Promise<string[]> {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const high = (at: number): boolean => (sample[at] ?? 0) >= 0x80;
  const highBytes = sample.filter((_, at) => high(at)).length;
  const inRuns = sample.filter((_, at) => high(at) && high(at + 1) && high(at + 2)).length;
  if (inRuns < highBytes / 5) {
    // Polish ą, ł, Ł, ś, ź and ż, which as Western signs would never stand beside a letter.
    const western = decodeAs(sample, 'windows-1252')?.text ?? '';
    return /[a-z][¹³¿Ÿ][a-z]|£[a-z]|[a-z]œæ/.test(western) ? ['windows-1250'] : [];
  }
  // Shift JIS begins most characters with bytes that other code pages keep for rare signs.
  const rare = sample.filter((byte) => byte > 0x80 && byte < 0xa0).length;
  const japanese = rare > highBytes / 3 ? ['shift_jis'] : [];
  const { analyse } = await import('chardet');
  // The English around the foreign words would outvote them.
  const foreign = sample.filter((byte, at) => high(at) || high(at - 1) || byte === 0x20);
  const guesses = analyse(foreign)
    .map(({ name }) => name)
    .filter((name) => !/^(?:UTF|ASCII|ISO-2022|ISO-8859-[129]$|windows-125[024])/i.test(name));
  return [...japanese, ...guesses];
}

export async function decodeText(bytes: Uint8Array, encoding?: string): Promise<Result<Decoded>> {
  const certain = decodeAs(bytes, encoding ?? wideEncoding(bytes) ?? 'utf-8');
  if (certain) return ok(certain);
  if (encoding !== undefined) {
    const advice = 'Name another encoding, such as utf-8, windows-1252 or windows-1250.';
    return fail('encoding', `The file cannot be read as ${quoted(encoding)}. ${advice}`);
  }
  for (const label of [...(await likelyEncodings(bytes)), 'windows-1252']) {
    const decoded = decodeAs(bytes, label);
    if (decoded) return ok({ ...decoded, guessed: true });
  }
  return fail('encoding', 'The file is not text in any known encoding.');
}
