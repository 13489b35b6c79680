import { decodeAs, decodeLegacy, unicodeForm } from '../util/encoding';
import { type Problem, type Result, fail, ok } from '../util/result';
import { quoted } from '../util/words';

export interface DecodedDocument {
  text: string;
  warnings: Problem[];
}

function guessAndWarn(bytes: Uint8Array): DecodedDocument {
  const { text, encoding } = decodeLegacy(bytes);
  const at = text.search(/\P{ASCII}/u);
  const word = /[^\s"]*\P{ASCII}[^\s"]*/u.exec(text.slice(Math.max(0, at - 30), at + 30))?.[0];
  const message =
    `The file is not in UTF-8, so it was read as ${encoding}, giving ${quoted(word ?? '')}. ` +
    'If that is wrong, save it as UTF-8 in the editor that made it.';
  return { text, warnings: [{ code: 'encoding', message }] };
}

/** A document's text, from UTF-8 or UTF-16 or, with a warning, from an older encoding. */
export function decodeDocument(bytes: Uint8Array): Result<DecodedDocument> {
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
