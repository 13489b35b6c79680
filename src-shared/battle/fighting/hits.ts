import type { Resolution } from '../../combat/mechanic';
import { joinHarms, NO_HARM, spLostTo, type Harm } from '../../rules/schema/effect';
import type { Hit, Unit } from '../state/state';
import type { Blow } from './engagement';

export type FallingBack = Hit & { fallBack: NonNullable<Harm['fallBack']> };

export function isFallingBack(hit: Hit): hit is FallingBack {
  return hit.fallBack !== null;
}

export function noHitOn(unit: Unit): Hit {
  return { unit, away: null, score: 0, ...NO_HARM };
}

const ROLES = [
  ['target', 'striker'],
  ['striker', 'target'],
] as const;

/** What a blow's outcome does to each of its combatants that is a unit. */
export function hitsOf(
  blow: Pick<Blow, 'striker' | 'target' | 'strike'>,
  outcome: Omit<Resolution, 'working' | 'result'>,
): Hit[] {
  const { score } = outcome;
  return ROLES.flatMap(([role, other]) => {
    const { unit, away } = blow[role];
    if (!unit) return [];
    const harm = outcome[role];
    const spLoss = spLostTo(harm, blow.strike[role].sp, outcome[other], blow.strike[other].sp);
    const wounds = (role === 'target' && outcome.wounds) || [];
    return [{ unit, wounds, away, score, ...harm, spLoss }];
  });
}

/** Two hits on one unit from one fight. They add up as the effects of a single roll do. */
export function joinHits(first: Hit, second: Hit): Hit {
  const scores = [first, second].filter(isFallingBack).map(({ score }) => score);
  return {
    unit: second.unit,
    wounds: [...(first.wounds ?? []), ...(second.wounds ?? [])],
    away: second.away,
    score: scores.length > 0 ? Math.max(...scores) : 0,
    ...joinHarms(first, second),
  };
}
