import type { Pattern } from '../combat/procedure/patterns';
import { readablesOf } from '../rules/formulas/inputs';
import { nameKey } from '../rules/formulas/parse';
import type { CommandPattern } from './commandPatterns';
import { distinct, nameOf, stamped, type Item } from './items';
import { READ_AS, formulaNamesOf, mentionsOf } from './mentions';
import { setAt } from './paths';
import type { RulesetDraft } from './rulesetDraft';
import { swapIds } from './uses';

const LISTS = [
  'stats',
  'markers',
  'counters',
  'dice',
  'decks',
  'tables',
  'procedures',
  'modifiers',
] as const;
type List = (typeof LISTS)[number];

/** One of the same name is shared, so that two procedures can read one Save, or give one Shaken. */
const SHARED: readonly List[] = ['stats', 'markers', 'modifiers'];

/** All whose names and ids a new item of a list must not have. */
function rivalsIn(draft: RulesetDraft, list: List): Item[] {
  if (list === 'tables' || list === 'procedures') return [...draft.tables, ...draft.procedures];
  if (!(list in READ_AS)) return draft[list];
  // A formula reads a thing by its id too.
  return readablesOf(formulaNamesOf(draft)).flatMap(({ id, name }) => [
    { id, name },
    { id, name: id.replaceAll('-', ' ') },
  ]);
}

/** A ruleset of the pattern's parts alone, which can be renamed as any other is. */
function partsOf(draft: RulesetDraft, pattern: CommandPattern): RulesetDraft {
  const { procedure, moment, stages, orders } = pattern;
  const parts = {
    ...draft,
    ...Object.fromEntries(
      LISTS.map((list) => [list, list === 'procedures' ? [] : (pattern[list] ?? [])]),
    ),
    ...(procedure && { procedures: [{ ...procedure, notes: '' }] }),
    ...(stages && { sequence: { kind: 'stages', rollEveryTurn: false, stages } }),
    moments: moment ? [{ procedure: procedure?.id, ...moment }] : [],
    unitTypes: [],
    traits: [],
    orders,
  };
  return JSON.parse(JSON.stringify(parts)) as RulesetDraft;
}

/** Changes the draft in place, adding each part last in its list. `chance` is random, from 0 to 1. */
export function addPattern(
  draft: RulesetDraft,
  pattern: Pattern | CommandPattern,
  chance: number,
): void {
  const own = partsOf(draft, pattern);
  const added = LISTS.flatMap((list) =>
    own[list].flatMap((item: Item) => {
      const items: Item[] = draft[list];
      const isNamesake = (other: Item): boolean => nameKey(nameOf(other)) === nameKey(nameOf(item));
      const namesake = SHARED.includes(list) ? items.find(isNamesake) : undefined;
      const placed = namesake ?? distinct(stamped(item, chance), rivalsIn(draft, list));
      if ('name' in item && item.name !== nameOf(placed)) {
        const next = { id: item.id, name: nameOf(placed) };
        for (const { path, value } of mentionsOf(own, list, item.id, next)) setAt(own, path, value);
        item.name = next.name;
      }
      swapIds(own, list, item.id, placed.id);
      return namesake ? [] : { items, item };
    }),
  );
  for (const step of own.procedures.flatMap(({ steps }) => steps)) {
    if (step.do === 'roll' && !pattern.anyDie && draft.die !== 6) step.die ??= 6;
  }
  for (const { items, item } of added) items.push(item);
  draft.moments.push(...own.moments);
  if (own.orders) draft.orders = { ...draft.orders, ...own.orders };
  if ('stages' in pattern) draft.sequence = own.sequence;
}
