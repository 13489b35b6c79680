import { star } from '../../art/shapes';
import { deckFor } from '../../battle/sequences/cards';
import { armyOf, sideName, typeOf } from '../../battle/state/units';
import type { CardRules } from '../../rules/schema/sequence';
import type { Side } from '../../rules/schema/side';
import { counted, present } from '../../util/words';
import { type Numbered, commandOf } from '../armies';
import { TROOPS_SIZE, numberTag, troops } from '../ink/pieces';
import { sideFrame } from '../ink/sides';
import { type Slice, stacked, textBox } from '../layout/blocks';
import { BLACK, INCH, SMALL, count, frame, layer } from '../layout/marks';
import type { Style } from '../layout/typesetter';
import { type Labelling, profileText } from './bases';
import type { Cutout } from './cutting';

/** The size of a small playing card. */
export const CARD = { width: 1.75 * INCH, height: 2.5 * INCH };
const INNER = CARD.width - 26;

function card(side: Side | null, slices: Slice[]): Cutout {
  const content = stacked(slices.map((slice) => ({ ...slice, gap: 5 })));
  return {
    height: Math.max(CARD.height, content.height + 26),
    draw: (height) => {
      const box = { x: 5, y: 5, width: CARD.width - 10, height: height - 10 };
      const border = side === null ? [frame(box, 1)] : sideFrame(side, box, 5);
      return [...border, layer({ x: 13, y: (height - content.height) / 2 }, content.marks)];
    },
  };
}

function centred({ type }: Labelling, text: string, style: Style): Slice {
  return textBox(type, text, INNER, { ...style, align: 'centre' });
}

/** To turn over when the unit has acted, or to lay out in order of initiative. */
export function unitCard(labelling: Labelling, one: Numbered): Cutout {
  const { type, view } = labelling;
  const { unit, number } = one;
  const kind = typeOf(view, unit);
  const scale = 1.25;
  const height = TROOPS_SIZE.height * scale;
  const about = present([kind.name !== unit.name && kind.name, commandOf(view, unit)]).join('\n');
  return card(unit.side, [
    { height: 11, marks: [layer({ x: INNER / 2, y: 5.5 }, numberTag(type, unit.side, number))] },
    {
      height,
      marks: [layer({ x: INNER / 2, y: height / 2 }, [troops(kind.figure, unit.side, scale)])],
    },
    centred(labelling, unit.name, { size: unit.name.length < 26 ? 11 : SMALL, face: 'title' }),
    centred(labelling, present([about, profileText(labelling, one, 2)]).join('\n'), {
      size: SMALL,
    }),
  ]);
}

/** The whole deck of the card sequence, which both sides draw from. */
export function deckCards(labelling: Labelling, rules: CardRules): Cutout[] {
  const { view } = labelling;
  const name = { size: 12, face: 'title' } as const;
  const deck = deckFor(rules, [armyOf(view, 0).length, armyOf(view, 1).length]).map(
    ({ side, units }) =>
      card(side, [
        centred(labelling, sideName(view, side), name),
        centred(labelling, `${units}`, { size: 48, face: 'title' }),
        centred(labelling, `Activate up to ${counted(units, 'unit')}`, { size: 9 }),
      ]),
  );
  const joker = card(null, [
    centred(labelling, 'Joker', name),
    { height: 60, marks: [layer({ x: INNER / 2, y: 32 }, [star(5, 29, 12, { fill: BLACK })])] },
    centred(labelling, 'Ends the turn, once both sides have had a card', { size: 9 }),
  ]);
  return [...deck, ...count(rules.jokers).map(() => joker)];
}
