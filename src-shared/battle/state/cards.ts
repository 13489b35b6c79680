import type { Strike } from '../../combat/mechanic';
import type { Draw } from '../../combat/procedure/draws';
import type { Deck, Discards } from '../../rules/schema/deck';
import { SIDES, type Side } from '../../rules/schema/side';
import { memoizePair } from '../../util/memoize';
import type { BattleEvent } from './events';
import type { Situation } from './state';

// Where the state keeps what has gone from each deck, and what each side holds.

export function pileKey({ id, of }: Deck, side: Side): string {
  return of === 'side' ? `${id} ${side}` : id;
}

export function handKey(deck: string, side: Side): string {
  return `${deck} ${side}`;
}

/** The cards that have been drawn or played, from the pile that a side uses. */
export function goneFrom(
  { discards }: Pick<Situation, 'discards'>,
  deck: Deck,
  side: Side,
): Discards {
  return discards?.[pileKey(deck, side)] ?? {};
}

/** By id. In a view, each that is secret is `HIDDEN_CARD`. */
export function handOf({ hands }: Situation, deck: string, side: Side): readonly string[] {
  return hands?.[handKey(deck, side)] ?? [];
}

export function discardEvent(
  deck: Deck,
  side: Side,
  { gone, reshuffled }: Pick<Draw, 'gone' | 'reshuffled'>,
): BattleEvent {
  return { type: 'discarded', deck: deck.id, key: pileKey(deck, side), gone, reshuffled };
}

const NO_DISCARDS = {};

/** For each side, by deck. */
const pilesOf = memoizePair((discards: NonNullable<Situation['discards']>, decks: Deck[]) =>
  SIDES.map((side) =>
    Object.fromEntries(decks.map((deck) => [deck.id, goneFrom({ discards }, deck, side)])),
  ),
);

/** For the odds of a fight, which allow for the cards that have been seen. */
export function goneFor(
  { discards = NO_DISCARDS, ruleset }: Situation,
  attacker: Side,
  defender: Side,
): Strike['gone'] {
  const piles = pilesOf(discards, ruleset.decks);
  return { attacker: piles[attacker] ?? {}, defender: piles[defender] ?? {} };
}
