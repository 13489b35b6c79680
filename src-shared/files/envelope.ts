import { isObject } from '../rules/validate/findings';
import { describeValue } from '../rules/validate/shape';
import { didYouMean } from '../util/nearest';
import { type Failure, type Result, fail, ok } from '../util/result';
import { KINDS, type Kind, VERSION } from './migrations';

export interface Envelope {
  kind: Kind;
  version: number;
  body: Record<string, unknown>;
}

const STRANGERS: [RegExp, string][] = [
  [/^PK\p{Cc}/u, 'a zip archive or an office document'],
  [/^%PDF/, 'a PDF'],
  [/^(?:.PNG|GIF8|.{6}JFIF|RIFF)/s, 'a picture'],
  [/^\{\\rtf/, 'rich text; save it as plain text'],
  [/^\s*</, 'a web page or XML'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer in place of the file itself'],
];

function notOurs(what: string): Failure {
  return fail('wrong-kind', `This is not a Sandtable file: ${what}.`);
}

/** Names what a text is when it is plainly no document, which helps more than a syntax error. */
export function refuseStranger(text: string): Failure | null {
  if (text.trim() === '') return fail('empty', 'The file is empty.');
  if (/^\0+$/.test(text)) return fail('damaged', 'The file is damaged: it holds only zero bytes.');
  const start = text.slice(0, 1000);
  const stranger = STRANGERS.find(([pattern]) => pattern.test(start));
  if (stranger) return notOurs(`it is ${stranger[1]}`);
  if (/^\s*(?:[{[#]|\/[/*])/.test(text) && !start.startsWith('\0', 1)) return null;
  if (/\ufffd|[^\P{Cc}\s]/u.test(start)) return notOurs('it is binary data, not text');
  return notOurs('it is text that does not begin with {');
}

export function wrongKind(found: Kind, wanted: Kind): Failure {
  return fail('wrong-kind', `This file is a ${found}, and a ${wanted} is needed here.`);
}

/** The version is read first: a newer file may be of a kind, or a shape, that we do not know. */
export function openEnvelope(json: unknown): Result<Envelope> {
  if (!isObject(json) || !('kind' in json)) return notOurs('it is JSON with no "kind" field');
  const { kind, version, ...body } = json;
  if (typeof version === 'number' && Number.isInteger(version) && version > VERSION) {
    const message =
      `This file is in format version ${version}, from a newer Sandtable. ` +
      `This one reads up to version ${VERSION}: update it to open the file.`;
    return fail('newer-version', message);
  }
  const known = KINDS.find((one) => one === kind);
  if (!known) {
    const cause = `its kind is ${describeValue(kind)}, not "ruleset", "scenario", "battle" or "party"`;
    const advice = typeof kind === 'string' ? didYouMean(kind, KINDS) : '';
    return fail('wrong-kind', `This is not a Sandtable file: ${cause}.${advice}`);
  }
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    const found = version === undefined ? 'It is missing' : `It is ${describeValue(version)}`;
    return fail(
      'bad-version',
      `${found}, and should be a whole number such as ${VERSION}.`,
      'version',
    );
  }
  return ok({ kind: known, version, body });
}
