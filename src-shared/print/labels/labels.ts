import { d, star } from '../../art/shapes';
import type { Situation } from '../../battle/state/state';
import { isStanding, sideName } from '../../battle/state/units';
import type { Side } from '../../rules/schema/side';
import { lengthOf } from '../../util/lengths';
import { numbered, readerOf } from '../armies';
import { crossHairs, flag } from '../ink/pieces';
import type { Piece } from '../job';
import { type Block, type Slice, caption, textBox } from '../layout/blocks';
import { type Leaflet, type Press, RULER_HEIGHT, flowed, masthead } from '../layout/leaflet';
import {
  BLACK,
  INCH,
  type Mark,
  SMALL,
  WHITE,
  count,
  inChunks,
  layer,
  rule,
} from '../layout/marks';
import type { Typesetter } from '../layout/typesetter';
import { type Usage, usageOf } from '../reference/usage';
import { CARD, type Cutout, baseInches, baseLabel, deckCards, standIn, unitCard } from './cutouts';

/** Pieces of one width, edge to edge so that one cut serves two. */
function cutouts(title: string, note: string, width: number, pieces: readonly Cutout[]): Block[] {
  if (pieces.length === 0) return [];
  const rows: Block = (room) =>
    inChunks(pieces, Math.max(1, Math.floor((room.width + 0.01) / width))).map(
      (row, index): Slice => {
        const height = Math.max(...row.map((piece) => piece.height));
        const lines = [
          ...[0, height].map((y) => d`M-5 ${y}h${row.length * width + 10}`),
          ...[...row.keys(), row.length].map((at) => d`M${at * width} 0v${height}`),
        ];
        const marks = row.map((piece, at) => layer({ x: at * width }, piece.draw(height)));
        return {
          height,
          gap: index === 0 ? 3 : 0,
          marks: [...marks, rule(lines.join(''), 0.4, [3, 2])],
        };
      },
    );
  const head: Block = (room) =>
    caption([{ bold: `${title}. ` }, note])(room).map((slice) => ({ ...slice, gap: 12 }));
  return [head, rows];
}

const MARKER_WIDTH = 0.875 * INCH;
const SIGN = 38;

function token(type: Typesetter, sign: Mark[], name: string): Cutout {
  const words = textBox(type, name, MARKER_WIDTH - 6, {
    size: SMALL,
    face: 'bold',
    align: 'centre',
  });
  return {
    height: Math.max(MARKER_WIDTH, SIGN + words.height + 4),
    draw: (height) => {
      const top = (height - SIGN - words.height) / 2;
      return [
        layer({ x: MARKER_WIDTH / 2, y: top + SIGN / 2 }, sign),
        layer({ x: 3, y: top + SIGN }, words.marks),
      ];
    },
  };
}

/** Both sides see these, so how many are printed must not reveal any reinforcements. */
function markerTokens(type: Typesetter, view: Situation, usage: Usage): Cutout[] {
  const onTable = Object.values(view.units).filter(({ at }) => at).length;
  const large = (text: string, size: number): Mark =>
    type.label(text, 0, 0, { size, face: 'bold' });
  const copies = (number: number, piece: Cutout): Cutout[] => count(number).map(() => piece);
  const diamond = star(2, 17, 17, { fill: WHITE, stroke: BLACK, width: 1.6 });
  return [
    ...usage.markers.flatMap(({ name, symbol }) =>
      copies(
        Math.max(4, Math.ceil(onTable * 0.6)),
        token(type, [diamond, large(symbol, symbol.length > 1 ? 10 : 15)], name),
      ),
    ),
    ...view.objectives.map(({ name, square, points }) =>
      token(type, [layer({ y: -3 }, flag(type, points))], `${name} (${square})`),
    ),
    ...copies(
      usage.attacks.includes('plannedFire') ? 2 : 0,
      token(type, crossHairs(13), 'Fall of shot'),
    ),
    token(
      type,
      [star(8, 17, 12, { fill: WHITE, stroke: BLACK, width: 1.2 }), large('T', 13)],
      'Turn',
    ),
  ];
}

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
