import type { CombatRules } from '#shared/combat/mechanic';
import type { RulesetDraft } from '#shared/edit/rulesetDraft';
import { rulesetSchema } from '#shared/rules/schema/ruleset';
import { type Table, tableSchema } from '#shared/rules/schema/table';
import { checkTable } from '#shared/rules/validate/table';
import { LIMITS } from '#shared/util/limits';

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

function subjectOf(draft: RulesetDraft, id: string | undefined): StudySubject | null {
  const table = tableSchema.safeParse(draft.tables.find((one) => one.id === id)).data;
  const die = rulesetSchema.shape.die.safeParse(draft.die).data;
  if (!table || !die || [...checkTable(table)].length > 0) return null;
  if (table.mechanic === 'groups' && die > LIMITS.groupsFaces) return null;
  // A marker's move limit may be half typed, and has no bearing on a roll.
  const markers = draft.markers.map((marker) => ({ ...marker, moveLimit: null }));
  return { table, rules: { die, markers } };
}

function essence({ table, rules }: StudySubject): string {
  return JSON.stringify([{ ...table, name: '', notes: '' }, rules.die]);
}

export function studyOf(draft: RulesetDraft, baseline: RulesetDraft, index: number): Study | null {
  const id = draft.tables[index]?.id;
  const now = subjectOf(draft, id);
  if (!now) return null;
  const before = subjectOf(baseline, id);
  const differs = before?.table.mechanic === now.table.mechanic && essence(before) !== essence(now);
  if (!differs) return { now, before: null };
  // Under their present names, so that renaming a marker does not look like a change of odds.
  const markers = [...now.rules.markers, ...before.rules.markers];
  return { now, before: { ...before, rules: { ...before.rules, markers } } };
}

export function obstacleTo(study: Study | null): string | null {
  return study ? null : 'The odds will follow once the table and the die have no problems.';
}
