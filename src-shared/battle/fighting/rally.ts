import { defenceDice, type Pool } from '../../combat/pool';
import type { Rolling } from '../../dice/roll';
import { assertDefined } from '../../util/result';
import type { Situation } from '../state/state';
import type { Transaction } from '../state/transaction';
import type { FightContext } from './context';
import { clearMarkers } from './effects';
import { makePool } from './modifiers';
import { aloneAs, moraleOf } from './values';

export interface RallyTest {
  pool: Pool;
  count: number;
  chance: number;
}

export function rallyTest(view: Situation, self: FightContext): RallyTest {
  const { ruleset } = view;
  const morale = { label: 'Morale', base: moraleOf(view, self) };
  const pool = makePool('rally', morale, { view, fight: aloneAs(self), self, enemy: null });
  const count = defenceDice(pool, ruleset.die);
  const failsOneDie = Math.min(1, (ruleset.rally.needs - 1) / ruleset.die);
  return { pool, count, chance: 1 - failsOneDie ** count };
}

export function* rally(run: Transaction, self: FightContext): Rolling<void> {
  const unit = assertDefined(self.unit, 'a unit');
  const { die: faces, rally: rule } = run.state.ruleset;
  const { pool, count } = rallyTest(run.state, self);
  const dice = yield {
    kind: 'dice',
    id: `rally ${unit.id}`,
    who: unit.name,
    purpose: 'rally',
    count,
    faces,
    pool: true,
  };
  const success = dice.some((die) => die >= rule.needs);
  run.emit({ type: 'rallied', unit: unit.id, pool, dice, faces, needs: rule.needs, success });
  if (success) clearMarkers(run, [unit], 'rally');
}
