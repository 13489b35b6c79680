import { d, star } from '../../art/shapes';
import { throughFog } from '../../battle/state/fog';
import type { Situation } from '../../battle/state/state';
import { isStanding, sideName } from '../../battle/state/units';
import type { Side } from '../../rules/schema/side';
import { lengthOf } from '../../util/lengths';
import { count, inChunks } from '../../util/lists';
import { numbered, readerOf } from '../armies';
import { concealedOf } from '../blankBases';
import { crossHairs, flag } from '../ink/pieces';
import { PIECES, type PrintOptions } from '../job';
import { blocksIn, caption, textBox, type Block, type Content } from '../layout/blocks';
import { RULER_HEIGHT, flowed, masthead, type Leaflet, type Press } from '../layout/leaflet';
import { BLACK, INCH, SMALL_BOLD, WHITE, layer, rule, type Mark } from '../layout/marks';
import type { Typesetter } from '../layout/typesetter';
import { usageOf } from '../reference/inPlay';
import { type Usage } from '../reference/usage';
import {
  CARD,
  baseInches,
  baseLabel,
  blankBase,
  deckCards,
  standIn,
  unitCard,
  type Cutout,
} from './cutouts';

/** Pieces of one width, edge to edge so that one cut serves two. */
function cutouts(title: string, note: string, width: number, pieces: readonly Cutout[]): Content {
  const rows: Block = (room) => {
    const inRow = Math.max(1, Math.floor((room.width + 0.01) / width));
    return inChunks(pieces, inRow).map((row, index) => {
      const height = Math.max(...row.map((piece) => piece.height));
      const lines = [
        ...[0, height].map((y) => d`M-5 ${y}h${row.length * width + 10}`),
        ...count(row.length + 1).map((at) => d`M${at * width} 0v${height}`),
      ];
      const cuts = rule(lines.join(''), 0.4, [3, 2]);
      const marks = row.map((piece, at) => layer({ x: at * width }, piece.draw(height)));
      return { height, gap: index === 0 ? 3 : 0, marks: [...marks, cuts] };
    });
  };
  return pieces.length > 0 && [caption([{ bold: `${title}. ` }, note], 12), rows];
}

const MARKER_WIDTH = 0.875 * INCH;
const SIGN = 38;

function token(type: Typesetter, sign: Mark[], name: string): Cutout {
  const words = textBox(type, name, MARKER_WIDTH - 6, { ...SMALL_BOLD, align: 'centre' });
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

/** Both sides see these, so how many are printed must not reveal any reinforcements or hidden units. */
function markerTokens(type: Typesetter, view: Situation, usage: Usage): Cutout[] {
  const onTable = Object.values(throughFog(view, null).units).filter(({ at }) => at).length;
  const large = (text: string, size: number): Mark =>
    type.label(text, 0, 0, { size, face: 'bold' });
  const copies = (number: number, piece: Cutout): Cutout[] => count(number).map(() => piece);
  const diamond = star(2, 17, 17, { fill: WHITE, stroke: BLACK, width: 1.6 });
  const sun = star(8, 17, 12, { fill: WHITE, stroke: BLACK, width: 1.2 });
  const each = Math.max(4, Math.ceil(onTable * 0.6));
  const shots = usage.attacks.includes('plannedFire') ? 2 : 0;
  return [
    ...usage.markers.flatMap(({ name, symbol }) =>
      copies(each, token(type, [diamond, large(symbol, symbol.length > 1 ? 10 : 15)], name)),
    ),
    ...view.objectives.map(({ name, square, points }) =>
      token(type, [layer({ y: -3 }, flag(type, points))], `${name} (${square})`),
    ),
    ...copies(shots, token(type, crossHairs(13), 'Fall of shot')),
    token(type, [sun, large('T', 13)], 'Turn'),
  ];
}

function sheets(press: Press, view: Situation, side: Side | null, blocks: Content): Leaflet[] {
  if (blocksIn(blocks).length === 0) return [];
  const room = { ...press, height: press.height - RULER_HEIGHT };
  const name = side === null ? view.setting.name : sideName(view, side);
  const head = masthead(room, name, 'Cut along the broken lines', side ?? undefined);
  const pages = flowed(room, head, [{ columns: 1, blocks }]);
  if (side === null) return [{ title: 'Shared pieces', trueScale: true, pages }];
  return [{ title: 'Labels', reader: readerOf(view, side), trueScale: true, pages }];
}

/** They are needed with miniatures as much as with stand-ins. */
export function hasBlankBases({ pieces }: PrintOptions): boolean {
  return pieces.includes('bases') || pieces.includes('labels');
}

/** A side's own pieces, which include those of its reinforcements. */
export function sideLabels(press: Press, view: Situation, side: Side): Leaflet[] {
  const { pieces } = press.options;
  const inches = baseInches(view);
  const width = inches * INCH;
  const labelling = { type: press.type, view, usage: usageOf(view.ruleset, view), width };
  const units = numbered(view, side).filter(({ unit }) => isStanding(unit));
  const each = (make: typeof standIn): Cutout[] => units.map((one) => make(labelling, one));
  const sized = `${inches}″ wide, for ${lengthOf(view.board.squareInches)} ${labelling.usage.grid.words[1]}.${view.ruleset.movement.facing ? ' The arrow is the front.' : ''}`;
  const labels = each(baseLabel);
  const cards = view.ruleset.sequence.kind === 'cards' ? [] : each(unitCard);
  const blanks = concealedOf(view, side)
    .filter(({ concealed }) => concealed === 'blank')
    .map((unit) => blankBase(labelling, unit));
  return sheets(press, view, side, [
    pieces.includes('bases') && cutouts(PIECES.bases, sized, width, each(standIn)),
    hasBlankBases(press.options) &&
      cutouts('Blank bases', 'Each stands for a unit or a dummy until it is seen.', width, blanks),
    pieces.includes('labels') &&
      cutouts(PIECES.labels, 'For the rear edge of your own miniatures’ bases.', width, labels),
    pieces.includes('cards') &&
      cutouts(PIECES.cards, 'Turn each over when its unit has acted.', CARD.width, cards),
  ]);
}

/** The pieces that both sides use. */
export function sharedLabels(press: Press, view: Situation): Leaflet[] {
  const { pieces } = press.options;
  const { sequence } = view.ruleset;
  const tokens = markerTokens(press.type, view, usageOf(view.ruleset, view));
  const deck = sequence.kind === 'cards' ? deckCards(press.type, view, sequence) : [];
  return sheets(press, view, null, [
    pieces.includes('markers') && cutouts(PIECES.markers, 'For both sides.', MARKER_WIDTH, tokens),
    pieces.includes('cards') &&
      cutouts(PIECES.cards, 'Shuffle these into one deck.', CARD.width, deck),
  ]);
}
