import { defenceDice, type Pool } from '../../combat/pool';
import type { Rolling } from '../../dice/roll';
import type { Harm } from '../../rules/schema/effect';
import type { Ruleset } from '../../rules/schema/ruleset';
import { assertDefined } from '../../util/result';
import type { Unit } from '../state/pieces';
import type { Situation } from '../state/state';
import type { Transaction } from '../state/transaction';
import { markersOf } from '../state/units';
import type { FightContext } from './context';
import { clearMarkers } from './effects';
import { makePool } from './modifiers';
import { concerns, momentsAt, possibleAt } from './moments';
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

/** Whether the rules have any rally. */
export function hasRally(ruleset: Ruleset): boolean {
  return (
    ruleset.markers.some(({ clears }) => clears === 'rally') ||
    momentsAt(ruleset, 'rally').length > 0
  );
}

/** Whether a rally could do a unit any good. One that only changes counters, say, always might. */
export function needsRally(view: Situation, unit: Unit): boolean {
  if (markersOf(view, unit).some(({ clears }) => clears === 'rally')) return true;
  return momentsAt(view.ruleset, 'rally').some((moment) => {
    const cures = possibleAt(moment, view.ruleset).filter(
      (harm) => harm.spRegained ?? harm.markersRemoved,
    );
    const helps = ({ spRegained, markersRemoved = [] }: Harm): boolean =>
      (spRegained !== undefined && unit.sp < unit.startSp) ||
      markersRemoved.some((id) => unit.markers.includes(id));
    return concerns(moment, unit) && (cures.length === 0 || cures.some(helps));
  });
}
