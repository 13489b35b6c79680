import type { RulesetDraft } from '#shared/edit/rulesetDraft';
import { shippedOneRollTables, shippedRulesets } from '#shared/files/shipped';
import { type OneRollTable, oneRollTableSchema } from '#shared/rules/schema/oneRollTable';
import { type Member, type Party, memberSchema, partySchema } from '#shared/rules/schema/party';
import { checkFieldedParties } from '#shared/rules/validate/party';
import { checkTable } from '#shared/rules/validate/table';
import type { Study } from '../analysis/study';

export type Tables = [OneRollTable, ...OneRollTable[]];

export interface NamedParty {
  id: string;
  name: string;
  party: Party;
}

const MOST_TABLES = 3;

/**
 * The table on show, then itself before the edit, then the other one-roll tables in the rules or,
 * where there are none, those that ship.
 */
export function comparedTables(rules: RulesetDraft, study: Study | null): Tables | null {
  const [table, before] = [study?.now.table, study?.before?.table];
  if (table?.mechanic !== 'oneRoll') return null;
  const own = rules.tables
    .flatMap((one) => oneRollTableSchema.safeParse(one).data ?? [])
    .filter((one) => one.id !== table.id && [...checkTable(one)].length === 0);
  const others = own.length > 0 ? own : shippedOneRollTables().filter(({ id }) => id !== table.id);
  const earlier = before?.mechanic === 'oneRoll' ? [{ ...before, name: 'Before' }] : [];
  return [table, ...[...earlier, ...others].slice(0, MOST_TABLES - 1)];
}

function partiesIn({ unitTypes }: Pick<RulesetDraft, 'unitTypes'>): NamedParty[] {
  return unitTypes.flatMap(({ id, name, party: draft }) => {
    const party = partySchema.safeParse(draft).data;
    const isFit = party && [...checkFieldedParties({ party }, 'party')].length === 0;
    return isFit ? { id, name, party } : [];
  });
}

/** The parties in the rules that are fit to fight, with the shipped ones unless there are two. */
export function partiesToTry(rules: RulesetDraft): NamedParty[] {
  const own = partiesIn(rules);
  if (own.length >= 2) return own;
  const shipped = shippedRulesets().flatMap(partiesIn);
  return [...own, ...shipped.filter(({ id }) => !own.some((one) => one.id === id))];
}

/** Members who are all alike, and too sturdy for anyone to hold a spell back against them. */
export function bandOf(count: number, like: Partial<Member>): Party {
  const members = Array.from({ length: count }, (_, at) =>
    memberSchema.parse({ id: `member-${at}`, name: 'Fighter', hp: 999, damage: [], ...like }),
  );
  return partySchema.parse({ members });
}
