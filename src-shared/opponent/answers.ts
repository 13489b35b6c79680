import type { Action } from '../battle/state/actions';
import type { View } from '../battle/view';
import type { Chance } from '../dice/generator';
import { bestAnswer, cheapestOption } from './choices';
import { cardsToRecruit, gainsToRecruit } from './recruit/answers';
import { gainsOfCards } from './veteran/budget';
import type { Doctrine } from './veteran/doctrine';
import { gainsOfMoves } from './veteran/givingGround';

/** Answers the question that is owed, if one is. With no doctrine, it answers as the recruit would. */
export function answerOwed(view: View, doctrine: Doctrine | null, chance: Chance): Action | null {
  if (view.choice) return cheapestOption(view, view.choice);
  const { moves, hand, side = 0 } = view.owed?.kind === 'question' ? view.owed : {};
  if (moves)
    return bestAnswer(doctrine ? gainsOfMoves(view, moves, doctrine) : gainsToRecruit(view, moves));
  if (!hand) return null;
  return bestAnswer(
    doctrine ? gainsOfCards(view, side, hand, doctrine, chance) : cardsToRecruit(view, side, hand),
  );
}
