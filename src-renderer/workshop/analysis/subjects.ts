import type { Table } from '#shared/combat/mechanics';
import type { RulesetDraft, TableDraft } from '#shared/edit/rulesetDraft';
import { shippedRulesets, shippedTables } from '#shared/files/shipped';
import { type Member, type Party, memberSchema, partySchema } from '#shared/rules/schema/party';
import { checkFieldedParties } from '#shared/rules/validate/party';
import type { Study } from '../analysis/study';
import { validTable } from './study';

export interface NamedParty {
  id: string;
  name: string;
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

/** Identical members. Their HP are huge, since a caster saves its spells against a weak enemy. */
export function bandOf(count: number, like: Partial<Member>): Party {
  const members = Array.from({ length: count }, (_, at) =>
    memberSchema.parse({ id: `member-${at}`, name: 'Fighter', hp: 999, damage: [], ...like }),
  );
  return partySchema.parse({ members });
}
