import { inPlay } from '../../battle/engine/stageCards';
import { counterKey, counterOf } from '../../battle/state/counters';
import { holdersOf } from '../../battle/state/forces';
import { memoryOf, type CardInPlay } from '../../battle/state/sequence';
import type { Situation } from '../../battle/state/state';
import { readCell } from '../../combat/cells';
import type { Question } from '../../dice/requests';
import { sumEffects, type Effect, type Harm } from '../../rules/schema/effect';
import { otherSide, type Side } from '../../rules/schema/side';
import { shallowCopy } from '../../util/copy';
import { byId } from '../../util/lists';
import { counterCostsIn } from './counters';
import { costOfShare } from './results';
import { withCounters } from './supposed';

/** The cards that a side is asked to choose from. */
export type Hand = NonNullable<Question['hand']>;

/** What playing one card would lead to. */
export interface CardPlay {
  /** With the card in play, and any orders that it gives. */
  table: Situation;
  /** Of the rest of its effect, in SP. */
  gain: number;
}

/** The stage as it will go on, with no card to limit it or with this one. */
export function underCard(view: Situation, card: CardInPlay | null): Situation {
  return shallowCopy(view, { owed: null, sequence: { ...memoryOf(view, 'stages'), card } });
}

/** An effect that is diced is taken to come twice. */
function harmOf(effects: readonly Effect[] = []): Harm {
  return sumEffects(
    effects.flatMap((one) => (one.kind === 'rolled' ? [one.effect, one.effect] : one)),
  );
}

function withOrders(view: Situation, { force }: CardInPlay, harm: Harm): Situation {
  const id = view.ruleset.orders?.counter;
  if (id === undefined) return view;
  const counter = byId(view.ruleset.counters, id);
  const set = harm.directions?.find((one) => one.kind === 'setCounter' && one.counter === id);
  const funds = holdersOf(view, counter, force).map((holder): [string, number] => [
    counterKey(counter, holder) ?? '',
    (set?.kind === 'setCounter' ? set.to : counterOf(view, counter, holder)) +
      (harm.counters?.[id] ?? 0),
  ]);
  return withCounters(view, Object.fromEntries(funds));
}

export function playsOf(view: Situation, side: Side, hand: Hand): CardPlay[] {
  const deck = byId(view.ruleset.decks, hand.deck);
  const costs = counterCostsIn(view);
  return hand.cards.map((id) => {
    const card = byId(deck.cards, id);
    const played = inPlay(deck, card, side);
    const effects = readCell([], card.effect, view.ruleset);
    const [own, enemys] = [harmOf(effects?.defender), harmOf(effects?.attacker)];
    const enemy = { side: otherSide(side) };
    const cost =
      costOfShare(view, side, { on: played.force, harm: own }, costs) +
      costOfShare(view, side, { on: enemy, harm: enemys }, costs);
    return { table: withOrders(underCard(view, played), played, own), gain: -cost };
  });
}
