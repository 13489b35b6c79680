import { namedDieFor } from '../combat/procedure/faces';
import {
  inputNamed,
  inputOf,
  namesakesOf,
  spellingOf,
  statNamed,
  voiceOf,
  type FormulaNames,
  type Readable,
} from '../rules/formulas/inputs';
import { POOLS } from '../rules/schema/modifier';
import { fieldsAt, type Field } from '../rules/validate/findings';
import { reworded, type Successor } from './effectTexts';
import { formulasIn, respelled } from './formulaTexts';
import type { ListName, RulesetDraft } from './rulesetDraft';

// Wherever a ruleset names one of its things in words, as opposed to a field that holds its id.

/** What a formula calls the items of each list that it can read. */
export const READ_AS = {
  stats: 'stat',
  counters: 'counter',
  traits: 'trait',
  markers: 'marker',
  unitTypes: 'type',
} as const satisfies Partial<Record<ListName, Readable['kind']>>;

type ReadList = keyof typeof READ_AS;

function isRead(list: ListName): list is ReadList {
  return list in READ_AS;
}

/** A new object each time, since names are remembered by object and a draft may change in place. */
export function formulaNamesOf(draft: RulesetDraft): FormulaNames {
  const { stats, counters, traits, markers, unitTypes } = draft;
  return { stats, counters, traits, markers, unitTypes };
}

/** What a formula reads in place of a thing that has gone. */
function usualValue(draft: RulesetDraft, { kind, id, usual }: Readable): number {
  if (kind !== 'counter') return usual;
  return Number(draft.counters.find((one) => one.id === id)?.start) || 0;
}

function inFormulas(
  draft: RulesetDraft,
  list: ReadList,
  id: string,
  next: Successor,
): Field<string>[] {
  const before = formulaNamesOf(draft);
  const items = draft[list].flatMap((item) => {
    if (item.id !== id) return [item];
    return next?.id === id ? [{ ...item, name: next.name }] : [];
  });
  const after = { ...before, [list]: items };
  return respelled(formulasIn(draft), before, (text) => {
    const input = inputNamed(before, text);
    if (!input) return null;
    if (input.kind === READ_AS[list] && input.id === id) {
      if (!next) return String(usualValue(draft, input));
      return spellingOf(after, inputOf(input.role, { ...input, ...next }), voiceOf(text));
    }
    // The new name may be one that another thing has gone by, which then needs its id.
    return inputNamed(after, text)?.key === input.key
      ? null
      : spellingOf(after, input, voiceOf(text));
  });
}

/** A column that is named after a trait or a unit type is read for such units. */
function inHeadings(
  draft: RulesetDraft,
  list: ReadList,
  id: string,
  next: Successor,
): Field<string>[] {
  if (list !== 'traits' && list !== 'unitTypes') return [];
  const names = formulaNamesOf(draft);
  return fieldsAt(draft, 'tables.*.columns.*').flatMap(({ value, path }) => {
    const [namesake, other] = namesakesOf(names, String(value));
    const isOwn = !other && namesake?.kind === READ_AS[list] && namesake.id === id;
    return isOwn ? { value: next?.name ?? String(value), path } : [];
  });
}

/** A modifier's stat and a roll's die may be given by name as well as by id. */
export function looseReferencesTo(
  draft: RulesetDraft,
  list: ListName,
  id: string,
): Field<unknown>[] {
  if (list === 'dice') {
    return fieldsAt(draft, 'procedures.*.steps.*.die').filter(
      ({ value }) => typeof value === 'string' && namedDieFor(value, draft)?.id === id,
    );
  }
  if (list !== 'stats') return [];
  const names = formulaNamesOf(draft);
  return fieldsAt(draft, 'modifiers.*.pool').filter(({ value }) => {
    const stat = POOLS.some((pool) => pool === value) ? null : statNamed(names, String(value));
    return stat?.kind === 'stat' && stat.id === id;
  });
}

/** Each formula, effect in words and heading that names an item, as it reads with `next` in its place. */
export function mentionsOf(
  draft: RulesetDraft,
  list: ListName,
  id: string,
  next: Successor,
): Field<string>[] {
  const read = isRead(list)
    ? [...inFormulas(draft, list, id, next), ...inHeadings(draft, list, id, next)]
    : [];
  return [...reworded(draft, list, id, next), ...read];
}
