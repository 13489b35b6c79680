import { commandMark } from '../../art/base';
import type { Situation, Unit } from '../../battle/state/state';
import { strengthWord, typeOf } from '../../battle/state/units';
import { present } from '../../util/words';
import { type Numbered, commandOf } from '../armies';
import { TROOPS_SIZE, flag, frontArrow, numberTag, troops } from '../ink/pieces';
import { sideBand, sideFrame } from '../ink/sides';
import { type Slice, stacked, textBox } from '../layout/blocks';
import { MOST_BOXES, boxesPerRow, boxesWidth, tickBoxes } from '../layout/boxes';
import { INCH, SMALL, layer } from '../layout/marks';
import type { Typesetter } from '../layout/typesetter';
import { profileOf, statisticsOf } from '../reference/units';
import type { Usage } from '../reference/usage';
import type { Cutout } from './cutting';

/** Three quarters of a square, to the quarter inch, but never too small to letter nor too large for a page. */
export function baseInches({ board }: Situation): number {
  return Math.max(1, Math.min(3.5, Math.round(board.squareInches * 3) / 4));
}

export interface Labelling {
  type: Typesetter;
  view: Situation;
  usage: Usage;
  width: number;
}

/** `Mv 2  Mel 6`, with each pair kept on one line. */
export function profileText({ view, usage }: Labelling, { unit }: Numbered, lines = 1): string {
  const kind = profileOf(view, unit);
  const pairs = statisticsOf(usage, [kind]).map(({ short, of }) => `${short}\u00a0${of(kind)}`);
  const each = Math.max(3, Math.ceil(pairs.length / lines));
  return pairs.map((pair, at) => (at === 0 ? '' : at % each === 0 ? '\n' : '  ') + pair).join('');
}

/** Strength as boxes to tick if they fit in so many rows, and otherwise as a number. */
function strength({ type, view }: Labelling, unit: Unit, width: number, mostRows: number): Slice {
  const { id, startSp } = unit;
  const rows = startSp > MOST_BOXES ? null : tickBoxes(startSp, startSp - unit.sp, width);
  if (!rows || rows.length > mostRows) {
    const left = unit.sp < startSp ? `${unit.sp} of ` : '';
    const style = { size: SMALL, face: 'bold', align: 'centre' } as const;
    return textBox(type, `${left}${startSp}\u00a0${strengthWord(view, id)}`, width, style);
  }
  const { height, marks } = stacked(rows);
  const x = (width - boxesWidth(boxesPerRow(startSp, width))) / 2;
  return { height, gap: 1, marks: [layer({ x }, marks)] };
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
      return [
        ...sideFrame(
          unit.side,
          { x: edge, y: edge, width: width - 2 * edge, height: height - 2 * edge },
          thick,
        ),
        layer({ x: width / 2 }, [frontArrow(top - 2, roomy ? 7 : 4.5)]),
        layer({ x: width / 2, y: top + room / 2 }, [
          troops(typeOf(view, unit).figure, unit.side, scale),
        ]),
        layer(
          { x: inset + (number > 99 ? 10 : 7), y: inset + 6 },
          numberTag(type, unit.side, number),
        ),
        ...(mark ? [layer({ x: width - inset - 11, y: inset + 6.5 }, flag(type, mark))] : []),
        layer({ x: inset, y: height - inset - words.height }, words.marks),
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
  const figures = textBox(
    type,
    `${indent ? '' : `No.\u00a0${number}  `}${strengthWord(view, unit.id)}\u00a0${unit.startSp}  ${profileText(labelling, one)}`,
    width - 6,
    { size: SMALL },
  );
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
