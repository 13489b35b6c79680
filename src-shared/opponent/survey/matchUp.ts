import { forecastOf } from '../../battle/fighting/blowOdds';
import type { FightContext } from '../../battle/fighting/context';
import { blowsOf } from '../../battle/fighting/engagement';
import { indexBoard, type Placed } from '../../battle/movement/ground';
import type { Situation } from '../../battle/state/state';
import { meanCost } from '../../rules/harmCosts';
import { ATTACK_MADE, ATTACK_RULES } from '../../rules/schema/unitType';
import { strengthOf } from '../../rules/strength';
import { bestOf, sum } from '../../util/lists';
import { roleOf, type AttackKind } from './roles';

export function nearestFoe(view: Situation, unit: Placed): Placed | undefined {
  const { grid, placed } = indexBoard(view);
  const enemies = placed.filter(({ side }) => side !== unit.side);
  return bestOf(enemies, ({ at }) => -grid.distance(unit.at, at));
}

/** What all of one unit's kinds of attack on another would gain it, or `only` one of them, in SP. */
export function gainOf(
  view: Situation,
  unit: Placed,
  attacker: FightContext,
  defender: FightContext,
  only?: AttackKind,
): number {
  const { type, attacks } = roleOf(view, unit);
  const { perSp } = strengthOf(view.ruleset);
  const blows = attacks.flatMap(({ kind, range }) => {
    if (only && kind !== only) return [];
    const attack = ATTACK_MADE[kind];
    const value = type[ATTACK_RULES[attack].value];
    return blowsOf(view, { attack, value, attacker, defender, range: Math.ceil(range / 2) });
  });
  return sum(
    blows.map((blow) => {
      const [odds, { target, striker }] = [forecastOf(view, blow), blow.strike];
      const gain =
        meanCost(odds, 'target', target.sp, perSp) - meanCost(odds, 'striker', striker.sp, perSp);
      return blow.reply ? -gain : gain;
    }),
  );
}

/** How much the better of it a unit has, in SP, if it and a foe each make all their attacks on the other. */
export function edgeOver(
  view: Situation,
  [unit, ours]: [Placed, FightContext],
  [foe, theirs]: [Placed, FightContext],
): number {
  return gainOf(view, unit, ours, theirs) - gainOf(view, foe, theirs, ours);
}
