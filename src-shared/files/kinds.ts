// The registry of documents. Reading, checking, saving and autosaving all go by these entries.
import type { z } from 'zod';
import type { Battle } from '../battle/history/history';
import { checkCampaign } from '../campaign/check';
import { campaignDraftSchema, checkCampaignDraft } from '../campaign/draft';
import { checkRulesetDraft, explainTypedEffects, rulesetDraftSchema } from '../edit/rulesetDraft';
import { checkScenarioDraft, scenarioDraftSchema } from '../edit/scenario/draft';
import type { Campaign } from '../rules/schema/campaign';
import type { SavedParty } from '../rules/schema/party';
import type { Ruleset } from '../rules/schema/ruleset';
import type { Scenario } from '../rules/schema/scenario';
import { checkParty } from '../rules/validate/party';
import { checkRuleset } from '../rules/validate/ruleset';
import { checkScenario } from '../rules/validate/scenario';
import { type Result, failAll } from '../util/result';
import { counted, quoted } from '../util/words';
import { checkBattle } from './battle/checkBattle';
import { BATTLE_JOURNAL, type Journal, draftJournal } from './journals';

interface Format<Value> {
  /** Turns a file's fields into a valid document, or says all that is wrong with them. */
  check(fields: unknown): Result<Value>;
  summarise(value: Value): string;
  /** The fields that are written, where they are not the whole value. */
  written?(value: Value): object;
  /** Nobody edits it by hand, so each field, and each item of a list, takes a single line. */
  compact?: boolean;
  /** What to do with such a file, for a user who offers it in place of another kind. */
  advice?: string;
}

/** A draft is an ordinary file of its kind, held only to having the right parts. */
interface Drafted<Draft, Value> {
  draftSchema: z.ZodType<Draft>;
  /** As `check`, but in the words of an editor. */
  checkDraft(draft: Draft): Result<Value>;
  journal: Journal<Draft>;
}

function drafted<Draft, Value>(
  draftSchema: z.ZodType<Draft>,
  checkDraft: (draft: Draft) => Result<Value>,
): Drafted<Draft, Value> {
  return { draftSchema, checkDraft, journal: draftJournal(draftSchema) };
}

function summariseBattle({ state: { setting, turn, verdict, campaign } }: Battle): string {
  const battle = `${quoted(setting.name)}, ${verdict ? 'ended' : 'under way'} on turn ${turn}`;
  if (!campaign) return battle;
  const road = `the campaign ${quoted(campaign.plan.name)}, after ${counted(campaign.fought.length, 'battle')}`;
  return campaign.stage === 'camp' ? road : `${battle}, in ${road}`;
}

const REGISTRY = {
  ruleset: {
    check(fields: unknown): Result<Ruleset> {
      const checked = checkRuleset(fields);
      return checked.ok ? checked : failAll(explainTypedEffects(fields, checked.problems));
    },
    summarise: ({ name, tables, unitTypes }: Ruleset): string =>
      `${quoted(name)}, with ${counted(tables.length, 'table')} and ${counted(unitTypes.length, 'unit type')}`,
    ...drafted(rulesetDraftSchema, checkRulesetDraft),
  },
  scenario: {
    check: checkScenario,
    summarise: ({ name, units, board }: Scenario): string =>
      `${quoted(name)}, with ${counted(units.length, 'unit')} on ${board.columns} × ${board.rows} squares`,
    ...drafted(scenarioDraftSchema, checkScenarioDraft),
  },
  battle: {
    check: checkBattle,
    summarise: summariseBattle,
    written: ({ cursor, opening, log }: Battle): object => ({ cursor, opening, log }),
    compact: true,
    journal: BATTLE_JOURNAL,
  },
  party: {
    check: checkParty,
    summarise: ({ name, members }: SavedParty): string =>
      `${quoted(name)}, with ${counted(members.length, 'member')}`,
    advice: 'Bring it into a battle that has parties.',
  },
  campaign: {
    check: checkCampaign,
    summarise: ({ name, battles, units }: Campaign): string =>
      `${quoted(name)}, with ${counted(battles.length, 'battle')} and ${counted(units.length, 'carried unit')}`,
    ...drafted(campaignDraftSchema, checkCampaignDraft),
  },
};

type Registry = typeof REGISTRY;
type KindWith<Part> = { [K in Kind]: Registry[K] extends Part ? K : never }[Kind];

export type Kind = keyof Registry;
export type DraftKind = KindWith<{ draftSchema: unknown }>;
export type AutosavedKind = KindWith<{ journal: unknown }>;

export type ValueOf<K extends Kind> = Registry[K] extends Format<infer Value> ? Value : never;
/** What the user works on: a draft, if the kind has one. */
export type WorkOf<K extends Kind> = Registry[K] extends { journal: Journal<infer Work> }
  ? Work
  : never;

/** A valid document under the name of its kind, such as `{ kind: 'party', party }`. */
export type Document<K extends Kind = Kind> = {
  [One in K]: { kind: One } & Record<One, ValueOf<One>>;
}[K];

// Three views of the one registry, typed so that an entry and a value of one kind go together.
export const FORMATS: { [K in Kind]: Format<ValueOf<K>> } = REGISTRY;
export const DRAFTED: { [K in DraftKind]: Drafted<WorkOf<K>, ValueOf<K>> } = REGISTRY;
export const AUTOSAVED: { [K in AutosavedKind]: { journal: Journal<WorkOf<K>> } } = REGISTRY;

export const KINDS = Object.keys(REGISTRY) as Kind[];
export const KINDS_WITH_RULES = ['ruleset', 'scenario', 'battle'] as const;

export function isDraftKind(kind: Kind): kind is DraftKind {
  return 'draftSchema' in REGISTRY[kind];
}

export function valueOf<K extends Kind>(document: Document<K>): ValueOf<K> {
  return (document as Record<K, ValueOf<K>>)[document.kind];
}
