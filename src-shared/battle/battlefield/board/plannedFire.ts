import type { Pool } from '../../../combat/pool';
import type { Rolling } from '../../../dice/roll';
import { bearing, leftOf, opposite, rightOf, step } from '../../../grid/facing';
import type { Square } from '../../../grid/square';
import type { Shot } from '../../../rules/schema/effect';
import type { Engagement } from '../../fighting/engagement';
import { rollShot } from '../../fighting/fallOfShot';
import { rollEngagements } from '../../fighting/fight';
import { makePool } from '../../fighting/modifiers';
import { type Placed, placedUnits, sightBlockers, unitAt } from '../../movement/ground';
import { barrageOn, firerOf } from '../../orders/facts';
import type { Plot, Situation } from '../../state/state';
import type { Transaction } from '../../state/transaction';
import { applyOnBoard } from './aftermath';

export function plotOf(view: Situation, gun: Placed, square: Square): Plot {
  const source = { kind: 'gun', unit: gun.id, at: gun.at, facing: gun.facing } as const;
  return { side: gun.side, turn: view.turn + 1, square, source };
}

/** The modifiers that the fall of shot would have if it landed on the board as it stands. */
export function fallOfShotPool(view: Situation, plot: Plot): Pool {
  const self = firerOf(view, plot);
  const last = self.unit?.lastHit;
  const observed = placedUnits(view).some(
    (unit) => unit.side === plot.side && sightBlockers(view, unit, plot.square).length === 0,
  );
  const rangedIn = last?.square === plot.square && last.turn === plot.turn - 1;
  const at = { attack: 'plannedFire', self, enemy: null, observed, rangedIn } as const;
  return makePool(view.ruleset, 'fallOfShot', { label: 'Fall of shot', base: 0 }, at);
}

/** Long, short, left and right are as the gun sees them. `null` when the shot is lost. */
export function landingSquare(view: Situation, plot: Plot, shot: Shot | null): Square | null {
  if (shot === null || shot === 'onTarget' || shot === 'deviates') return plot.square;
  if (shot === 'lost') return null;
  const { source } = plot;
  const long =
    source.kind === 'gun'
      ? bearing(source.at, plot.square, source.facing)
      : opposite(view.setting.sides[plot.side].edge);
  const way = { long, short: opposite(long), left: leftOf(long), right: rightOf(long) }[shot];
  return step(view.board, plot.square, way);
}

/** `view` is from before any fire landed, since a gun that acted twice has two plots to range in. */
function* rollFallOfShot(run: Transaction, view: Situation, plot: Plot): Rolling<Square | null> {
  const pool = fallOfShotPool(view, plot);
  const { shot, readings } = yield* rollShot(view, firerOf(view, plot), pool);
  const square = landingSquare(view, plot, shot);
  run.emit({ type: 'shotFell', plot, square, pool, readings });
  return square;
}

/** All the plots for this turn land together, on whatever is there. */
export function* landFire(run: Transaction): Rolling<void> {
  const before = run.state;
  const engagements: Engagement[] = [];
  for (const plot of before.plots.filter(({ turn }) => turn === before.turn)) {
    const target = unitAt(before, yield* rollFallOfShot(run, before, plot));
    if (target) engagements.push(barrageOn(before, plot, target));
  }
  yield* applyOnBoard(run, engagements, yield* rollEngagements(run, engagements));
}
