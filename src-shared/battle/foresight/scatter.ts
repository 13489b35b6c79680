import { type Pool, netModifier } from '../../combat/pool';
import { shotChances } from '../../combat/shots';
import type { Square } from '../../grid/square';
import { byId } from '../../util/lists';
import { isObserved, landingSquare } from '../battlefield/board/fire';
import { firerOf } from '../engine/turnOpening';
import type { Engagement } from '../fighting/engagement';
import { plannedFireOn, shotPool } from '../fighting/fallOfShot';
import type { Placed } from '../movement/ground';
import { contextUnderFire } from '../orders/facts';
import type { Plot, Situation } from '../state/state';

/** The modifiers that the fall of shot would have if it landed on the board as it stands. */
export function fallOfShotPool(view: Situation, plot: Plot): Pool {
  return shotPool(view, plot, firerOf(view, plot), isObserved(view, plot));
}

/** The fight that a plot would bring about if it landed on a unit. */
export function barrageOn(view: Situation, plot: Plot, target: Placed): Engagement {
  return plannedFireOn(view, plot, firerOf(view, plot), contextUnderFire(view, plot, target));
}

/** The exact chance of each square on which a plot may land, likeliest first; `null` is lost. */
export function landingChances(view: Situation, plot: Plot): Map<Square | null, number> {
  const { plannedFire: rule, tables } = view.ruleset;
  if (!rule) return new Map([[plot.square, 1]]);
  const chances = new Map<Square | null, number>();
  const modifier = netModifier(fallOfShotPool(view, plot));
  for (const [first, chance] of shotChances(byId(tables, rule.fallOfShot), modifier)) {
    const seconds = first === 'deviates' ? shotChances(byId(tables, rule.deviation), 0) : null;
    for (const [shot, share] of seconds ?? [[first, 1] as const]) {
      const square = landingSquare(view, plot, shot);
      chances.set(square, (chances.get(square) ?? 0) + chance * share);
    }
  }
  return new Map([...chances].sort((a, b) => b[1] - a[1]));
}
