import type { ShownDie } from '#shared/combat/views';
import { inRuns, sum } from '#shared/util/lists';

export function isSymbol(face: ShownDie['face']): face is string {
  return typeof face === 'string' && !/^−?\d{1,3}$/.test(face);
}

/** Dice that look the same, drawn as one with their number beside it. */
export interface Pile {
  die: ShownDie;
  count: number;
}

/** Roughly, in dice side by side. */
export function widthOf(piles: readonly Pile[]): number {
  const widthOfDie = ({ face }: ShownDie): number => (isSymbol(face) ? 0.5 + 0.3 * face.length : 1);
  return sum(piles.map(({ die, count }) => widthOfDie(die) + (count > 1 ? 1.2 : 0)));
}

/** In dice. More than this cannot be counted at a glance. */
const WIDEST_SPREAD = 20;

/** Each die by itself or, in a large handful, a pile for each face. Equal dice must lie together. */
export function pilesOf(dice: readonly ShownDie[]): Pile[] {
  const spread = dice.map((die) => ({ die, count: 1 }));
  if (widthOf(spread) <= WIDEST_SPREAD) return spread;
  const isAlike = (one: ShownDie, other: ShownDie): boolean =>
    one.face === other.face && one.cancelled === other.cancelled && one.scoring === other.scoring;
  return inRuns(dice, isAlike).map((run) => ({ die: run[0], count: run.length }));
}
