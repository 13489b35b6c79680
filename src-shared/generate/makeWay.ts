import { setUp } from '../battle/engine/setUp';
import { fitsAmong, movedTo, placedUnits, type Placed } from '../battle/movement/ground';
import { emptySquareNear } from '../battle/movement/makingWay';
import type { Situation } from '../battle/state/state';
import { placementOf } from '../battle/state/units';
import type { Scenario } from '../rules/schema/scenario';

/**
 * Sides deploy as if no hidden unit were there. This settles any clash as the battle begins: the
 * hidden unit keeps its square, and the other is set down beside it, and so finds it.
 */
export function makeWay(scenario: Scenario): Scenario {
  let table: Situation = setUp(scenario, 0);
  if (table.sight === undefined) return scenario;
  const rank = ({ concealed }: Placed): number => Number(concealed !== 'hidden');
  const standing: Placed[] = [];
  let settled = scenario;
  for (const unit of placedUnits(table).toSorted((a, b) => rank(a) - rank(b))) {
    const there = standing.filter(({ at }) => at === unit.at);
    const fits = unit.dummy ? there.length === 0 : fitsAmong(table, unit, there);
    const at = fits ? undefined : emptySquareNear(table, unit, unit.at);
    if (!at) {
      standing.push(unit);
      continue;
    }
    table = { ...table, units: { ...table.units, [unit.id]: movedTo(unit, at) } };
    const { units, dummies = [] } = settled;
    settled = unit.dummy
      ? { ...settled, dummies: dummies.map((one) => (one.at === unit.at ? { ...one, at } : one)) }
      : {
          ...settled,
          units: units.map((one) => (one.id === placementOf(unit) ? { ...one, at } : one)),
        };
  }
  return settled;
}
