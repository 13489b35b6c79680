import type { Ruleset } from '../../model/ruleset';
import { folded } from '../../text/words';
import { distinct } from '../items';
import type { ScenarioDraft } from './draft';

interface Named {
  id: string;
  name: string;
}

/** Each id in use, as `list` knows it. Whatever `list` lacks is added to it by `carry`. */
function matched<T extends Named>(
  ids: string[],
  old: readonly T[],
  list: T[],
  carry: (item: T) => T,
): Map<string, string> {
  const given = [...list];
  const pairs = old
    .filter(({ id }) => ids.includes(id))
    .map((item): [string, string] => {
      const found =
        given.find(({ name }) => folded(name) === folded(item.name)) ??
        given.find(({ id }) => id === item.id);
      if (found) return [item.id, found.id];
      const carried = distinct(carry(item), list);
      list.push(carried);
      return [item.id, carried.id];
    });
  return new Map(pairs);
}

/**
 * The draft under other rules. Unit types and terrain are matched by name, or else by id. Those in
 * use that the new rules lack come along, less any trait or table that they lack too.
 */
export function underRules(
  draft: ScenarioDraft,
  rules: Ruleset,
): { scenario: ScenarioDraft; carried: string[] } {
  const has = (list: readonly Named[], id: string): boolean => list.some((one) => one.id === id);
  const known = (traits: string[]): string[] => traits.filter((id) => has(rules.traits, id));
  const [unitTypes, terrain] = [[...rules.unitTypes], [...rules.terrain]];
  const fielded = draft.units.map(({ type }) => type);
  const types = matched(fielded, draft.ruleset.unitTypes, unitTypes, (type) => ({
    ...type,
    level: type.level && Math.min(type.level, rules.technology.length),
    traits: known(type.traits),
    tables: Object.fromEntries(
      Object.entries(type.tables).filter(([, id]) => has(rules.tables, id)),
    ),
  }));
  const painted = Object.values(draft.board.terrain);
  const grounds = matched(painted, draft.ruleset.terrain, terrain, (one) => ({
    ...one,
    closedTo: known(one.closedTo),
  }));
  const squares = Object.entries(draft.board.terrain).map(
    ([square, id]) => [square, grounds.get(id) ?? id] as const,
  );
  const added = [
    ...unitTypes.slice(rules.unitTypes.length),
    ...terrain.slice(rules.terrain.length),
  ];
  return {
    scenario: {
      ...draft,
      ruleset: { ...rules, unitTypes, terrain },
      board: { ...draft.board, terrain: Object.fromEntries(squares) },
      units: draft.units.map((unit) => ({ ...unit, type: types.get(unit.type) ?? unit.type })),
    },
    carried: added.map(({ name }) => name),
  };
}
