import {
  isPlaced,
  movedTo,
  placedUnit,
  terrainAt,
  unitsBeside,
} from '../../battle/movement/ground';
import { readyUnits, unitsLeftToOrder } from '../../battle/sequences/sequences';
import type { Situation } from '../../battle/state/state';
import { gridOf } from '../../grid/grid';
import type { Side } from '../../rules/schema/side';
import { sum } from '../../util/lists';
import type { Moves } from '../player';
import { playsOf, type Hand } from '../survey/cards';
import { nearestFoe } from '../survey/matchUp';
import { piecesOf } from '../survey/roles';

/** It always advances, and falls back to the best cover that is out of contact. */
export function gainsToRecruit(view: Situation, moves: Moves): number[] {
  return moves.map(({ unit: id, square }) => {
    const unit = placedUnit(view, id);
    if (square === unit.at) return -Infinity;
    const foes = unitsBeside(view, movedTo(unit, square)).filter(({ side }) => side !== unit.side);
    return terrainAt(view, square).cover / 10 - foes.length;
  });
}

/** It plays the card that orders most units, counting double those with an enemy in reach. */
export function cardsToRecruit(view: Situation, side: Side, hand: Hand): number[] {
  const grid = gridOf(view.board);
  return playsOf(view, side, hand).map(({ table, gain }) => {
    const worths = piecesOf(view, readyUnits(table).filter(isPlaced)).map(({ unit, role }) => {
      const foe = nearestFoe(view, unit);
      return foe && grid.distance(unit.at, foe.at) <= role.reach ? 2 : 1;
    });
    return gain + sum(worths.sort((a, b) => b - a).slice(0, unitsLeftToOrder(table)));
  });
}
