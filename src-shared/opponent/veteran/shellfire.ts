import { forecastOf } from '../../battle/fighting/blowOdds';
import { blowsOf } from '../../battle/fighting/engagement';
import { plotOf } from '../../battle/fighting/fallOfShot';
import { barrageOn } from '../../battle/foresight/foreseen';
import { arcOf, type Placed } from '../../battle/movement/ground';
import { sum } from '../../util/lists';
import type { BoardPiece } from '../survey/roles';
import type { Appraisal } from './appraisal';

/** What a gun's planned fire would cost a unit's side, if it landed on the unit. */
export function harmOfShell(appraisal: Appraisal, gun: Placed, unit: Placed): number {
  const { view, stakes, losses } = appraisal;
  const barrage = barrageOn(view, plotOf(view, gun, unit.at), unit);
  const blows = blowsOf(view, barrage);
  const odds = blows.map((blow) => forecastOf(view, blow));
  const isBlocked = (): boolean => appraisal.isBlocked(unit, barrage.defender.away);
  return stakes.ofLoss(losses.to(unit, blows, odds, isBlocked), unit);
}

/** The chance that a gun has plotted a unit's own square at all, and that the fire lands there. */
const ON_TARGET = 0.45;
/** How many times likelier a gun is to plot the square that it has just hit, or an objective. */
const FAVOURED = 3;

/**
 * What a piece can expect to suffer by staying on its square, from the enemy guns that have had their
 * turn and may have plotted it. There is no dodging one that has yet to plot.
 */
export function shellfireOn(appraisal: Appraisal, piece: BoardPiece): number {
  const { view, grid, friends, enemies, stakes } = appraisal;
  if (stakes.lastTurn) return 0;
  const guns = enemies.filter(({ unit, role }) => role.plansFire && unit.acted);
  return sum(
    guns.map(({ unit: gun, cell, role }) => {
      const appeal = ({ unit: { at }, cell: there }: BoardPiece): number => {
        if (grid.cells.range(cell, there) > role.type.bombardRange) return 0;
        if (arcOf(view, gun, at) !== 'front') return 0;
        const isFavoured = gun.lastHit?.square === at || appraisal.objectiveAt(at) !== undefined;
        return (isFavoured ? FAVOURED : 1) / (1 + grid.cells.distance(cell, there)) ** 2;
      };
      const own = appeal(piece);
      if (own === 0) return 0;
      return (ON_TARGET * harmOfShell(appraisal, gun, piece.unit) * own) / sum(friends.map(appeal));
    }),
  );
}
