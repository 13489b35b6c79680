import type { Situation } from '../../battle/state/state';
import { isStanding, sideName } from '../../battle/state/units';
import type { Side } from '../../rules/schema/side';
import { lengthOf } from '../../util/lengths';
import { numbered, readerOf } from '../armies';
import type { Piece } from '../job';
import type { Block } from '../layout/blocks';
import { type Leaflet, type Press, RULER_HEIGHT, flowed, masthead } from '../layout/leaflet';
import { INCH } from '../layout/marks';
import { usageOf } from '../reference/usage';
import { baseInches, baseLabel, standIn } from './bases';
import { CARD, deckCards, unitCard } from './cards';
import { cutouts } from './cutting';
import { MARKER_WIDTH, markerTokens } from './markers';

function sheets(
  press: Press,
  view: Situation,
  side: Side | null,
  parts: Partial<Record<Piece, Block[]>>,
): Leaflet[] {
  const blocks = Object.entries(parts).flatMap(([piece, part]) =>
    press.options.pieces.some((chosen) => chosen === piece) ? part : [],
  );
  if (blocks.length === 0) return [];
  const room = { ...press, height: press.height - RULER_HEIGHT };
  const name = side === null ? view.setting.name : sideName(view, side);
  const head = masthead(room, name, 'Cut along the broken lines', side ?? undefined);
  const pages = flowed(room, head, [{ columns: 1, blocks }]);
  if (side === null) return [{ title: 'Shared pieces', trueScale: true, pages }];
  return [{ title: 'Labels', reader: readerOf(view, side), trueScale: true, pages }];
}

/** A side's own pieces, which include those of its reinforcements. */
export function sideLabels(press: Press, view: Situation, side: Side): Leaflet[] {
  const inches = baseInches(view);
  const width = inches * INCH;
  const labelling = { type: press.type, view, usage: usageOf(view.ruleset, view), width };
  const units = numbered(view, side).filter(({ unit }) => isStanding(unit));
  const each = (make: typeof standIn): ReturnType<typeof standIn>[] =>
    units.map((one) => make(labelling, one));
  return sheets(press, view, side, {
    bases: cutouts(
      'Stand-in bases',
      `${inches}″ wide, for ${lengthOf(view.board.squareInches)} squares. The arrow is the front.`,
      width,
      each(standIn),
    ),
    labels: cutouts(
      'Base labels',
      'For the rear edge of your own miniatures’ bases.',
      width,
      each(baseLabel),
    ),
    cards: cutouts(
      'Activation cards',
      'Turn each over when its unit has acted.',
      CARD.width,
      view.ruleset.sequence.kind === 'cards' ? [] : each(unitCard),
    ),
  });
}

/** The pieces that both sides use. */
export function sharedLabels(press: Press, view: Situation): Leaflet[] {
  const usage = usageOf(view.ruleset, view);
  const { sequence } = view.ruleset;
  const labelling = { type: press.type, view, usage, width: CARD.width };
  const deck = sequence.kind === 'cards' ? deckCards(labelling, sequence) : [];
  return sheets(press, view, null, {
    markers: cutouts(
      'Markers',
      'For both sides.',
      MARKER_WIDTH,
      markerTokens(press.type, view, usage),
    ),
    cards: cutouts('Activation cards', 'Shuffle these into one deck.', CARD.width, deck),
  });
}
