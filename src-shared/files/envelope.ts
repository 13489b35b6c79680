// Every file begins with its kind and its version, which say how to read the rest.
import { type Fields, isObject } from '../rules/validate/findings';
import { describeValue } from '../rules/validate/shape';
import { didYouMean } from '../util/nearest';
import { type Failure, type Problem, type Result, fail, ok } from '../util/result';
import { listed } from '../util/words';
import { FORMATS, KINDS, type Kind, type ValueOf, type WorkOf } from './kinds';
import { VERSION } from './migrations';
import { takePictures, withPictures } from './pictures';
import { notOurs, readJson } from './text';

/** A file that has been parsed, but whose fields have not been checked. */
export interface Envelope<K extends Kind = Kind> {
  kind: K;
  /** As found in the file, before any migration. */
  version: number;
  fields: Fields;
  /** For finding the line of a problem. */
  text: string;
  warnings: Problem[];
}

function wrongKind(found: Kind, [wanted]: readonly Kind[]): Failure {
  const { advice } = FORMATS[found];
  const rest = advice ? `. ${advice}` : `, and a ${wanted} is needed here.`;
  return fail('wrong-kind', `This file is a ${found}${rest}`);
}

function unknownKind(kind: unknown): Failure {
  const cause = `its kind is ${describeValue(kind)}, not ${listed(KINDS.map(describeValue), 'or')}`;
  return notOurs(cause, typeof kind === 'string' ? didYouMean(kind, KINDS) : '');
}

/** A file of a kind that is not `wanted` is refused, with the name of the first that is. */
export function openEnvelope<K extends Kind>(
  input: Uint8Array | string,
  wanted: readonly K[],
): Result<Envelope<K>> {
  const json = readJson(input);
  if (!json.ok) return json;
  const { value, text, warnings } = json.value;
  if (!isObject(value) || !('kind' in value)) return notOurs('it is JSON with no "kind" field');
  const { kind: named, version, ...fields } = value;
  const isWhole = typeof version === 'number' && Number.isInteger(version);
  // The version goes first: a newer file may be of a kind, or a shape, that we do not know.
  if (isWhole && version > VERSION) {
    const message =
      `This file is in format version ${version}, from a newer Sandtable. ` +
      `This one reads up to version ${VERSION}: update it to open the file.`;
    return fail('newer-version', message);
  }
  const known = KINDS.find((one) => one === named);
  if (!known) return unknownKind(named);
  if (!isWhole || version < 1) {
    const found = version === undefined ? 'It is missing' : `It is ${describeValue(version)}`;
    const message = `${found}, and should be a whole number such as ${VERSION}.`;
    return fail('bad-version', message, 'version');
  }
  const kind = wanted.find((one) => one === known);
  if (!kind) return wrongKind(known, wanted);
  return ok({
    kind,
    version,
    fields,
    text,
    warnings: [...warnings, ...takePictures(fields, text)],
  });
}

/** All that a file holds of a document or a draft. */
export function withEnvelope<K extends Kind>(kind: K, value: ValueOf<K> | WorkOf<K>): Fields {
  const fields = FORMATS[kind].written?.(value as ValueOf<K>) ?? (value as object);
  return withPictures({ kind, version: VERSION, ...fields });
}
