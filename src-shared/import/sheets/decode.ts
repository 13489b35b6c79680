import { decodeAs, decodeLegacy, unicodeForm } from '../../util/encoding';
import { type Result, fail, ok } from '../../util/result';
import { quoted } from '../../util/words';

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
