import { procedureOf } from '../../battle/fighting/moments';
import { cardsOf } from '../../battle/sequences/goes';
import { readCell } from '../../combat/cells';
import { FIGHT_CAST, momentCast, type Cast } from '../../combat/procedure/words/cast';
import { effectsInWords } from '../../combat/procedure/words/effects';
import type { Deck, DeckCard } from '../../rules/schema/deck';
import { groupedBy, nameIn, sum } from '../../util/lists';
import { capitalised, counted, figure, listed, present, sentences } from '../../util/words';
import { PRINT_SECTIONS } from '../job';
import { entry, prose, section, smallPrint, type Content } from '../layout/blocks';
import { figures, grid } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { settingOf } from './fights';
import { nameOfCommand, nameOfSide, stageDecks } from './occasions';
import { reachOf } from './reach';
import type { Usage } from './usage';

// Decks and their cards in words, for the sheet and for the cards themselves.

/** Whether a card of this deck says which side acts, and is not drawn by a side for itself. */
export function namesSides({ ruleset: { sequence } }: Usage, { id }: Deck): boolean {
  const stages = sequence.kind === 'stages' ? sequence.stages : [];
  return stages.some(({ deck, who }) => deck === id && who === 'card');
}

export function isStaged({ ruleset }: Usage, deck: Deck): boolean {
  return stageDecks(ruleset).includes(deck);
}

/** Each kind of subject that draws from it by a step. */
function drawersOf({ ruleset }: Usage, deck: Deck): Cast[] {
  return ruleset.moments
    .filter((one) => reachOf(ruleset, [procedureOf(one, ruleset)]).drawn.has(deck))
    .map((one) => momentCast(one.for, one.at));
}

/** Whom its effect falls on. Where that varies, it speaks of a unit. */
function castOf(usage: Usage, deck: Deck, { side, command }: DeckCard): Cast {
  if (isStaged(usage, deck)) {
    if (command !== undefined) return momentCast('command');
    return momentCast(side === undefined && namesSides(usage, deck) ? 'game' : 'side');
  }
  const [first = FIGHT_CAST, ...others] = drawersOf(usage, deck);
  if (others.some(({ subject }) => subject !== first.subject)) return momentCast('unit');
  return others.every(({ at }) => at === first.at) ? first : momentCast(first.subject ?? 'unit');
}

export function describeCardEffect(usage: Usage, deck: Deck, card: DeckCard): string {
  const cell = card.effect.trim() && readCell([], card.effect, usage.ruleset);
  const words = cell && effectsInWords(cell, settingOf(usage, castOf(usage, deck, card)));
  return words ? `${capitalised(words)}.` : '';
}

/** `Up to 2 Horse units on the left`. Empty for a card that gives no orders. */
export function describeOrders(usage: Usage, deck: Deck, card: DeckCard): string {
  const { side, command, trait, sections = [], units } = card;
  const isNamed = namesSides(usage, deck);
  if (!isStaged(usage, deck) || (isNamed && (side ?? command) === undefined)) return '';
  if (units === 0) return 'No units';
  const unit = `${trait ? `${nameIn(usage.ruleset.traits, trait)} ` : ''}unit`;
  const whose =
    command === undefined
      ? isNamed && side !== undefined && nameOfSide(usage, side)
      : nameOfCommand(usage, command);
  const places = sections.map((one) => `${one === 'centre' ? 'in' : 'on'} the ${one}`);
  return present([
    units === undefined ? `All ${unit}s` : `${units > 1 ? 'Up to ' : ''}${counted(units, unit)}`,
    whose && `of ${whose}`,
    new Set(sections).size < 3 && listed(places, 'or'),
  ]).join(' ');
}

/** Whether its cards' numbers are worth showing. */
export function isNumbered({ cards }: Deck): boolean {
  return cards.some(({ value }) => value !== 0);
}

/** A stage passes over the card of a command that is not on the table. */
function cardsInPlay(usage: Usage, deck: Deck): DeckCard[] {
  if (!usage.view || !isStaged(usage, deck)) return deck.cards;
  const there = cardsOf(usage.view, deck);
  return deck.cards.filter(({ id }) => there.some((card) => card.id === id));
}

function describeDeck(usage: Usage, deck: Deck, cards: readonly DeckCard[]): string {
  const { commands, of, hand, reshuffle } = deck;
  const size = sum(cards.map(({ copies }) => copies));
  const made = present([
    size > 0 && counted(size, 'card'),
    commands > 0 && `${counted(commands, 'chit')} for each command on the table`,
  ]).join(', and ');
  const drawers = [
    ...drawersOf(usage, deck).map(({ subject }) => subject),
    ...(isStaged(usage, deck) ? ['side'] : []),
  ];
  const triggers = cards.filter(({ reshuffles }) => reshuffles).map(({ name }) => name);
  const times = present([
    reshuffle === 'turn' && 'as each turn begins',
    (reshuffle !== 'turn' || !namesSides(usage, deck)) && 'when the deck runs out',
    triggers.length > 0 && `after ${listed([...new Set(triggers)], 'or')}`,
  ]);
  return sentences(
    made &&
      (of === 'side'
        ? `Each side has its own deck: ${made}.`
        : `The sides share one deck: ${made}.`),
    new Set(drawers).size > 1 &&
      cards.some(({ effect }) => effect.trim()) &&
      'An effect falls on the unit, command or side that the card is drawn for, whichever it names.',
    hand > 0 && `Each side holds ${hand} in secret.`,
    `Keep ${hand > 0 ? 'played' : 'drawn'} cards out, and shuffle them back ${listed(times)}.`,
    isStaged(usage, deck) &&
      cards.some((card) => card.sections && describeOrders(usage, deck, card)) &&
      describeSections(usage),
  );
}

function describeSections({ view, grid }: Usage): string {
  const [edge, other] = view?.setting.sides.map((side) => side.edge) ?? [];
  const [across, same] = [edge, other].map((one) => one === 'north' || one === 'south');
  const rule = 'Left, centre and right are thirds of the board, as the side sees it';
  if (!view || across !== same) return `${rule}, and the centre takes any spare ${grid.words[1]}.`;
  const width = across ? view.board.columns : view.board.rows;
  return `${rule}: each wing is ${counted(Math.floor(width / 3), across ? 'column' : 'row')}.`;
}

function cardsGrid(usage: Usage, deck: Deck, cards: readonly DeckCard[]): Content {
  const numberOf = ({ name, value }: DeckCard): string =>
    isNumbered(deck) && name !== `${value}` ? ` (${figure(value)})` : '';
  const meanings = groupedBy(cards, (card) => {
    const orders = describeOrders(usage, deck, card);
    return sentences(
      orders && `${orders}.`,
      describeCardEffect(usage, deck, card),
      card.text.trim(),
    );
  });
  const plain = meanings.get('') ?? [];
  const rows = [...meanings]
    .filter(([meaning]) => meaning)
    .map(([meaning, alike]) => [
      [{ bold: alike.map((card) => card.name + numberOf(card)).join(', ') }],
      `${sum(alike.map(({ copies }) => copies))}`,
      meaning,
    ]);
  const columns = [{ head: 'Card' }, figures('×'), { head: 'Does', grows: true }];
  const others = [...groupedBy(plain, ({ copies }) => copies)].map(
    ([copies, alike]) =>
      `${copies} ${alike.length > 1 ? 'each ' : ''}of ${listed(alike.map((card) => card.name + numberOf(card)))}`,
  );
  return [
    rows.length > 0 &&
      grid({ columns: columns.map((one) => ({ ...one, size: SMALL })), rows, padding: 0.5 }),
    others.length > 0 &&
      smallPrint(`It ${rows.length > 0 ? 'also ' : ''}has ${others.join('; ')}.`),
  ];
}

/** Without `lists`, what each card does is left for the card to say. */
export function decksSection(usage: Usage, lists: boolean): Content {
  const blocks = usage.decks.map((deck) => {
    const cards = cardsInPlay(usage, deck);
    return [
      entry(deck.name, describeDeck(usage, deck, cards)),
      lists && cardsGrid(usage, deck, cards),
      prose(deck.notes, { size: SMALL, gap: 2 }),
    ];
  });
  return section(PRINT_SECTIONS.decks, blocks);
}
