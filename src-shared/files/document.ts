import stringify from 'json-stringify-pretty-compact';
import type { Fields } from '../rules/validate/findings';
import { checkWhole } from '../rules/validate/shape';
import { withLines } from '../util/json';
import { type Problem, type Result, failAll, ok } from '../util/result';
import { type Envelope, openEnvelope, withEnvelope } from './envelope';
import {
  DRAFTED,
  type Document,
  type DraftKind,
  FORMATS,
  KINDS,
  type Kind,
  type ValueOf,
  type WorkOf,
  isDraftKind,
  valueOf,
} from './kinds';
import { migrate } from './migrations';
import { refuseSize } from './text';

interface Parsed {
  /** As found in the file, before any migration. */
  version: number;
  warnings: Problem[];
}

export interface ParsedDocument<K extends Kind = Kind> extends Parsed {
  document: Document<K>;
}

export type ParsedDraft<K extends DraftKind = DraftKind> = {
  [One in K]: Parsed & { kind: One; draft: WorkOf<One> };
}[K];

function readFile<K extends Kind>(
  input: Uint8Array | string,
  wanted: readonly K[],
): Result<Envelope<K>> {
  const file = openEnvelope(input, wanted);
  if (!file.ok) return file;
  const fields = migrate(file.value.kind, file.value.fields, file.value.version);
  return fields.ok ? ok({ ...file.value, fields: fields.value }) : fields;
}

function documentIn<K extends Kind>(file: Envelope<K>): Result<ParsedDocument<K>> {
  const { kind, version, fields, text, warnings } = file;
  const checked = FORMATS[kind].check(fields);
  if (!checked.ok) return failAll(withLines(text, checked.problems));
  return ok({ document: { kind, [kind]: checked.value } as Document<K>, version, warnings });
}

function draftIn<K extends DraftKind>(file: Envelope<K>): Result<ParsedDraft<K>> {
  const { kind, version, fields, text, warnings } = file;
  const draft = checkWhole(DRAFTED[kind].draftSchema, fields);
  if (!draft.ok) return failAll(withLines(text, draft.problems));
  return ok({ kind, draft: draft.value, version, warnings });
}

/** A valid document: of any kind, unless only some are `wanted`. */
export function parseDocument<K extends Kind = Kind>(
  input: Uint8Array | string,
  wanted = KINDS as readonly Kind[] as readonly K[],
): Result<ParsedDocument<K>> {
  const file = readFile(input, wanted);
  return file.ok ? documentIn(file.value) : file;
}

/** For an editor, which takes a file of its kind whether it is valid or not. */
export function parseDraft<K extends DraftKind>(
  input: Uint8Array | string,
  kind: K,
): Result<ParsedDraft<K>> {
  const file = readFile(input, [kind]);
  return file.ok ? draftIn(file.value) : file;
}

/** A valid document or, failing that, a draft: what cannot be played yet can still be worked on. */
export function parseDocumentOrDraft(
  input: Uint8Array | string,
): Result<ParsedDocument | ParsedDraft> {
  const file = readFile(input, KINDS);
  if (!file.ok) return file;
  const { kind } = file.value;
  const document = documentIn(file.value);
  if (document.ok || !isDraftKind(kind)) return document;
  const draft = draftIn({ ...file.value, kind });
  return draft.ok ? draft : document;
}

/** Joined once, since a battle's text may run to many megabytes. */
function compactText(fields: Fields): string {
  const pieces = Object.entries(fields).flatMap(([key, value], place) => {
    const start = `${place === 0 ? '{' : ','}\n"${key}": `;
    if (!Array.isArray(value)) return [start, JSON.stringify(value)];
    const items = value.flatMap((item, at) => [at === 0 ? '\n' : ',\n', JSON.stringify(item)]);
    return [`${start}[`, ...items, '\n]'];
  });
  return [...pieces, '\n}\n'].join('');
}

/** The text of a file. It is read back first, so nothing is written that could not be opened. */
function makeText<K extends Kind>(
  kind: K,
  value: ValueOf<K> | WorkOf<K>,
  check: (fields: Fields) => Result<unknown>,
): Result<string> {
  const all = withEnvelope(kind, value);
  const text = FORMATS[kind].compact ? compactText(all) : `${stringify(all, { maxLength: 100 })}\n`;
  const tooLarge = refuseSize(text);
  if (tooLarge) return tooLarge;
  const fields = JSON.parse(text) as Fields;
  delete fields.kind;
  delete fields.version;
  delete fields.pictures;
  const readBack = check(fields);
  return readBack.ok ? ok(text) : readBack;
}

export function makeDocument<K extends Kind>(document: Document<K>): Result<string> {
  const { kind } = document;
  return makeText<K>(kind, valueOf(document), (fields) => FORMATS[kind].check(fields));
}

export function makeDraft<K extends DraftKind>(kind: K, draft: WorkOf<K>): Result<string> {
  return makeText(kind, draft, (fields) => checkWhole(DRAFTED[kind].draftSchema, fields));
}
