import { produce } from 'immer';
import type { Ruleset } from '../../rules/schema/ruleset';
import { SPECIAL_LISTS } from '../../rules/specialRules';
import { valueAt, type Path } from '../../rules/validate/findings';
import { byId } from '../../util/lists';
import { counterpart, type Named } from '../items';
import { mentionsOf } from '../mentions';
import { setAt } from '../paths';
import type { ListName, RulesetDraft } from '../rulesetDraft';
import { referencesTo } from '../uses';
import type { ScenarioDraft } from './draft';
import { rulesToEdit } from './ownRules';

// What a scenario's own rules take from its ruleset, and so need from any other that it is given.

type List = Exclude<ListName, 'modifiers' | 'charts'>;

/** Where a place in `rulesToEdit` is in the scenario's own rules, or `null` if it is the ruleset's. */
function ownPlace(scenario: ScenarioDraft, path: Path): Path | null {
  const own = valueAt(scenario, path.slice(0, 1));
  const item = valueAt(rulesToEdit(scenario), path.slice(0, 2));
  return Array.isArray(own) && own.includes(item) ? path.with(1, own.indexOf(item)) : null;
}

/** For each list of its ruleset, the ids that the scenario's own rules use and do not replace. */
export function needsOfOwnRules(scenario: ScenarioDraft): (list: List) => string[] {
  if (SPECIAL_LISTS.every((list) => !scenario[list]?.length)) return () => [];
  const rules = rulesToEdit(scenario);
  return (list) =>
    scenario.ruleset[list].flatMap((item: Named) => {
      if (!(rules[list] as Named[]).includes(item)) return [];
      const mentions = mentionsOf(rules, list, item.id, null).map(({ path }) => path);
      const paths = [...referencesTo(rules, list, item.id), ...mentions];
      return paths.some((path) => ownPlace(scenario, path)) ? item.id : [];
    });
}

/** The scenario with its own rules naming `next` wherever they named an item of its ruleset. */
function pointedAt<T extends ScenarioDraft>(scenario: T, list: List, id: string, next: Named): T {
  const rules: RulesetDraft = rulesToEdit(scenario);
  const isRenamed = byId<Named>(scenario.ruleset[list], id).name !== next.name;
  const changes = [
    ...referencesTo(rules, list, id).map((path) => ({ path, value: next.id })),
    ...(isRenamed ? mentionsOf(rules, list, id, { id, name: next.name }) : []),
  ];
  return produce(scenario, (draft) => {
    for (const { path, value } of changes) {
      const place = ownPlace(scenario, path);
      if (place) setAt(draft, place, value);
    }
  });
}

const TAKEN_OVER = ['procedures', 'tables', 'decks', 'counters'] as const;

/** What the new rules lack becomes the scenario's own, with all that it needs in turn. */
function takingOver<T extends ScenarioDraft>(scenario: T, rules: Ruleset): T {
  const needs = needsOfOwnRules(scenario);
  for (const list of TAKEN_OVER) {
    const items: Named[] = scenario.ruleset[list];
    const lacked = needs(list)
      .map((id) => byId(items, id))
      .filter((item) => !counterpart(item, rules[list]));
    // Copies, since an item that is the ruleset's very own does not count as the scenario's.
    const own = [...(scenario[list] ?? []), ...lacked.map((item) => ({ ...item }))];
    if (lacked.length > 0) return takingOver({ ...scenario, [list]: own }, rules);
  }
  return scenario;
}

/** The scenario with new rules, in which `ids` gives the place of whatever has been fitted to them. */
export function withOwnRulesUnder<T extends ScenarioDraft>(
  scenario: T,
  rules: Ruleset,
  ids: Partial<Record<List, ReadonlyMap<string, string>>>,
): T {
  let moved = takingOver(scenario, rules);
  const needs = needsOfOwnRules(moved);
  const ruleset = { ...rules };
  const lists = [
    ...TAKEN_OVER,
    'stats',
    'dice',
    'unitTypes',
    'terrain',
    'markers',
    'traits',
  ] as const;
  for (const list of lists) {
    for (const id of needs(list)) {
      const [item, fitted] = [byId<Named>(scenario.ruleset[list], id), ids[list]?.get(id)];
      const next = fitted ? byId<Named>(rules[list], fitted) : counterpart(item, rules[list]);
      if (next) moved = pointedAt(moved, list, id, next);
      else setAt(ruleset, [list], [...ruleset[list], item]);
    }
  }
  return { ...moved, ruleset };
}
