import { gridOf } from '#shared/grid/grid';
import type { GridSize } from '#shared/grid/square';
import { modifierSchema } from '#shared/rules/schema/modifier';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Scenario } from '#shared/rules/schema/scenario';
import { byId } from '#shared/util/lists';
import { moving } from '../battle/tableTops';
import { scenarioNamed } from '../support/shipped';

/** River crossing, on another grid and under other rules. */
export function riverOn(
  board: Partial<GridSize>,
  ...changes: ((ruleset: Ruleset) => void)[]
): Scenario {
  const scenario = scenarioNamed('river-crossing');
  Object.assign(scenario.board, board);
  const grid = gridOf(scenario.board);
  for (const unit of scenario.units) unit.facing = grid.facingFrom(scenario.sides[unit.side].edge);
  for (const change of changes) change(scenario.ruleset);
  return structuredClone(scenario);
}

/** Every rule of movement that adds to the sheet, all at once. */
export function everyRule(ruleset: Ruleset): void {
  moving(
    {
      ...{ zone: 'front', zoneEffect: 'locks', zoneBlocks: true, fallBack: 'chosen', stack: 2 },
      ...{ joins: 'commander', throughFriends: true, advanceByChoice: true },
      ...{ attackLimits: { shoot: 1 }, combine: ['melee', 'shoot'] },
    },
    { blocked: { penalty: 'effect', effect: '1 SP or Disordered', each: true } },
  )(ruleset);
  Object.assign(byId(ruleset.terrain, 'wood'), { cost: 2, costFor: { commander: 3 } });
  for (const type of ruleset.unitTypes) if (type.bombard > 0) type.attackLimits = { bombard: 1 };
  ruleset.modifiers.push(
    ...[
      { id: 'ranks', amount: 1, limit: 2, when: [{ test: 'neighbours', count: 'friendsBeside' }] },
      { id: 'depth', amount: 1, when: [{ test: 'neighbours', count: 'friendsBehind' }] },
      {
        ...{ id: 'beset', amount: -1 },
        when: [{ test: 'formula', formula: 'attacker.enemiesAdjacent > 1' }],
      },
    ].map((one) => modifierSchema.parse({ ...one, label: one.id, pool: 'attack' })),
  );
}
