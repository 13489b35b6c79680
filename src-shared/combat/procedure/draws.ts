import type { DiceRequest } from '../../dice/requests';
import type { Rolling } from '../../dice/roll';
import { inputOf, type FightRole, type Input } from '../../rules/formulas/inputs';
import {
  discardsOf,
  pileAfter,
  pileToDraw,
  type Deck,
  type DeckCard,
  type Discards,
  type Pile,
} from '../../rules/schema/deck';
import { sum } from '../../util/lists';
import type { Strike } from '../mechanic';
import type { InstructionOf, Slots } from './program';

// Drawing from a deck, for a step of a procedure and for a stage of a turn alike.

/** One card that was drawn, and what has then gone from its deck. */
export interface Draw {
  deck: string;
  by: FightRole;
  gone: Discards;
  /** The deck was reshuffled, before the card or because of it. */
  reshuffled: boolean;
}

/** The place in `cards` of each single card of a pile. */
export function placesIn(pile: Pile): number[] {
  return pile.flatMap((left, at) => new Array<number>(left).fill(at));
}

/**
 * Gives the place of the card drawn. The request is for one die with a face for each card left, so
 * that players with real cards can say which came up.
 */
export function* drawCard(
  cards: readonly DeckCard[],
  pile: Pile,
  asked: Pick<DiceRequest, 'id' | 'who' | 'purpose'>,
): Rolling<number> {
  const places = placesIn(pileToDraw(cards, pile));
  const symbols = places.map((at) => cards[at]?.name ?? '');
  const isSure = places[0] === places.at(-1);
  const [face = 1] = isSure
    ? []
    : yield { kind: 'dice', ...asked, count: 1, faces: places.length, symbols, card: true };
  return places[face - 1] ?? 0;
}

/** What drawing the card at `at` leaves of a pile. */
export function afterDrawing(
  cards: readonly DeckCard[],
  pile: Pile,
  at: number,
): Pick<Draw, 'gone' | 'reshuffled'> {
  return {
    gone: discardsOf(cards, pileAfter(cards, pile, at)),
    reshuffled: sum(pile) === 0 || cards[at]?.reshuffles === true,
  };
}

/** How many of one card are left. The odds carry these as they do any other input. */
export function cardInput({ id, of }: Deck, card: DeckCard, by: FightRole): Input {
  const left = {
    kind: 'card',
    id: `${id} ${card.id}`,
    name: card.name,
    usual: card.copies,
  } as const;
  return inputOf(of === 'side' ? by : null, left);
}

export function cardsLeft({ gone }: Strike, { id, role, usual }: Input): number {
  const [deck = '', card = ''] = id.split(' ');
  return Math.max(0, usual - (gone?.[role ?? 'attacker'][deck]?.[card] ?? 0));
}

export function pileIn({ pile }: InstructionOf<'draw'>, slots: Slots): Pile {
  return pile.map((slot) => slots[slot] ?? 0);
}

/** Gives the step the number of the card at `at`, and takes that card from its pile. */
export function takeFromPile(step: InstructionOf<'draw'>, slots: number[], at: number): void {
  const { cards } = step.deck;
  const left = pileAfter(cards, pileIn(step, slots), at);
  for (const [place, slot] of step.pile.entries()) slots[slot] = left[place] ?? 0;
  slots[step.at] = cards[at]?.value ?? 0;
}
