import { d } from '../../art/shapes';
import { cardsOf } from '../../battle/sequences/goes';
import { forceName } from '../../battle/state/forces';
import type { Situation } from '../../battle/state/state';
import type { Deck, DeckCard } from '../../rules/schema/deck';
import type { Ruleset } from '../../rules/schema/ruleset';
import { SIDES, type Side } from '../../rules/schema/side';
import { count, inChunks } from '../../util/lists';
import { capitalised, figure, sentences } from '../../util/words';
import { readerOf } from '../armies';
import { KIND_FACTS, PAPERS } from '../job';
import type { Leaflet, Press } from '../layout/leaflet';
import { INCH, SMALL, layer, rule, type Mark } from '../layout/marks';
import {
  describeCardEffect,
  describeOrders,
  isNumbered,
  isStaged,
  namesSides,
} from '../reference/decks';
import { nameOfSide } from '../reference/occasions';
import { sheetUsage } from '../reference/reference';
import type { Usage } from '../reference/usage';
import { POKER, drawFace, type CardFace } from './face';

// Every card of every deck, nine to a page.

const ACROSS = 3;
/** A ruleset has no commands, so it gets chits to write on for this many of each side's. */
const BLANK_COMMANDS = 3;

interface Copies {
  face: CardFace;
  copies: number;
  /** It names a command that has yet to come on. */
  secretOf?: Side | null;
}

function faceOf(usage: Usage, deck: Deck, card: DeckCard, side: Side | null): CardFace {
  const { name, text, value, units, reshuffles } = card;
  const orders = describeOrders(usage, deck, card);
  const effect = sentences(
    describeCardEffect(usage, deck, card),
    reshuffles && 'Reshuffle the deck.',
  );
  const isBlank = !(orders || effect || text.trim() || isNumbered(deck));
  return {
    ...{ name, side, orders, text: text.trim(), foot: deck.name },
    ...(orders && { units, sections: card.sections }),
    number: isNumbered(deck) ? figure(value) : '',
    effect: isBlank ? 'Nothing happens.' : effect.replace(/(?<=\d) SP/g, '\u00a0SP'),
  };
}

function chit(usage: Usage, deck: Deck, name: string, side: Side): CardFace {
  const foot = `${capitalised(nameOfSide(usage, side))} · ${deck.name}`;
  return { name, side, foot, number: '', orders: 'All its units', effect: '', text: '' };
}

/** With a board, the cards and chits of the commands that it has or will have. */
function stageCards(usage: Usage, view: Situation, deck: Deck): Copies[] {
  const units = Object.entries(view.units).map(([id, unit]) => [id, { ...unit, arrival: null }]);
  const now = new Set(cardsOf(view, deck).map(({ id }) => id));
  const whole = { ...view, units: Object.fromEntries(units) as Situation['units'] };
  return cardsOf(whole, deck).map((card) => {
    const { id, force, copies } = card;
    const isChit = force.side !== null && !deck.cards.some((one) => one.id === id);
    const face = isChit
      ? chit(usage, deck, forceName(view, force), force.side as Side)
      : faceOf(usage, deck, card, namesSides(usage, deck) ? force.side : null);
    return { face, copies, secretOf: now.has(id) ? null : force.side };
  });
}

function deckCards(usage: Usage, deck: Deck): Copies[] {
  const { view } = usage;
  const blanks = SIDES.map((side) => ({
    face: chit(usage, deck, '______________', side),
    copies: deck.commands * BLANK_COMMANDS,
  }));
  const listed = (card: DeckCard): Copies => ({
    face: faceOf(usage, deck, card, (namesSides(usage, deck) ? card.side : null) ?? null),
    copies: card.copies,
  });
  const cards =
    view && (isStaged(usage, deck) || deck.commands > 0)
      ? stageCards(usage, view, deck)
      : [...deck.cards.map(listed), ...blanks];
  if (deck.of === 'game' || namesSides(usage, deck)) return cards;
  return SIDES.flatMap((side) =>
    cards.map((one) => {
      const foot = `${capitalised(nameOfSide(usage, side))} · ${deck.name}`;
      return { ...one, face: { ...one.face, side, foot } };
    }),
  );
}

/** A cross at each corner of a card. */
function cutMarks(cards: number): Mark {
  const corners = count(cards).flatMap((at) =>
    [0, 1].flatMap((right) =>
      [0, 1].map((down) => {
        const x = ((at % ACROSS) + right) * POKER.width;
        const y = (Math.floor(at / ACROSS) + down) * POKER.height;
        return d`M${x - 7} ${y}h14M${x} ${y - 7}v14`;
      }),
    ),
  );
  return rule([...new Set(corners)].join(''), 0.4);
}

/** Nine cards leave no room for a footer, so its words and a ruler run up the margins. */
function margins({ type }: Press, note: string): Mark[] {
  const ticks = count(13).map((at) => d`M0 ${(at * INCH) / 4}h${at % 4 === 0 ? -7 : -3.5}`);
  const upright = (text: string, x: number, row: number): Mark => {
    const style = { size: SMALL };
    const words = type.label(type.shortened(text, POKER.height - 20, style), 0, 0, style);
    return layer({ x, y: (row + 0.5) * POKER.height, turn: -90 }, [words]);
  };
  return [
    layer({ x: -1.5, y: 18 }, [rule(d`M0 0v${3 * INCH}` + ticks.join(''))]),
    upright('Print at 100%: the ruler above is 3 inches long.', -4.5, 1),
    upright(note, ACROSS * POKER.width + 4.5, 0),
  ];
}

function pagesOf(press: Press, cards: readonly Copies[], note: string): Mark[][] {
  const drawn = cards
    .filter(({ copies }) => copies > 0)
    .map(({ face, copies }) => ({ copies, sheets: drawFace(press.type, face) }));
  const all = [
    ...drawn.flatMap(({ copies, sheets }) => count(copies).flatMap(() => sheets.slice(0, 1))),
    ...drawn.flatMap(({ sheets }) => sheets.slice(1)),
  ];
  const paper = PAPERS[press.options.paper];
  const corner = {
    x: (paper.width - ACROSS * POKER.width) / 2,
    y: (paper.height - ACROSS * POKER.height) / 2,
  };
  return inChunks(all, ACROSS * ACROSS).map((nine, page, { length }) => {
    const placed = nine.map((marks, at) =>
      layer({ x: (at % ACROSS) * POKER.width, y: Math.floor(at / ACROSS) * POKER.height }, marks),
    );
    const notes = margins(press, `${page + 1} of ${length} · ${note}`);
    return [layer(corner, [...placed, cutMarks(nine.length), ...notes])];
  });
}

/** The cards that both sides may see, and then any that would give away a side's reserves. */
export function deckSheets(press: Press, ruleset: Ruleset, view: Situation | null): Leaflet[] {
  const usage = sheetUsage(press, ruleset, view);
  const cards = ruleset.decks.flatMap((deck) => deckCards(usage, deck));
  return [null, ...SIDES].flatMap((side) => {
    const reader = view && side !== null ? readerOf(view, side) : undefined;
    const own = cards.filter(({ secretOf = null }) => secretOf === side);
    const note = reader
      ? `${reader.name} only: add these as they come on`
      : (view?.setting.name ?? ruleset.name);
    const pages = pagesOf(press, own, note);
    const { title } = KIND_FACTS.decks;
    return pages.length > 0 ? { title, reader, trueScale: true, fillsPage: true, pages } : [];
  });
}
