import stringify from 'json-stringify-pretty-compact';
import type { Battle } from '../battle/history/history';
import { explainTypedEffects } from '../edit/rulesetDraft';
import type { Ruleset } from '../rules/schema/ruleset';
import type { Scenario } from '../rules/schema/scenario';
import { checkRuleset } from '../rules/validate/ruleset';
import { checkScenario } from '../rules/validate/scenario';
import { parseJson } from '../util/json';
import { withLines } from '../util/jsonSyntax';
import { LIMITS, inMegabytes } from '../util/limits';
import { type Failure, type Problem, type Result, fail, failAll, ok } from '../util/result';
import { checkBattle } from './battle/checkBattle';
import { decodeDocument } from './decode';
import { type Envelope, openEnvelope, refuseStranger } from './envelope';
import { type Kind, VERSION, migrate } from './migrations';

export type Document =
  | { kind: 'ruleset'; ruleset: Ruleset }
  | { kind: 'scenario'; scenario: Scenario }
  | { kind: 'battle'; battle: Battle };

export interface ParsedDocument {
  document: Document;
  /** As found in the file, before any migration. */
  version: number;
  warnings: Problem[];
}

function sizeInBytes(input: Uint8Array | string): number {
  if (typeof input !== 'string') return input.length;
  let size = input.length;
  for (const [run] of input.matchAll(/\P{ASCII}{1,1000}/gu)) {
    for (const character of run) size += character < '\u0800' ? 1 : 2;
  }
  return size;
}

function refuseSize(input: Uint8Array | string): Failure | null {
  const size = input.length > LIMITS.fileBytes ? input.length : sizeInBytes(input);
  if (size <= LIMITS.fileBytes) return null;
  const limit = inMegabytes(LIMITS.fileBytes);
  return fail('too-large', `The file is ${inMegabytes(size)}, over the limit of ${limit}.`);
}

/** Drops what editors and web pages put around JSON unasked. No column or text is changed. */
function tidy(text: string): string {
  const end = text.endsWith('\x1a') ? -1 : undefined;
  const bare = text.slice(0, end).replace(/^\ufeff+/, '');
  if (!bare.includes('\u00a0')) return bare;
  return bare.replace(/^[ \t\u00a0]+/gm, (indent) => ' '.repeat(indent.length));
}

function checkBody(kind: Kind, body: unknown): Result<Document> {
  if (kind === 'ruleset') {
    const ruleset = checkRuleset(body);
    if (ruleset.ok) return ok({ kind, ruleset: ruleset.value });
    return failAll(explainTypedEffects(body, ruleset.problems));
  }
  if (kind === 'scenario') {
    const scenario = checkScenario(body);
    return scenario.ok ? ok({ kind, scenario: scenario.value }) : scenario;
  }
  if (kind === 'party') {
    return fail('wrong-kind', 'This file is a party. Bring it into a battle that has parties.');
  }
  const battle = checkBattle(body);
  return battle.ok ? ok({ kind, battle: battle.value }) : battle;
}

type ReadFile = Envelope & { text: string; warnings: Problem[] };

/** A file's fields as they were stored, in whatever version that was. */
export function readStored(input: Uint8Array | string): Result<ReadFile> {
  const tooLarge = refuseSize(input);
  if (tooLarge) return tooLarge;
  const decoded =
    typeof input === 'string' ? ok({ text: input, warnings: [] }) : decodeDocument(input);
  if (!decoded.ok) return decoded;
  const text = tidy(decoded.value.text);
  const json = refuseStranger(text) ?? parseJson(text);
  if (!json.ok) return json;
  const envelope = openEnvelope(json.value.value);
  if (!envelope.ok) return envelope;
  const warnings = [...decoded.value.warnings, ...json.value.warnings];
  return ok({ ...envelope.value, text, warnings });
}

/** A file's fields, brought up to the present version but not yet checked. */
export function readEnvelope(input: Uint8Array | string): Result<ReadFile> {
  const read = readStored(input);
  if (!read.ok) return read;
  const { kind, body, version } = read.value;
  const migrated = migrate(kind, body, version);
  return migrated.ok ? ok({ ...read.value, body: migrated.value }) : migrated;
}

/** The one reader of `.sandtable` files for play, the shipped ones included. */
export function parseDocument(input: Uint8Array | string): Result<ParsedDocument> {
  const read = readEnvelope(input);
  if (!read.ok) return read;
  const { kind, version, body, text, warnings } = read.value;
  const document = checkBody(kind, body);
  if (!document.ok) return failAll(withLines(text, document.problems));
  return ok({ document: document.value, version, warnings });
}

function bodyOf(document: Document): object {
  if (document.kind === 'ruleset') return document.ruleset;
  if (document.kind === 'scenario') return document.scenario;
  const { cursor, opening, log } = document.battle;
  return { cursor, opening, log };
}

/** Nobody edits a battle by hand, so each field and each log entry of one takes a single line. */
function battleText(fields: object): string {
  const lines = Object.entries(fields).map(([key, value]: [string, unknown]) => {
    const items = Array.isArray(value) && value.map((item) => JSON.stringify(item)).join(',\n');
    return `"${key}": ${items === false ? JSON.stringify(value) : `[\n${items}\n]`}`;
  });
  return `{\n${lines.join(',\n')}\n}`;
}

export function makeFileText(kind: Kind, body: object): string {
  const fields = { kind, version: VERSION, ...body };
  return `${kind === 'battle' ? battleText(fields) : stringify(fields, { maxLength: 100 })}\n`;
}

/** The text of a file. It is read back first, so nothing is written that could not be opened. */
export function makeDocument(document: Document): Result<string> {
  const text = makeFileText(document.kind, bodyOf(document));
  const readBack = refuseSize(text) ?? checkBody(document.kind, copyOf(bodyOf(document)));
  return readBack.ok ? ok(text) : readBack;
}

/** As a reader would meet it: with no `undefined`, and `null` for a number that JSON lacks. */
function copyOf(body: object): unknown {
  return JSON.parse(JSON.stringify(body));
}
