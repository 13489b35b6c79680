import { drawLot, type Rolling } from '../../dice/roll';
import type { CardRules } from '../../rules/schema/sequence';
import { SIDES } from '../../rules/schema/side';
import { momentsDue } from '../fighting/moments';
import { memoryOf, type Card } from '../state/sequence';
import type { Situation, Task, Unit } from '../state/state';
import type { Transaction } from '../state/transaction';
import { armyOf, isFree } from '../state/units';
import { rulesOf, surprisedSide, type Sequence } from './sequence';

/** The whole deck but its jokers, for armies of these sizes. */
export function deckFor(
  { armyPercent, spread, copies }: CardRules,
  armies: readonly [number, number],
): Card[] {
  return SIDES.flatMap((side) => {
    const middle = Math.ceil((armies[side] * armyPercent) / 100);
    return spread.flatMap((more) =>
      Array.from({ length: copies }, () => ({ side, units: Math.max(1, middle + more) })),
    );
  });
}

/** How many more units the card in play can activate. */
export function activationsLeft(view: Situation): number {
  const card = memoryOf(view, 'cards').drawn.at(-1);
  return card
    ? card.units - armyOf(view, card.side).filter(({ acted, onward }) => acted || onward?.is).length
    : 0;
}

function ready(view: Situation): Unit[] {
  if (view.acting === null) return [];
  // A unit that moves on or acts again has had its activation already.
  const hasMore = activationsLeft(view) > 0;
  return armyOf(view, view.acting).filter((unit) => isFree(unit) && (hasMore || unit.onward?.is));
}

/** The cards that the next draw can turn up, with `null` for each joker that would count. */
export function cardsToCome(view: Situation): (Card | null)[] {
  const { deck, jokers, drawn } = memoryOf(view, 'cards');
  if (drawn.length === 0) return deck.filter(({ side }) => side !== surprisedSide(view));
  const bothHadOne = SIDES.every((side) => drawn.some((card) => card.side === side));
  return [...deck, ...new Array<null>(bothHadOne ? jokers : 0).fill(null)];
}

/** Draws until a card finds a unit to activate, or the turn ends. */
function* draw(run: Transaction): Rolling<Task[]> {
  for (let cards = cardsToCome(run.state); cards.length > 0; cards = cardsToCome(run.state)) {
    const card = yield* drawLot(cards, 'the next card');
    run.emit(card ? { type: 'cardDrawn', card } : { type: 'jokerDrawn' });
    if (!card) break;
    if (ready(run.state).length === 0) continue;
    const moments = momentsDue(run.state, 'goStart', { side: card.side });
    return moments.length > 0 ? [...moments, { do: 'carryOn' }] : [];
  }
  return [{ do: 'beginTurn' }];
}

/** Each card activates so many different units of its side, until a joker ends the turn. */
export const cards: Sequence = {
  opening: () => ({ kind: 'cards', deck: [], jokers: 0, drawn: [] }),

  openTurn(run) {
    const rules = rulesOf(run.state, 'cards');
    const deck = deckFor(rules, [armyOf(run.state, 0).length, armyOf(run.state, 1).length]);
    run.emit({ type: 'deckShuffled', deck, jokers: rules.jokers });
    return draw(run);
  },

  ready,

  onOrder: (_run, order) => [{ do: 'move', orders: [order] }],

  onPass: draw,

  carryOn: (run) => (ready(run.state).length > 0 ? [] : draw(run)),
};
