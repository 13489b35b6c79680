import { mechanicOf } from '../combat/mechanics';
import { type Rolling, drawLot } from '../dice/roll';
import { type Engagement, blowsOf } from './engagement';
import type { BattleView } from './state';
import { initiativeOf } from './units';

/**
 * Two units that declared melee on each other fight once. Where one roll settles both sides it
 * matters who attacks, so the higher Initiative does.
 */
export function* foughtOnce(view: BattleView, engagements: Engagement[]): Rolling<Engagement[]> {
  const melees = engagements.filter(({ attack }) => attack === 'melee');
  const speed = ({ attacker: { unit } }: Engagement): number =>
    unit ? initiativeOf(view, unit) : 0;
  const dropped = new Set<Engagement>();
  for (const [at, one] of melees.entries()) {
    const other = melees
      .slice(at + 1)
      .find(
        ({ attacker, defender }) =>
          attacker.unit === one.defender.unit && defender.unit === one.attacker.unit,
      );
    if (!other) continue;
    const pair = [one, other];
    const matters = pair
      .flatMap((melee) => blowsOf(view, melee))
      .some(({ table }) => mechanicOf(table).settlesBothSides);
    const slowest = pair.filter((melee) => speed(melee) === Math.min(...pair.map(speed)));
    dropped.add(matters ? yield* drawLot(slowest, 'who defends') : other);
  }
  return engagements.filter((engagement) => !dropped.has(engagement));
}
