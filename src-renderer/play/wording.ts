import { exitsOf } from '#shared/art/scene';
import { whyIdle } from '#shared/battle/engine/idleness';
import { terrainAt, unitsAt, type Placed } from '#shared/battle/movement/ground';
import { hasBars } from '#shared/battle/sequences/bars';
import type { Unit } from '#shared/battle/state/pieces';
import type { Situation } from '#shared/battle/state/state';
import { isBareBase, markersOf, sideName, strengthWord } from '#shared/battle/state/units';
import type { View } from '#shared/battle/view';
import { describeFacing } from '#shared/grid/facing';
import { isOnEdge } from '#shared/grid/layout';
import type { Square } from '#shared/grid/square';
import { describeConcealment } from '#shared/present/fog';
import { describeOnward } from '#shared/present/standings';
import type { UnitActionKind } from '#shared/rules/schema/order';
import { present } from '#shared/util/words';
import type { Choices } from '../board/types';

export const UNIT_ACTION_WORDS: Record<UnitActionKind, { label: string; key: string }> = {
  melee: { label: 'Melee', key: 'M' },
  shoot: { label: 'Shoot', key: 'S' },
  bombard: { label: 'Bombard', key: 'B' },
  plan: { label: 'Plan fire', key: 'P' },
  rally: { label: 'Rally', key: 'R' },
  leave: { label: 'Leave the board', key: 'X' },
};

/** Why a unit cannot act, where that is not plain from whose go it is and who has acted. */
export function whyBarred(view: Situation, unit: Unit): string | null {
  if (view.verdict) return null;
  const mayBeBarred = unit.side === view.acting && !unit.acted && hasBars(view);
  return unit.held || mayBeBarred ? whyIdle(view, unit) : null;
}

function describeUnit(view: View, unit: Placed): string[] {
  return [
    `${sideName(view, unit.side)} ${unit.name}`,
    ...present([
      describeConcealment(unit).toLowerCase(),
      !isBareBase(unit) && `${unit.sp} of ${unit.startSp} ${strengthWord(view, unit.id)}`,
    ]),
    ...(view.ruleset.movement.facing ? [`facing ${describeFacing(unit.facing)}`] : []),
    ...markersOf(view, unit).map(({ name }) => name),
    ...present([unit.acted && 'has acted', whyBarred(view, unit), describeOnward(unit)]),
  ];
}

/** All that the board shows of a square, for a screen reader. */
export function describeSquare(view: View, choices: Choices, square: Square): string {
  const objective = view.objectives.find((one) => one.square === square);
  const plot = view.plots.find((one) => one.square === square);
  return [
    square,
    terrainAt(view, square).name,
    ...unitsAt(view, square).flatMap((unit) => describeUnit(view, unit)),
    ...exitsOf(view.setting.sides)
      .filter(({ edge }) => isOnEdge(view.board, square, edge))
      .map(({ side, edge }) => `${sideName(view, side)} exit to the ${edge}`),
    objective && `objective worth ${objective.points}`,
    objective && objective.holder !== null && `held by ${sideName(view, objective.holder)}`,
    plot && `fire planned for turn ${plot.turn}`,
    choices.moves?.includes(square) && 'can move here',
    choices.targets?.some((target) => target.square === square) && 'can attack',
  ]
    .filter(Boolean)
    .join(', ');
}
