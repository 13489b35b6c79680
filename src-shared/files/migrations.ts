import { type Fields, isObject } from '../rules/validate/findings';
import { type Result, ok } from '../util/result';
import { upgradeVersion1 } from './battle/version1';
import type { Kind } from './kinds';

/**
 * One version's change to the format, for each kind of file that it touches. A step is given
 * unchecked fields, perhaps of a draft. `ruleset` also runs, first, on the rules inside other files.
 */
export interface Migration extends Partial<
  Record<Exclude<Kind, 'ruleset'>, (body: Fields) => Result<Fields>>
> {
  ruleset?: (ruleset: Fields) => Fields;
}

/** The first turns version 1 into 2, and so on. A new field with a default needs none. */
const MIGRATIONS: readonly Migration[] = [{ battle: upgradeVersion1 }];

export const VERSION = MIGRATIONS.length + 1;

/** Rules lie under the name `ruleset` wherever they are: in a scenario, a state, an action or an event. */
function withRules(value: unknown, step: (ruleset: Fields) => Fields): unknown {
  if (Array.isArray(value)) return value.map((item: unknown) => withRules(item, step));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => {
      const isRules = key === 'ruleset' && isObject(part) && 'tables' in part;
      return [key, isRules ? step(part) : withRules(part, step)];
    }),
  );
}

function applyMigration(kind: Kind, body: Fields, migration: Migration): Result<Fields> {
  const { ruleset } = migration;
  if (kind === 'ruleset') return ok(ruleset?.(body) ?? body);
  const fields = ruleset ? (withRules(body, ruleset) as Fields) : body;
  return migration[kind]?.(fields) ?? ok(fields);
}

/** Brings a document's fields from its version up to the present one. */
export function migrate(
  kind: Kind,
  body: Fields,
  version: number,
  all = MIGRATIONS,
): Result<Fields> {
  return all
    .slice(version - 1)
    .reduce((done, one) => (done.ok ? applyMigration(kind, done.value, one) : done), ok(body));
}
