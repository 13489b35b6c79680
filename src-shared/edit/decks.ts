import { deckCardSchema, deckSchema, type Deck } from '../rules/schema/deck';
import { LIMITS } from '../util/limits';
import { count, sum } from '../util/lists';
import { assertDefined } from '../util/result';
import { blank } from './blanks';
import { distinct } from './items';
import type { DeckDraft } from './rulesetDraft';
import type { DraftSheet } from './sheet';
import { typedNumber } from './typed';

// A deck as an author edits it: the blanks that a new one starts from, its cells, and its odds.

const BLANK_CARD = blank(deckCardSchema, { id: 'card', name: 'Card' });

export const BLANK_DECK: Deck = blank(deckSchema, {
  id: 'deck',
  name: 'New deck',
  cards: [
    { id: 'card', name: 'Nothing happens', copies: 5 },
    { id: 'card-2', name: 'Mishap', value: 1, effect: 'One unit: Hold' },
  ],
});

/** Four suits of 1 to 10, as playing cards are without their pictures. */
export const NUMBERED_PACK: Deck = blank(deckSchema, {
  id: 'pack',
  name: 'Pack',
  cards: count(10).map((at) => ({
    id: `card-${at + 1}`,
    name: `${at + 1}`,
    value: at + 1,
    copies: 4,
  })),
});

const COLUMNS = { name: 'Card', copies: 'Copies', value: 'Number', effect: 'Effect', text: 'Text' };
const FIELDS = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

export const CARDS_SHEET: DraftSheet<DeckDraft> = {
  headings: () => Object.values(COLUMNS),
  height: ({ cards }) => cards.length,
  read: ({ cards }, { row, column }) => String(cards[row]?.[FIELDS[column] ?? 'name'] ?? ''),
  write({ cards }, { row, column }, text) {
    const card = assertDefined(cards[row], 'a card within the sheet');
    const field = FIELDS[column] ?? 'name';
    if (field !== 'copies' && field !== 'value') card[field] = text;
    else card[field] = text.trim() === '' ? BLANK_CARD[field] : typedNumber(text);
  },
  pathOf: ({ row, column }) => ['cards', row, FIELDS[column] ?? 'name'],
  takesEffects: ({ column }) => FIELDS[column] === 'effect',
  rows: {
    first: 0,
    most: LIMITS.cards,
    insert: ({ cards }, at) => cards.splice(at, 0, distinct(BLANK_CARD, cards)),
    remove: ({ cards }, at) => cards.splice(at, 1),
  },
};

/** Besides any chits. */
export function sizeOfDeck({ cards }: DeckDraft): number {
  return sum(cards.map(({ copies }) => Number(copies) || 0));
}

/** The chance that some cards drawn from a whole deck hold at least one of so many copies. */
export function chanceAmong(drawn: number, copies: number, size: number): number {
  const misses = count(Math.min(drawn, size)).map(
    (at) => Math.max(0, size - copies - at) / (size - at),
  );
  return 1 - misses.reduce((product, chance) => product * chance, 1);
}
