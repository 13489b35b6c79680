import { z } from 'zod';
import { LIMITS } from '../../util/limits';
import { id, name, notes, side, whole } from './fields';

export const deckCardSchema = z.strictObject({
  id,
  name,
  copies: whole(1, LIMITS.cards).default(1),
  /** The number that a `draw` step gives. */
  value: whole(-9999, 9999).default(0),
  /** For the players to read. */
  text: z.string().max(1000).default(''),
  /** In words, as in a cell. */
  effect: z.string().max(500).default(''),
  /** Once it is drawn or played, every card that has gone is shuffled back. */
  reshuffles: z.boolean().optional(),

  // In a stage, only the units that fit all of these may act.
  side: side.optional(),
  command: id.optional(),
  trait: id.optional(),
  /** As its side sees the board. */
  sections: z
    .array(z.enum(['left', 'centre', 'right']))
    .min(1)
    .optional(),
  /** The most units that it orders. */
  units: whole(0, 999).optional(),
});
export type DeckCard = z.infer<typeof deckCardSchema>;

export const deckSchema = z.strictObject({
  id,
  name,
  cards: z.array(deckCardSchema).max(LIMITS.cards).default([]),
  /** Besides those, it has this many cards for each command on the table. */
  commands: whole(0, 4).default(0),
  /** The sides share it, or each has its own. */
  of: z.enum(['game', 'side']).default('game'),
  /** Any deck is reshuffled when it runs out. This one may be at the start of each turn, too. */
  reshuffle: z.enum(['empty', 'turn']).default('empty'),
  /** Each side holds this many in secret, and plays one in each stage that uses the deck. */
  hand: whole(0, 20).default(0),
  notes,
});
export type Deck = z.infer<typeof deckSchema>;

/** How many of each card, by id, have been drawn or played since the last shuffle. */
export const discardsSchema = z.record(z.string(), whole(1, LIMITS.cards));
export type Discards = z.infer<typeof discardsSchema>;

/** How many of each card are left, in the order of the deck. */
export type Pile = readonly number[];

type Counted = readonly Pick<DeckCard, 'id' | 'copies' | 'reshuffles'>[];

export function pileOf(cards: Counted, gone: Discards = {}): Pile {
  return cards.map(({ id, copies }) => Math.max(0, copies - (gone[id] ?? 0)));
}

export function discardsOf(cards: Counted, pile: Pile): Discards {
  const gone = cards.map(({ id, copies }, at) => [id, copies - (pile[at] ?? 0)] as const);
  return Object.fromEntries(gone.filter(([, count]) => count > 0));
}

/** What the next card comes from: the whole deck, if none is left. */
export function pileToDraw(cards: Counted, pile: Pile): Pile {
  return pile.some((count) => count > 0) ? pile : pileOf(cards);
}

/** What is left once the card at `at` has been drawn. */
export function pileAfter(cards: Counted, pile: Pile, at: number): Pile {
  const drawnFrom = pileToDraw(cards, pile);
  return cards[at]?.reshuffles ? pileOf(cards) : drawnFrom.with(at, (drawnFrom[at] ?? 1) - 1);
}

/** Whether it is for stages alone, so that no step can draw from it. */
export function isForStages({ hand, commands }: Pick<Deck, 'hand' | 'commands'>): boolean {
  return hand > 0 || commands > 0;
}
