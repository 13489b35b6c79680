import type { CombatRules } from '#shared/combat/mechanic';
import { type Table, mechanicOf, tableSchema } from '#shared/combat/mechanics';
import type { RulesetDraft, TableDraft } from '#shared/edit/rulesetDraft';
import { rulesetSchema } from '#shared/rules/schema/ruleset';
import { checkTable } from '#shared/rules/validate/ruleset';

/** A table that can be rolled on, whatever else is wrong with its ruleset. */
export interface StudySubject {
  table: Table;
  rules: CombatRules;
}

export interface Study {
  now: StudySubject;
  /** `null` unless the table has been changed in a way that could change its odds. */
  before: StudySubject | null;
}

export function validTable(draft: TableDraft | undefined): Table | null {
  const table = tableSchema.safeParse(draft).data;
  return table && [...checkTable(table)].length === 0 ? table : null;
}

function subjectOf(draft: RulesetDraft, tableDraft: TableDraft | undefined): StudySubject | null {
  const table = validTable(tableDraft);
  const die = rulesetSchema.shape.die.safeParse(draft.die).data;
  if (!table || !die || mechanicOf(table).table.refuseDie(die)) return null;
  return { table, rules: { die, markers: draft.markers } };
}

function essence({ table, rules }: StudySubject): string {
  return JSON.stringify([{ ...table, name: '', notes: '' }, rules.die]);
}

export function studyOf(draft: RulesetDraft, baseline: RulesetDraft, index: number): Study | null {
  const now = subjectOf(draft, draft.tables[index]);
  if (!now) return null;
  const before = subjectOf(
    baseline,
    baseline.tables.find(({ id }) => id === now.table.id),
  );
  const differs = before?.table.mechanic === now.table.mechanic && essence(before) !== essence(now);
  if (!differs) return { now, before: null };
  // The old table takes the markers' new names, so that a renaming does not look like a change of odds.
  const markers = [...now.rules.markers, ...before.rules.markers];
  return { now, before: { ...before, rules: { ...before.rules, markers } } };
}

export function obstacleTo(study: Study | null): string | null {
  return study ? null : 'The odds will follow once the table and the die have no problems.';
}
