import type { CombatRules } from '#shared/combat/mechanic';
import { type Table, mechanicOf, tableSchema } from '#shared/combat/mechanics';
import type { RulesetDraft, TableDraft } from '#shared/edit/rulesetDraft';
import { shippedRulesets, shippedTables } from '#shared/files/shipped';
import { type Member, type Party, memberSchema, partySchema } from '#shared/rules/schema/party';
import { rulesetSchema } from '#shared/rules/schema/ruleset';
import { checkFieldedParties } from '#shared/rules/validate/party';
import { checkTable } from '#shared/rules/validate/ruleset';
import type { Choice } from '../../ui/form/slot';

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

function validTable(draft: TableDraft | undefined): Table | null {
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

export function studyOf(
  draft: RulesetDraft,
  table: TableDraft | undefined,
  baseline = draft,
): Study | null {
  const now = subjectOf(draft, table);
  if (!now) return null;
  const earlier = baseline.tables.find(({ id }) => id === now.table.id);
  const before = subjectOf(baseline, earlier);
  const differs = before?.table.mechanic === now.table.mechanic && essence(before) !== essence(now);
  if (!differs) return { now, before: null };
  // The old table takes the markers' new names, so that a renaming does not look like a change of odds.
  const markers = [...now.rules.markers, ...before.rules.markers];
  return { now, before: { ...before, rules: { ...before.rules, markers } } };
}

/** A unit type's party, under the type's id and name. */
export interface NamedParty extends Choice<string> {
  party: Party;
}

const MOST_TABLES = 3;

/**
 * The table on show, then itself before the edit, then the others of its mechanic in the rules or,
 * where there are none, those that ship.
 */
export function comparedTables(
  rules: RulesetDraft,
  study: Study | null,
): [Table, ...Table[]] | null {
  if (!study) return null;
  const { table } = study.now;
  const isRival = ({ id, mechanic }: TableDraft): boolean =>
    mechanic === table.mechanic && id !== table.id;
  const own = rules.tables.filter(isRival).flatMap((draft) => validTable(draft) ?? []);
  const others = own.length > 0 ? own : shippedTables().filter(isRival);
  const earlier = study.before ? [{ ...study.before.table, name: 'Before' }] : [];
  return [table, ...[...earlier, ...others].slice(0, MOST_TABLES - 1)];
}

function partiesIn({ unitTypes }: Pick<RulesetDraft, 'unitTypes'>): NamedParty[] {
  return unitTypes.flatMap(({ id, name, party: draft }) => {
    const party = partySchema.safeParse(draft).data;
    const isFit = party && [...checkFieldedParties({ party }, 'party')].length === 0;
    return isFit ? { value: id, label: name, party } : [];
  });
}

/** The parties in the rules that are fit to fight, with the shipped ones unless there are two. */
export function partiesToTry(rules: RulesetDraft): NamedParty[] {
  const own = partiesIn(rules);
  if (own.length >= 2) return own;
  const shipped = shippedRulesets().flatMap(partiesIn);
  return [...own, ...shipped.filter(({ value }) => !own.some((one) => one.value === value))];
}

/** Identical members. Their HP are huge, since a caster saves its spells against a weak enemy. */
export function bandOf(count: number, like: Partial<Member>): Party {
  const members = Array.from({ length: count }, (_, at) =>
    memberSchema.parse({ id: `member-${at}`, name: 'Fighter', hp: 999, damage: [], ...like }),
  );
  return partySchema.parse({ members });
}
