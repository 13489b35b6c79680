import { commandMark } from '../../art/base';
import { star } from '../../art/shapes';
import { deckFor } from '../../battle/sequences/cards';
import { blankNumber } from '../../battle/state/fog';
import type { Situation, Unit } from '../../battle/state/state';
import { armyOf, sideName, strengthWord, typeOf } from '../../battle/state/units';
import { likenessOf } from '../../present/scene';
import type { CardRules } from '../../rules/schema/sequence';
import type { Side } from '../../rules/schema/side';
import { count } from '../../util/lists';
import { counted, present } from '../../util/words';
import { commandOf, type Numbered } from '../armies';
import {
  TROOPS_SIZE,
  flag,
  frontArrow,
  blankTag,
  mist,
  numberTag,
  sideBand,
  sideFrame,
  troops,
} from '../ink/pieces';
import { stacked, textBox } from '../layout/blocks';
import { MOST_BOXES, boxesPerRow, boxesWidth, tickBoxes } from '../layout/boxes';
import {
  BLACK,
  INCH,
  SMALL,
  SMALL_BOLD,
  frame,
  layer,
  type Mark,
  type Slice,
} from '../layout/marks';
import type { Style, Typesetter } from '../layout/typesetter';
import { tallyOf } from '../reference/counters';
import { statisticsOf } from '../reference/statistics';
import { profileOf } from '../reference/units';
import type { Usage } from '../reference/usage';

/** Something to cut out. It is drawn from its top left, and is as tall as the tallest in its row. */
export interface Cutout {
  /** The least height that holds its content. */
  height: number;
  draw: (height: number) => Mark[];
}

/** Three quarters of a square, to the quarter inch, but never too small to letter nor too large for a page. */
export function baseInches({ board }: Situation): number {
  return Math.max(1, Math.min(3.5, Math.round(board.squareInches * 3) / 4));
}

interface Labelling {
  type: Typesetter;
  view: Situation;
  usage: Usage;
  width: number;
}

/** `Mv 2  Mel 6`, with each pair kept on one line: run on, or in threes. */
function profileText({ view, usage }: Labelling, { unit }: Numbered, isRunOn = true): string {
  const kind = profileOf(view, unit);
  const pairs = statisticsOf(usage, [kind])
    .filter(({ counter }) => !counter)
    .map(({ short, of }) => `${short}\u00a0${of(kind)}`);
  const each = isRunOn ? pairs.length : 3;
  return pairs.map((pair, at) => (at === 0 ? '' : at % each === 0 ? '\n' : '  ') + pair).join('');
}

function centredBoxes(boxes: number, ticked: number, width: number): Slice {
  const { height, marks } = stacked(tickBoxes(boxes, ticked, width));
  const x = (width - boxesWidth(boxesPerRow(boxes, width))) / 2;
  return { height, gap: 1, marks: [layer({ x }, marks)] };
}

/** Strength as boxes to tick if they fit in so many rows, and otherwise as a number. */
function strength({ type, view }: Labelling, unit: Unit, width: number, mostRows: number): Slice {
  const { id, startSp } = unit;
  const rows = startSp > MOST_BOXES ? null : tickBoxes(startSp, startSp - unit.sp, width);
  if (!rows || rows.length > mostRows) {
    const left = unit.sp < startSp ? `${unit.sp} of ` : '';
    const style = { ...SMALL_BOLD, align: 'centre' } as const;
    return textBox(type, `${left}${startSp}\u00a0${strengthWord(view, id)}`, width, style);
  }
  return centredBoxes(startSp, startSp - unit.sp, width);
}

export function standIn(labelling: Labelling, one: Numbered): Cutout {
  const { type, view, width } = labelling;
  const { unit, number } = one;
  const roomy = width >= 1.75 * INCH;
  const [edge, thick] = roomy ? [3, 4] : [2, 2.5];
  const inset = edge + thick + 2;
  const inner = width - 2 * inset;
  const centred = (text: string, size: number, face?: 'bold'): Slice =>
    textBox(type, text, inner, { size, face, align: 'centre' });
  const command = commandOf(view, unit);
  const mark = commandMark(view.setting.sides[unit.side].commands, unit.command);
  const words = stacked(
    present([
      centred(unit.name, roomy && unit.name.length < 26 ? 11 : SMALL, 'bold'),
      roomy && command && centred(command, SMALL),
      roomy && centred(profileText(labelling, one), SMALL),
      strength(labelling, unit, inner, roomy ? 2 : 0),
    ]),
  );
  const top = inset + (roomy ? 9 : 6);
  return {
    height: Math.max(width * (roomy ? 0.8 : 1), top + 20 + words.height + inset),
    draw: (height) => {
      const room = height - top - words.height - inset - 2;
      const scale = Math.min(room / TROOPS_SIZE.height, (inner - 16) / TROOPS_SIZE.width);
      const box = { x: edge, y: edge, width: width - 2 * edge, height: height - 2 * edge };
      const figure = troops(likenessOf(view, unit), unit.side, scale);
      const tag = numberTag(type, unit.side, number);
      return [
        ...sideFrame(unit.side, box, thick),
        layer(
          { x: width / 2 },
          view.ruleset.movement.facing ? [frontArrow(top - 2, roomy ? 7 : 4.5)] : [],
        ),
        layer({ x: width / 2, y: top + room / 2 }, [figure]),
        layer({ x: inset + (number > 99 ? 10 : 7), y: inset + 6 }, tag),
        ...(mark ? [layer({ x: width - inset - 11, y: inset + 6.5 }, flag(type, mark))] : []),
        layer({ x: inset, y: height - inset - words.height }, words.marks),
      ];
    },
  };
}

/** The same for a unit and for a dummy. It is the size of a stand-in, and tells only its side and number. */
export function blankBase({ type, view, width }: Labelling, unit: Unit): Cutout {
  const roomy = width >= 1.75 * INCH;
  const [edge, thick] = roomy ? [3, 4] : [2, 2.5];
  return {
    height: width * (roomy ? 0.8 : 1),
    draw: (height) => {
      const box = { x: edge, y: edge, width: width - 2 * edge, height: height - 2 * edge };
      const arrow = frontArrow(edge + thick + (roomy ? 9 : 6), roomy ? 7 : 4.5);
      const face = [mist(width / 84), ...blankTag(type, blankNumber(unit), width / 6.5)];
      return [
        ...sideFrame(unit.side, box, thick),
        layer({ x: width / 2 }, view.ruleset.movement.facing ? [arrow] : []),
        layer({ x: width / 2, y: height * 0.54 }, face),
      ];
    },
  };
}

/** A strip for the rear edge of a miniature's own base. */
export function baseLabel(labelling: Labelling, one: Numbered): Cutout {
  const { type, view, width } = labelling;
  const { unit, number } = one;
  const name = present([unit.name, commandOf(view, unit)]).join(', ');
  // On a narrow label the number joins the figures, to leave the name the whole width.
  const indent = width >= 1.75 * INCH ? 20 : 0;
  const title = textBox(type, name, width - 6 - indent, { face: 'bold' });
  const text = `${indent ? '' : `No.\u00a0${number}  `}${strengthWord(view, unit.id)}\u00a0${unit.startSp}  ${profileText(labelling, one)}`;
  const figures = textBox(type, text, width - 6, { size: SMALL });
  return {
    height: title.height + figures.height + 12,
    draw: () => [
      layer({ x: 3, y: 2.5 }, sideBand(unit.side, width - 6, 3)),
      ...(indent ? [layer({ x: 12, y: 13 }, numberTag(type, unit.side, number))] : []),
      layer({ x: 3 + indent, y: 7.5 }, title.marks),
      layer({ x: 3, y: title.height + 9 }, figures.marks),
    ],
  };
}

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

function cardText(type: Typesetter, text: string, style: Style): Slice {
  return textBox(type, text, INNER, { ...style, align: 'centre' });
}

/** Each of a unit's counters: boxes to cross off, or its figure with room for the next. */
function counterLines({ type, view, usage }: Labelling, unit: Unit): Slice[] {
  const counters = view.ruleset.counters.filter(({ of }) => of === 'unit');
  return counters.map((counter) => {
    const { value, boxes } = tallyOf(usage, view, counter, { unit, side: unit.side });
    if (boxes === 0) return cardText(type, `${counter.name} ${value}\u00a0_____`, { size: SMALL });
    const name = cardText(type, counter.name, { size: SMALL });
    return stacked([name, centredBoxes(boxes, boxes - value, INNER)]);
  });
}

/** To turn over when the unit has acted, or to lay out in order of initiative. */
export function unitCard(labelling: Labelling, one: Numbered): Cutout {
  const { type, view } = labelling;
  const { unit, number } = one;
  const kind = typeOf(view, unit);
  const scale = 1.25;
  const height = TROOPS_SIZE.height * scale;
  const figure = troops(likenessOf(view, unit), unit.side, scale);
  const profile = profileText(labelling, one, false);
  const about = [kind.name !== unit.name && kind.name, commandOf(view, unit), profile];
  return card(unit.side, [
    { height: 11, marks: [layer({ x: INNER / 2, y: 5.5 }, numberTag(type, unit.side, number))] },
    { height, marks: [layer({ x: INNER / 2, y: height / 2 }, [figure])] },
    cardText(type, unit.name, { size: unit.name.length < 26 ? 11 : SMALL, face: 'title' }),
    cardText(type, present(about).join('\n'), { size: SMALL }),
    ...counterLines(labelling, unit),
  ]);
}

/** The whole deck of the card sequence, which both sides draw from. */
export function deckCards(type: Typesetter, view: Situation, rules: CardRules): Cutout[] {
  const name = { size: 12, face: 'title' } as const;
  const deck = deckFor(rules, [armyOf(view, 0).length, armyOf(view, 1).length]).map(
    ({ side, units }) =>
      card(side, [
        cardText(type, sideName(view, side), name),
        cardText(type, `${units}`, { size: 48, face: 'title' }),
        cardText(type, `Activate up to ${counted(units, 'unit')}`, { size: 9 }),
      ]),
  );
  const joker = card(null, [
    cardText(type, 'Joker', name),
    { height: 60, marks: [layer({ x: INNER / 2, y: 32 }, [star(5, 29, 12, { fill: BLACK })])] },
    cardText(type, 'Ends the turn, once both sides have had a card', { size: 9 }),
  ]);
  return [...deck, ...count(rules.jokers).map(() => joker)];
}
