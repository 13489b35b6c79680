import type { CombatRules, TableName } from '#shared/combat/mechanic';
import {
  isProcedure,
  mechanicOf,
  tableSchema,
  type Method,
  type Table,
} from '#shared/combat/mechanics';
import { checkSteps } from '#shared/combat/procedure/checks';
import { namedDieFor } from '#shared/combat/procedure/faces';
import {
  procedureSchema,
  type Procedure,
  type ProcedureStep,
} from '#shared/combat/procedure/schema';
import type { RulesetDraft, TableDraft } from '#shared/edit/rulesetDraft';
import { shippedRulesets, shippedTables } from '#shared/files/shipped';
import type { Input } from '#shared/rules/formulas/inputs';
import { deckSchema } from '#shared/rules/schema/deck';
import { memberSchema, partySchema, type Member, type Party } from '#shared/rules/schema/party';
import { rulesetSchema } from '#shared/rules/schema/ruleset';
import { namedDieSchema } from '#shared/rules/schema/values';
import { runAtMoment, speechOf, type Speech } from '#shared/rules/speech';
import { deckFindings } from '#shared/rules/validate/decks';
import { ledToFrom } from '#shared/rules/validate/furtherRolls';
import { checkFieldedParties } from '#shared/rules/validate/party';
import { knownRules } from '#shared/rules/validate/procedures';
import { checkTable } from '#shared/rules/validate/ruleset';
import { getOrCompute, memoize } from '#shared/util/memoize';
import type { Choice } from '../../ui/form/slot';
import { POOL_INPUTS, withUsualValue } from './values';

/** A table or procedure that can be rolled, whatever else is wrong with its ruleset. */
export interface StudySubject<M extends Method = Table> {
  method: M;
  speech: Speech;
  /** Only the tables and procedures that it can lead to are here whole. */
  rules: CombatRules;
  /** What it reads of a fight, each with the value that it has until the author sets one. */
  inputs: Input[];
  /** The same for two subjects whose odds are sure to be the same. */
  essence: string;
}

export interface Study<M extends Method = Table> {
  now: StudySubject<M>;
  /** `null` unless it has been changed in a way that could change its odds. */
  before: StudySubject<M> | null;
}

const validTable = memoize((draft: TableDraft): Table | null => {
  const table = tableSchema.safeParse(draft).data;
  return table && [...checkTable(table)].length === 0 ? table : null;
});

const knownIn = memoize((draft: RulesetDraft) => knownRules(draft));

/** The named dice that a procedure rolls. */
function diceOf(method: Method, draft: RulesetDraft): RulesetDraft['dice'] {
  const rolls = isProcedure(method) ? method.steps.filter((step) => step.do === 'roll') : [];
  return rolls.flatMap(({ die }) => (typeof die === 'string' && namedDieFor(die, draft)) || []);
}

function decksOf(method: Method, { decks }: RulesetDraft): RulesetDraft['decks'] {
  const steps = isProcedure(method) ? method.steps : [];
  return decks.filter(({ id }) => steps.some((step) => step.do === 'draw' && step.deck === id));
}

function canDraw(procedure: Procedure, draft: RulesetDraft): boolean {
  const decks = decksOf(procedure, draft);
  const isKnown = (step: ProcedureStep): boolean =>
    step.do !== 'draw' || decks.some(({ id }) => id === step.deck);
  return (
    procedure.steps.every(isKnown) &&
    deckSchema.array().safeParse(decks).success &&
    [...deckFindings({ decks }, knownIn(draft))].length === 0
  );
}

function validMethod(draft: RulesetDraft, id: string, die: number): Method | null {
  const tableDraft = draft.tables.find((one) => one.id === id);
  if (tableDraft) {
    const table = validTable(tableDraft);
    return table && !mechanicOf(table).table.refuseDie(die) ? table : null;
  }
  const procedure = procedureSchema.safeParse(draft.procedures.find((one) => one.id === id)).data;
  if (!procedure || [...checkSteps(procedure, knownIn(draft))].length > 0) return null;
  if (!canDraw(procedure, draft)) return null;
  return namedDieSchema.array().safeParse(diceOf(procedure, draft)).success ? procedure : null;
}

/** It and all that it reads or leads to, by id, or `null` if any of them has a problem. */
function reachedFrom(draft: RulesetDraft, id: string, die: number): Map<string, Method> | null {
  const reached = new Map<string, Method>();
  const ids = new Set([id]);
  for (const one of ids) {
    const method = validMethod(draft, one, die);
    if (!method) return null;
    reached.set(one, method);
    for (const next of ledToFrom(method, knownIn(draft))) ids.add(next);
    for (const step of isProcedure(method) ? method.steps : []) {
      if ('table' in step) ids.add(step.table);
    }
  }
  return reached;
}

/** With `atMoment`, a table stands for the step that rolls on it. */
function subjectOf(
  draft: RulesetDraft,
  id: string,
  atMoment: boolean,
): StudySubject<Method> | null {
  const die = rulesetSchema.shape.die.safeParse(draft.die).data;
  const reached = die === undefined ? null : reachedFrom(draft, id, die);
  const own = reached?.get(id);
  const speech = atMoment ? speechOf(draft, id) : 'fight';
  const method =
    own && atMoment && (speech !== 'fight' || !isProcedure(own)) ? runAtMoment(own) : own;
  if (!reached || !method) return null;
  // A function cannot be sent to the worker.
  const { soundTable: _soundTable, tables = [], ...known } = knownIn(draft);
  const all = [...reached.values()];
  const whole = (table: TableName): TableName =>
    all.find((one): one is Table => one.id === table.id && !isProcedure(one)) ?? table;
  const rules = { ...known, tables: tables.map(whole) };
  // A table by itself reads only the two pools, and a large one is slow to compile.
  const read = isProcedure(method) || all.length > 1 ? mechanicOf(method).reads(method, rules) : [];
  const inputs = [...(isProcedure(method) ? [] : POOL_INPUTS), ...read]
    .filter(({ key }, at, each) => each.findIndex((one) => one.key === key) === at)
    .map((input) => withUsualValue(input, draft));
  const essence = JSON.stringify([
    all.map((one) => [
      { ...one, name: '', notes: '' },
      diceOf(one, draft).map(({ faces }) => faces),
      decksOf(one, draft).map(({ cards }) =>
        cards.map(({ copies, value, effect }) => [copies, value, effect]),
      ),
    ]),
    inputs.map(({ usual }) => usual),
    die,
  ]);
  return { method, speech, rules, inputs, essence };
}

const baselineSubjects = memoize<RulesetDraft, Map<string, StudySubject<Method> | null>>(
  () => new Map(),
);

function studyOf(
  draft: RulesetDraft,
  id: string,
  baseline: RulesetDraft,
  atMoment = false,
): Study<Method> | null {
  const now = subjectOf(draft, id, atMoment);
  if (!now) return null;
  const before = getOrCompute(baselineSubjects(baseline), `${id} ${atMoment}`, () =>
    subjectOf(baseline, id, atMoment),
  );
  const isAlike = before && mechanicOf(before.method) === mechanicOf(now.method);
  if (!isAlike || before.essence === now.essence) return { now, before: null };
  // The old results take the new names, so that a renaming does not look like a change of odds.
  const markers = [...now.rules.markers, ...before.rules.markers];
  const counters = [...(now.rules.counters ?? []), ...(before.rules.counters ?? [])];
  return {
    now,
    before: { ...before, speech: now.speech, rules: { ...before.rules, markers, counters } },
  };
}

export function tableStudy(draft: RulesetDraft, id: string, baseline = draft): Study | null {
  const isTable = draft.tables.some((one) => one.id === id);
  return isTable ? (studyOf(draft, id, baseline) as Study | null) : null;
}

/** It is studied as a moment would run it, where one does. */
export function procedureStudy(
  draft: RulesetDraft,
  id: string,
  baseline = draft,
): Study<Procedure> | null {
  const study = studyOf(draft, id, baseline, true);
  return study && isProcedure(study.now.method) ? (study as Study<Procedure>) : null;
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
  const { method: table } = study.now;
  const isRival = ({ id, mechanic }: TableDraft): boolean =>
    mechanic === table.mechanic && id !== table.id;
  const own = rules.tables.filter(isRival).flatMap((draft) => validTable(draft) ?? []);
  const others = own.length > 0 ? own : shippedTables().filter(isRival);
  const earlier = study.before ? [{ ...study.before.method, name: 'Before' }] : [];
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
