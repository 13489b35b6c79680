import { memoize } from '../util/memoize';
import type { Ruleset } from './schema/ruleset';
import type { SpecialRules } from './schema/scenario';
import { isObject, valueAt, type Fields, type Path } from './validate/findings';

// A scenario's own rules are joined to its ruleset as the table is laid, so the engine knows only one.

export const SPECIAL_LISTS = [
  'moments',
  'procedures',
  'tables',
  'decks',
  'counters',
  'markers',
  'modifiers',
] as const;

/** Equal for two items of a list when one stands in for the other. A moment has no id. */
function identityOf(item: unknown): string {
  return JSON.stringify(
    ['id', 'at', 'for', 'procedure', 'side', 'command'].map((key) => valueAt(item, [key])),
  );
}

function without<T>(items: T[], others: unknown[]): T[] {
  const taken = new Set(others.map(identityOf));
  return items.filter((item) => !taken.has(identityOf(item)));
}

/** Drafts of any shape will do. Where both have an item, the one that `wins` is kept. */
export function joinRules<Rules>(
  rules: Rules,
  special: unknown,
  wins: 'rules' | 'special' = 'special',
): Rules {
  const changes: Fields = {};
  for (const list of SPECIAL_LISTS) {
    const [own = [], more] = [valueAt(rules, [list]), valueAt(special, [list])];
    if (!Array.isArray(own) || !Array.isArray(more) || more.length === 0) continue;
    changes[list] =
      wins === 'special' ? [without(own, more), more].flat() : [own, without(more, own)].flat();
  }
  const [usual, victory] = [valueAt(rules, ['victory']), valueAt(special, ['victory'])];
  if (isObject(usual) && isObject(victory)) changes.victory = { ...usual, ...victory };
  return isObject(rules) && Object.keys(changes).length > 0 ? { ...rules, ...changes } : rules;
}

/** The rules by which a scenario is played. */
export const rulesInForce = memoize((scenario: SpecialRules & { ruleset: Ruleset }): Ruleset =>
  joinRules(scenario.ruleset, scenario),
);

/** A battle's rules less its scenario's own moments, which the scenario would otherwise run as well. */
export function withoutOwnMoments(ruleset: Ruleset, { moments = [] }: SpecialRules): Ruleset {
  return moments.length > 0 ? { ...ruleset, moments: without(ruleset.moments, moments) } : ruleset;
}

/** Where a place in a scenario's joined rules is written in the scenario itself. */
export function placeBeforeJoining(scenario: unknown, joined: unknown, path: Path): Path {
  const [top, list = '', at = '', ...rest] = path;
  const item = top === 'ruleset' && typeof at === 'number' && valueAt(joined, [list, at]);
  for (const home of item ? [[list], ['ruleset', list]] : []) {
    const items = valueAt(scenario, home);
    if (Array.isArray(items) && items.includes(item))
      return [...home, items.indexOf(item), ...rest];
  }
  return path;
}
