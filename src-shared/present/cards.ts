// The cards of a turn of stages, and the stage itself, as a player is shown them.
import { cardInPlay, ordersLeftOn, stageNow } from '../battle/sequences/goes';
import { handOf } from '../battle/state/cards';
import { HIDDEN_CARD } from '../battle/state/command';
import type { Situation } from '../battle/state/state';
import { gridOf } from '../grid/grid';
import { sectionOf } from '../grid/layout';
import type { Square } from '../grid/square';
import type { Deck, DeckCard } from '../rules/schema/deck';
import { ORDER_PARTS, type OrderPart } from '../rules/schema/order';
import type { Side } from '../rules/schema/side';
import { nameIn } from '../util/lists';
import { capitalised, counted, listed, present, sentences } from '../util/words';

export type Section = ReturnType<typeof sectionOf>;

/** The face of a card. */
export interface ShownCard {
  name: string;
  /** The author's words or, with none, what it orders and does. */
  text: string;
  /** The most units that it orders. */
  units?: number | undefined;
  sections?: Section[] | undefined;
}

type Limits = Pick<DeckCard, 'name' | 'text' | 'trait' | 'sections' | 'units'> & {
  effect?: string;
};

function describeLimits({ ruleset }: Situation, { trait, sections, units }: Limits): string {
  if (units === 0) return 'No unit acts.';
  if (!(trait ?? sections ?? units)) return '';
  const kind = `${trait ? `${nameIn(ruleset.traits, trait)} ` : ''}unit`;
  const where = sections?.map((one) => `${one === 'centre' ? 'in' : 'on'} the ${one}`);
  const whom = units === undefined ? `every ${kind}` : counted(units, kind);
  return `Order ${whom}${where ? ` ${listed(where, 'or')}` : ''}.`;
}

export function faceOf(view: Situation, card: Limits): ShownCard {
  const { name, text, units, sections, effect } = card;
  return { name, text: text || sentences(describeLimits(view, card), effect), units, sections };
}

/** The card in play, with what is `left` of it: `2 of 3 units left`, or nothing. */
export function cardOnShow(
  view: Situation,
): (ShownCard & { side: Side | null; left: string }) | null {
  const card = view.verdict ? null : cardInPlay(view);
  if (!card) return null;
  const left = card.units ? `${ordersLeftOn(card)} of ${counted(card.units, 'unit')} left` : '';
  return { ...faceOf(view, card), side: card.force.side, left };
}

/** The cards that a side holds. Any that the view keeps secret are left out. */
export function cardsHeld(view: Situation, side: Side): ShownCard[] {
  return view.ruleset.decks.flatMap((deck) =>
    facesOf(
      view,
      deck,
      handOf(view, deck.id, side).filter((id) => id !== HIDDEN_CARD),
    ),
  );
}

export function facesOf(view: Situation, { cards }: Deck, ids: readonly string[]): ShownCard[] {
  return present(ids.map((id) => cards.find((card) => card.id === id))).map((card) =>
    faceOf(view, card),
  );
}

export function hasSections({ ruleset }: Situation): boolean {
  return ruleset.decks.some(({ cards }) => cards.some(({ sections }) => sections));
}

export function squaresIn(
  { board, setting }: Situation,
  side: Side,
  sections: readonly Section[],
): Square[] {
  const { edge } = setting.sides[side];
  return gridOf(board).all.filter((square) => sections.includes(sectionOf(board, square, edge)));
}

const VERBS: Record<OrderPart, string> = {
  move: 'move',
  melee: 'fight',
  shoot: 'shoot',
  bombard: 'bombard',
  plan: 'plan fire',
  rally: 'rally',
  leave: 'leave',
};

/** What the present stage allows and demands. Empty if that is nothing special. */
export function describeStage(view: Situation): string {
  const stage = stageNow(view);
  if (!stage) return '';
  const verbs = (parts: readonly OrderPart[]): string =>
    listed(
      parts.map((part) => VERBS[part]),
      'or',
    );
  return sentences(
    stage.allows.length < ORDER_PARTS.length && capitalised(`${verbs(stage.allows)}.`),
    stage.compulsory.length > 0 && `A unit that can ${verbs(stage.compulsory)} must.`,
    stage.atOnce && 'The orders are carried out together.',
  );
}
