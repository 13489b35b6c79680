import { produce } from 'immer';
import { gridOf } from '../grid/grid';
import type { Ruleset } from '../rules/schema/ruleset';
import type { SpecialRules } from '../rules/schema/scenario';
import { checkStacking } from '../rules/validate/board';
import { valueAt } from '../rules/validate/findings';
import { byId, nameIn } from '../util/lists';
import { counted, listed } from '../util/words';
import { Fitting, type Earlier } from './fitting';
import { distinct, type Named } from './items';
import type { ScenarioDraft } from './scenario/draft';
import { needsOfOwnRules, withOwnRulesUnder } from './scenario/ownNeeds';
import { swapIds } from './uses';

/** The scenario under other rules, which gain a copy of any unit type, terrain or marker that it needs. */
export function underRules<T extends ScenarioDraft>(
  scenario: T,
  rules: Ruleset,
  earlier?: Earlier,
): { scenario: T; fitting: Fitting } {
  const { units, board } = scenario;
  const needs = needsOfOwnRules(scenario);
  const used = {
    unitTypes: [...units.map(({ type }) => type), ...needs('unitTypes')],
    terrain: [...Object.values(board.terrain), ...needs('terrain')],
    markers: [...units.flatMap(({ markers = [] }) => markers), ...needs('markers')],
    traits: needs('traits'),
  };
  const fitting = new Fitting(scenario.ruleset, rules, used, earlier);
  const { ruleset, ids } = fitting;
  const squares = Object.entries(board.terrain).map(
    ([square, id]) => [square, ids.terrain.get(id) ?? id] as const,
  );
  return {
    fitting,
    scenario: {
      ...withOwnRulesUnder(scenario, ruleset, ids),
      board: { ...board, terrain: Object.fromEntries(squares) },
      units: units.map((unit) => ({
        ...unit,
        type: ids.unitTypes.get(unit.type) ?? unit.type,
        ...(unit.markers && { markers: unit.markers.map((id) => ids.markers.get(id) ?? id) }),
      })),
    },
  };
}

/** Where a scenario's units stand thicker than its rules allow, in words. Empty if they all fit. */
export function describeCrowding(scenario: ScenarioDraft): string {
  const placed = scenario.units.flatMap(({ at, arrives }, index) =>
    arrives === null ? { value: at, path: ['units', index, 'at'] } : [],
  );
  const crowded = [...checkStacking(scenario, placed)].map(({ path }) =>
    String(valueAt(scenario, path)),
  );
  if (crowded.length === 0) return '';
  const { stack, joins } = scenario.ruleset.movement;
  const joiners = joins === null ? '' : `, besides ${nameIn(scenario.ruleset.traits, joins)} units`;
  const limit = `${counted(stack, 'unit')} in a ${gridOf(scenario.board).words[0]}${joiners}`;
  return `These rules allow ${limit}, so there are too many on ${listed([...new Set(crowded)])}. Move some apart before play, or allow more under Movement in the Workshop.`;
}

/** As much of a battle's state as refers to its rules. */
interface RulesInUse extends Pick<ScenarioDraft, 'ruleset' | 'board'> {
  units: Record<string, { type: string; markers: string[] }>;
  setting?: SpecialRules;
}

/** A battle under way cannot change its ids, so the rules that it is given take them instead. */
export function rulesForBattle(
  battle: RulesInUse,
  rules: Ruleset,
  earlier?: Earlier,
): { ruleset: Ruleset; fitting: Fitting } {
  const units = Object.values(battle.units);
  const own = battle.setting?.markers ?? [];
  const used = {
    unitTypes: units.map(({ type }) => type),
    terrain: Object.values(battle.board.terrain),
    // The battle keeps its scenario's own markers, whatever rules it is given.
    markers: units
      .flatMap(({ markers }) => markers)
      .filter((id) => !own.some((one) => one.id === id)),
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
