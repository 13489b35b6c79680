import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Battle } from '#shared/battle/history/history';
import { makeDocument, parseDocument } from '#shared/files/document';
import type { Path } from '#shared/rules/validate/findings';
import { type Problem, type Result, unwrap } from '#shared/util/result';
import { ROOT } from '../../scripts/paths.js';

export function frozenText(name: string, version = 1): string {
  return readFileSync(join(ROOT, `test/frozen/v${version}`, `${name}.sandtable`), 'utf8');
}

export function openBattle(text: string): Battle {
  const { document } = unwrap(parseDocument(text));
  if (document.kind !== 'battle') throw new Error(`Expected a battle, not a ${document.kind}`);
  return document.battle;
}

export function saveBattle(battle: Battle): string {
  return unwrap(makeDocument({ kind: 'battle', battle }));
}

export function problemsOf(result: Result<unknown>): Problem[] {
  return result.ok ? [] : result.problems;
}

export function pathOf(dotted: string): Path {
  return dotted.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
}

/** A copy with fields set by dotted path, or deleted by `undefined`. */
export function edited(original: unknown, edits: Record<string, unknown>): unknown {
  type Holder = Record<string | number, unknown>;
  const copy = structuredClone(original) as Holder;
  for (const [dotted, value] of Object.entries(edits)) {
    const path = pathOf(dotted);
    const last = path.pop() ?? '';
    const holder = path.reduce((at, key) => at[key] as Holder, copy);
    if (value === undefined) delete holder[last];
    else holder[last] = value;
  }
  return copy;
}
