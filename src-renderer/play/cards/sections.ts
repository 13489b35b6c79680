import { cardInPlay } from '#shared/battle/sequences/goes';
import type { Situation } from '#shared/battle/state/state';
import { hasSections, squaresIn, type Section } from '#shared/present/cards';
import type { Choices } from '../../board/types';

/** The board's sections where any card names one, with those lit that a card orders. */
export function sectionChoices(
  view: Situation,
  lit: readonly Section[] = cardInPlay(view)?.sections ?? [],
): Pick<Choices, 'centre' | 'ordered'> {
  if (!hasSections(view) || view.verdict) return {};
  const side = view.acting ?? 0;
  return { centre: squaresIn(view, side, ['centre']), ordered: squaresIn(view, side, lit) };
}
