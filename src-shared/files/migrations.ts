import { isObject } from '../model/checkDraft';

type Fields = Record<string, unknown>;
type Step = (fields: Fields) => Fields;

/**
 * One version's change to the format. It is given unchecked fields, and must pass over what it does
 * not recognise. A ruleset inside a scenario or a state goes through `ruleset` first.
 */
export interface Migration {
  ruleset: Step;
  scenario: Step;
  state: Step;
  party?: Step;
  /** Must carry the entry's patches and events over too, or old games could not be undone. */
  logEntry: Step;
}

/** The first turns version 1 into 2, and so on. A new field with a default needs none. */
export const MIGRATIONS: readonly Migration[] = [];

export const VERSION = MIGRATIONS.length + 1;

export const KINDS = ['ruleset', 'scenario', 'battle', 'party'] as const;
export type Kind = (typeof KINDS)[number];

function within(fields: Fields, key: string, step: Step): Fields {
  const part = fields[key];
  return isObject(part) ? { ...fields, [key]: step(part) } : fields;
}

function eachEntry(log: unknown, { logEntry }: Migration): unknown {
  if (!Array.isArray(log)) return log;
  return log.map((entry: unknown) => (isObject(entry) ? logEntry(entry) : entry));
}

function applyMigration(kind: Kind, body: Fields, migration: Migration): Fields {
  switch (kind) {
    case 'ruleset':
      return migration.ruleset(body);
    case 'scenario':
      return migration.scenario(within(body, 'ruleset', migration.ruleset));
    case 'party':
      return migration.party?.(body) ?? body;
    case 'battle':
      return {
        ...within(body, 'state', (state) =>
          migration.state(within(state, 'ruleset', migration.ruleset)),
        ),
        log: eachEntry(body.log, migration),
      };
  }
}

/** Brings a document's fields from its version up to the present one. */
export function migrate(kind: Kind, body: Fields, version: number, all = MIGRATIONS): Fields {
  return all.slice(version - 1).reduce((fields, one) => applyMigration(kind, fields, one), body);
}

/** For the entries in an autosave's records, which are kept apart from their battle. */
export function migrateLog(log: unknown, version: number, all = MIGRATIONS): unknown {
  return all.slice(version - 1).reduce(eachEntry, log);
}
