import stringify from 'json-stringify-pretty-compact';
import type { Battle } from '../battle/history';
import { type Ruleset, rulesetSchema } from '../model/ruleset';
import { type Scenario, scenarioSchema } from '../model/scenario';
import { type Problem, type Result, fail, ok } from '../result';

export type Document =
  | { kind: 'ruleset'; ruleset: Ruleset }
  | { kind: 'scenario'; scenario: Scenario }
  | { kind: 'battle'; battle: Battle };

export interface ParsedDocument {
  document: Document;
  version: number;
  warnings: Problem[];
}

export function parseDocument(input: Uint8Array | string): Result<ParsedDocument> {
  try {
    const text = typeof input === 'string' ? input : new TextDecoder().decode(input);
    const { kind, version, ...body } = JSON.parse(text) as { kind: string; version: number };
    const document: Document =
      kind === 'ruleset'
        ? { kind, ruleset: rulesetSchema.parse(body) }
        : kind === 'scenario'
          ? { kind, scenario: scenarioSchema.parse(body) }
          : { kind: 'battle', battle: body as Battle };
    return ok({ document, version, warnings: [] });
  } catch (error) {
    return fail('damaged', String(error));
  }
}

export function makeDocument(document: Document): Result<string> {
  const { kind } = document;
  const body =
    kind === 'ruleset'
      ? document.ruleset
      : kind === 'scenario'
        ? document.scenario
        : document.battle;
  return ok(`${stringify({ kind, version: 1, ...body }, { maxLength: 100 })}\n`);
}
