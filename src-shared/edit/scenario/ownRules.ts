import { produce } from 'immer';
import type { Ruleset } from '../../rules/schema/ruleset';
import { SPECIAL_LISTS, joinRules } from '../../rules/specialRules';
import { valueAt, type Path } from '../../rules/validate/findings';
import { checkRuleset } from '../../rules/validate/ruleset';
import { memoize } from '../../util/memoize';
import { setAt } from '../paths';
import type { RulesetDraft } from '../rulesetDraft';
import type { ScenarioDraft } from './draft';

// A scenario's own rules are edited as one ruleset with those that they join. After each edit,
// whatever then differs from its ruleset is the scenario's own, so the ruleset itself never changes.

/** A scenario, or anything else that adds to its ruleset in the same way. */
export type WithOwnRules = Pick<
  ScenarioDraft,
  'ruleset' | 'units' | 'victory' | (typeof SPECIAL_LISTS)[number]
>;

function joinedList(usual: readonly unknown[], own: readonly unknown[]): unknown[] {
  const idOf = (item: unknown): unknown => valueAt(item, ['id']);
  const standIn = (item: unknown): unknown =>
    idOf(item) === undefined ? undefined : own.find((one) => idOf(one) === idOf(item));
  const kept = usual.map((item) => standIn(item) ?? item);
  return [...kept, ...own.filter((item) => !kept.includes(item))];
}

/** An item that replaces one of the ruleset's stands in its place, so that it does not move as it is typed in. */
export const rulesToEdit = memoize((scenario: WithOwnRules): RulesetDraft => {
  const { ruleset } = scenario;
  const lists = SPECIAL_LISTS.map(
    (list) => [list, joinedList(ruleset[list], scenario[list] ?? [])] as const,
  );
  const victory = { ...ruleset.victory, ...scenario.victory };
  return { ...ruleset, ...Object.fromEntries(lists), victory };
});

function hasMarker({ markers }: RulesetDraft, id: string): boolean {
  return markers.some((marker) => marker.id === id);
}

/** The scenario after an edit to its `rulesToEdit`. No unit starts with a marker that has gone. */
export function withOwnRules<T extends WithOwnRules>(
  scenario: T,
  recipe: (rules: RulesetDraft) => void,
): T {
  const { ruleset } = scenario;
  const before = rulesToEdit(scenario);
  const after = produce(before, (rules) => {
    recipe(rules);
  });
  return produce(scenario, (next) => {
    for (const list of SPECIAL_LISTS.filter((one) => after[one] !== before[one])) {
      const usual: unknown[] = ruleset[list];
      // A moment has no id by which to replace one of the ruleset's, so a changed one would run twice.
      const own =
        list === 'moments'
          ? after.moments.slice(usual.length)
          : after[list].filter((item) => !usual.includes(item));
      setAt(next, [list], own.length > 0 ? own : undefined);
    }
    const isGone = (id: string): boolean => hasMarker(before, id) && !hasMarker(after, id);
    for (const unit of next.units.filter(({ markers }) => markers?.some(isGone))) {
      unit.markers = unit.markers?.filter((id) => !isGone(id));
    }
    if (after.victory === before.victory) return;
    const changes = (['breakPercent', 'objectives', 'losses'] as const)
      .map((field) => [field, after.victory[field] ?? true] as const)
      .filter(([field, value]) => value !== (ruleset.victory[field] ?? true));
    setAt(next, ['victory'], changes.length > 0 ? Object.fromEntries(changes) : undefined);
  });
}

/** Where a place among a scenario's own rules is in its `rulesToEdit`. */
export function placeToEdit(scenario: WithOwnRules, path: Readonly<Path>): Path {
  const items = valueAt(rulesToEdit(scenario), path.slice(0, 1));
  const at = Array.isArray(items) ? items.indexOf(valueAt(scenario, path.slice(0, 2))) : -1;
  return at >= 0 ? path.with(1, at) : [...path];
}

const lastSound = memoize((ruleset: Ruleset) => ({ parts: [] as unknown[], rules: ruleset }));

/** The rules by which it would be played or, while its own have problems, its ruleset's alone. */
export function soundRules(scenario: ScenarioDraft): Ruleset {
  const { ruleset } = scenario;
  const last = lastSound(ruleset);
  const parts = [...SPECIAL_LISTS, 'victory' as const].map((part) => scenario[part]);
  // Prices are remembered by ruleset, so an edit to the map must give back the same one.
  if (parts.some((part, at) => part !== last.parts[at])) {
    const checked = checkRuleset(joinRules(ruleset, scenario));
    Object.assign(last, { parts, rules: checked.ok ? checked.value : ruleset });
  }
  return last.rules;
}
