import { afterDrawing, drawCard, placesIn } from '../../combat/procedure/draws';
import type { Rolling } from '../../dice/roll';
import { pileOf, type Deck, type DeckCard, type Pile } from '../../rules/schema/deck';
import { SIDES, type Side } from '../../rules/schema/side';
import { LIMITS } from '../../util/limits';
import { sum } from '../../util/lists';
import { assertDefined } from '../../util/result';
import { battlefieldOf } from '../battlefield/battlefields';
import { momentsDue } from '../fighting/moments';
import { cardsOf, deckOf, goNow, type StageCard } from '../sequences/goes';
import { discardEvent, goneFrom, handOf } from '../state/cards';
import type { CardInPlay } from '../state/sequence';
import type { Situation } from '../state/state';
import type { Task } from '../state/tasks';
import { Transaction } from '../state/transaction';
import { sideName } from '../state/units';
import { withAftermath } from './momentTasks';

// The cards of a turn of stages: dealing hands, and the card that a stage begins with.

/** What can be dealt: neither played nor in a hand. */
function stockOf(view: Situation, deck: Deck, side: Side): Pile {
  const held = (deck.of === 'game' ? SIDES : [side]).flatMap((one) => handOf(view, deck.id, one));
  const left = pileOf(deck.cards, goneFrom(view, deck, side));
  return deck.cards.map(({ id }, at) =>
    Math.max(0, (left[at] ?? 0) - held.filter((one) => one === id).length),
  );
}

function* fillHand(run: Transaction, deck: Deck, side: Side): Rolling<void> {
  const setHand = (cards: string[]): void =>
    run.emit({ type: 'handChanged', deck: deck.id, side, cards });
  // The rules may have dropped a card since it was dealt.
  const cards = handOf(run.state, deck.id, side).filter((id) =>
    deck.cards.some((card) => card.id === id),
  );
  if (cards.length < handOf(run.state, deck.id, side).length) setHand([...cards]);
  while (cards.length < deck.hand) {
    if (sum(stockOf(run.state, deck, side)) === 0)
      run.emit(discardEvent(deck, side, { gone: {}, reshuffled: true }));
    const places = placesIn(stockOf(run.state, deck, side));
    if (places.length === 0) return;
    const [face = 1] = yield {
      kind: 'lot',
      id: `deal ${deck.id} ${side}`,
      faces: places.length,
      secretOf: side,
    };
    cards.push(assertDefined(deck.cards[places[face - 1] ?? 0], 'a card').id);
    setHand([...cards]);
  }
}

/** Players at a real table hold real cards, so they are dealt none. */
export function* deal(run: Transaction): Rolling<void> {
  const { state } = run;
  if (battlefieldOf(state).asksPlayers) return;
  for (const deck of state.ruleset.decks.filter(({ hand }) => hand > 0))
    for (const side of SIDES) yield* fillHand(run, deck, side);
}

function* chooseCard(run: Transaction, deck: Deck, side: Side): Rolling<DeckCard | undefined> {
  const view = run.state;
  const isReal = battlefieldOf(view).asksPlayers;
  const held = handOf(view, deck.id, side);
  const cards = isReal
    ? deck.cards
    : held.flatMap((id) => deck.cards.find((card) => card.id === id) ?? []);
  if (cards.length === 0) return undefined;
  const [place = 1] = yield {
    kind: 'question',
    id: `play ${deck.id} ${side}`,
    text: `Which card will ${sideName(view, side)} play?`,
    choices: cards.map(({ name }) => name),
    side,
    hand: { deck: deck.id, cards: cards.map(({ id }) => id) },
    ...(!isReal && { secretOf: side }),
  };
  const card = cards[place - 1];
  if (isReal || !card) return card;
  const gone = goneFrom(view, deck, side);
  const reshuffled = card.reshuffles === true;
  run.emit(
    { type: 'handChanged', deck: deck.id, side, cards: held.toSpliced(held.indexOf(card.id), 1) },
    discardEvent(deck, side, {
      gone: reshuffled
        ? {}
        : { ...gone, [card.id]: Math.min(LIMITS.cards, (gone[card.id] ?? 0) + 1) },
      reshuffled,
    }),
  );
  return card;
}

function* drawTopCard(
  run: Transaction,
  deck: Deck,
  side: Side | null,
): Rolling<StageCard | undefined> {
  const view = run.state;
  const cards = cardsOf(view, deck);
  if (cards.length === 0) return undefined;
  const pile = pileOf(cards, goneFrom(view, deck, side ?? 0));
  const who = side === null ? 'The host' : sideName(view, side);
  const at = yield* drawCard(cards, pile, { id: `draw ${deck.id}`, who, purpose: deck.name });
  run.emit(discardEvent(deck, side ?? 0, afterDrawing(cards, pile, at)));
  return cards[at];
}

/** The card as a stage remembers it. A side's own card is for that side, whichever it names. */
export function inPlay(deck: Deck, card: DeckCard | StageCard, side: Side | null): CardInPlay {
  const { name, text, trait, sections, units, command } = card;
  const force =
    side === null && 'force' in card ? card.force : { side, ...(command && { command }) };
  const limits = {
    ...(trait && { trait }),
    ...(sections && { sections }),
    ...(units !== undefined && { units }),
  };
  return { deck: deck.id, name, text, force, ...limits, ordered: [] };
}

export function* takeCard(run: Transaction): Rolling<Task[]> {
  const { stage, side = null } = goNow(run.state) ?? {};
  const deck = assertDefined(deckOf(run.state, stage), 'a deck');
  const isChosen = deck.hand > 0 && side !== null;
  const card = isChosen ? yield* chooseCard(run, deck, side) : yield* drawTopCard(run, deck, side);
  if (!card) return [];
  const played = inPlay(deck, card, side);
  run.emit({ type: 'cardPlayed', card: played, how: isChosen ? 'chosen' : 'drawn' });
  const { name, effect } = card;
  const { force } = played;
  return [
    ...(isChosen ? [{ do: 'deal' } as const] : []),
    ...withAftermath(
      run.state,
      effect.trim() ? [{ do: 'cardEffect', name, effect, subject: force }] : [],
    ),
    ...(side === null && force.side !== null ? momentsDue(run.state, 'goStart', force) : []),
  ];
}
