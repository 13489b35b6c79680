import { produce } from 'immer';
import type { Ruleset } from '../rules/schema/ruleset';
import { byId } from '../util/lists';
import { type Earlier, Fitting } from './fitRules';
import { type Named, distinct } from './items';
import type { ScenarioDraft } from './scenario/draft';
import { swapIds } from './uses';

/** The scenario under other rules, which gain a copy of any unit type or terrain that it needs. */
export function underRules<T extends ScenarioDraft>(
  scenario: T,
  rules: Ruleset,
  earlier?: Earlier,
): { scenario: T; fitting: Fitting } {
  const { units, board } = scenario;
  const used = { unitTypes: units.map(({ type }) => type), terrain: Object.values(board.terrain) };
  const fitting = new Fitting(scenario.ruleset, rules, used, earlier);
  const { ruleset, ids } = fitting;
  const squares = Object.entries(board.terrain).map(
    ([square, id]) => [square, ids.terrain.get(id) ?? id] as const,
  );
  return {
    fitting,
    scenario: {
      ...scenario,
      ruleset,
      board: { ...board, terrain: Object.fromEntries(squares) },
      units: units.map((unit) => ({ ...unit, type: ids.unitTypes.get(unit.type) ?? unit.type })),
    },
  };
}

/** As much of a battle's state as refers to its rules. */
interface Battlefield extends Pick<ScenarioDraft, 'ruleset' | 'board'> {
  units: Record<string, { type: string; markers: string[] }>;
}

/** A battle under way cannot change its ids, so the rules that it is given take them instead. */
export function rulesForBattle(
  battle: Battlefield,
  rules: Ruleset,
  earlier?: Earlier,
): { ruleset: Ruleset; fitting: Fitting } {
  const units = Object.values(battle.units);
  const used = {
    unitTypes: units.map(({ type }) => type),
    terrain: Object.values(battle.board.terrain),
    markers: units.flatMap(({ markers }) => markers),
  };
  const fitting = new Fitting(battle.ruleset, rules, used, earlier);
  const ruleset = produce(fitting.ruleset, (draft) => {
    for (const list of ['unitTypes', 'terrain', 'markers'] as const) {
      const items: Named[] = draft[list];
      const pairs = [...fitting.ids[list]].map(([id, own]) => ({ id, item: byId(items, own) }));
      pairs.forEach(({ id, item }, at) => {
        // Two of the battle's types may have one counterpart, and each needs an id of its own.
        const isTaken = pairs.slice(0, at).some((other) => other.item === item);
        const held = isTaken ? distinct(item, items) : item;
        if (isTaken) items.push(held);
        swapIds(draft, list, held.id, id);
      });
    }
  });
  return { ruleset, fitting };
}
