import { cellChances } from '../../combat/lookup/odds';
import { shotOf } from '../../combat/lookup/read';
import { type Pool, netModifier } from '../../combat/pool';
import type { Square } from '../../grid/square';
import type { Shot } from '../../rules/schema/effect';
import { unwrap } from '../../util/result';
import { isObserved, landingSquare } from '../battlefield/board/fire';
import { firerOf } from '../engine/turnOpening';
import type { Engagement } from '../fighting/engagement';
import { plannedFireOn, shotPool, shotTable } from '../fighting/fallOfShot';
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

function shotChances(view: Situation, id: string, modifier: number): [Shot | null, number][] {
  const table = shotTable(view, id);
  const cells = unwrap(cellChances(table, 0, modifier));
  return cells.map(({ text, probability }) => [shotOf(table, text), probability]);
}

/** The exact chance of each square on which a plot may land, likeliest first; `null` is lost. */
export function landingChances(view: Situation, plot: Plot): Map<Square | null, number> {
  const rule = view.ruleset.plannedFire;
  if (!rule) return new Map([[plot.square, 1]]);
  const chances = new Map<Square | null, number>();
  const modifier = netModifier(fallOfShotPool(view, plot));
  for (const [first, chance] of shotChances(view, rule.fallOfShot, modifier)) {
    const seconds = first === 'deviates' ? shotChances(view, rule.deviation, 0) : null;
    for (const [shot, share] of seconds ?? [[first, 1] as const]) {
      const square = landingSquare(view, plot, shot);
      chances.set(square, (chances.get(square) ?? 0) + chance * share);
    }
  }
  return new Map([...chances].sort((a, b) => b[1] - a[1]));
}
