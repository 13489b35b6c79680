import { BASE_WINDOW, framed } from '../../art/pictures';
import { bareNumberOf, type Base, type Veil } from '../../art/scene';
import { boxAround, circle, d, path, rect, type Box } from '../../art/shapes';
import { TROOPS } from '../../art/troops/figures';
import { SHUT_EYE, mistBank } from '../../art/veils';
import { SQUARE } from '../../grid/square';
import type { Side } from '../../rules/schema/side';
import {
  BLACK,
  SMALL_BOLD,
  WHITE,
  frame,
  layer,
  rule,
  type Mark,
  type PathMark,
} from '../layout/marks';
import type { Typesetter } from '../layout/typesetter';
import { engraved } from './engrave';
import { ofSide } from './sides';

// On paper the first side is solid and rounded, and the second is barred and square.

export function sideBand(side: Side, width: number, height: number): Mark[] {
  const box = { x: 0, y: 0, width, height };
  if (side === 0) return ofSide(side, [rect(box, height / 2, { fill: BLACK })]);
  const bar = width / (2 * Math.round(width / height / 1.6) + 1);
  const paint = { stroke: BLACK, width: height, dash: [bar, bar], butt: true };
  return ofSide(side, [frame(box, 0.6, 0, WHITE), path(d`M0 ${height / 2}h${width}`, paint)]);
}

/** A border `thick` wide, just inside the box. */
export function sideFrame(side: Side, box: Box, thick: number): Mark[] {
  const inset = (by: number): Box => ({
    x: box.x + by,
    y: box.y + by,
    width: box.width - 2 * by,
    height: box.height - 2 * by,
  });
  if (side === 0) return ofSide(side, [frame(inset(thick / 2), thick, thick * 1.5, WHITE)]);
  const bars = { stroke: BLACK, width: thick, dash: [thick, thick], butt: true };
  const edge = Math.min(0.6, thick / 4);
  return ofSide(side, [
    frame(box, edge, 0, WHITE),
    rect(inset(thick / 2), 0, bars),
    frame(inset(thick), edge),
  ]);
}

/** The first side's troops wear black coats, and the second's white. */
const COATS = {
  0: { main: BLACK, dark: BLACK, light: WHITE },
  1: { main: WHITE, dark: WHITE, light: WHITE },
};

/** The room that a drawing of troops takes at a scale of 1. */
export const TROOPS_SIZE = { width: 70, height: 45 };

type Likeness = Pick<Base, 'figure' | 'picture'>;

/** `angle` is the turn of the base that they stand on, against which a picture stays upright. */
export function troops({ figure, picture }: Likeness, side: Side, scale: number, angle = 0): Mark {
  const drawing = framed(picture, BASE_WINDOW, 0, angle) ?? TROOPS[figure](COATS[side]);
  const pen = Math.max(0.7, 0.36 / scale);
  return layer({ scale }, engraved(drawing, { pen }));
}

/** What a blank base has in place of troops. */
export function mist(scale: number): Mark {
  const paint = { fill: WHITE, stroke: BLACK, width: Math.max(0.5, 0.5 / scale) };
  return layer(
    { scale },
    [-8, 2, 12].map((y) => path(mistBank(y), paint)),
  );
}

/** A blank base's number, in a ring that tells it from a unit's own. */
export function blankTag(type: Typesetter, number: number, radius = 7): Mark[] {
  const size = Math.max(SMALL_BOLD.size, radius * (number > 9 ? 1 : 1.3));
  return [
    circle(0, 0, radius, { fill: WHITE, stroke: BLACK, width: Math.max(1, radius / 9) }),
    type.label(`${number}`, 0, 0, { size, face: 'bold' }),
  ];
}

/** On its own side's map, says that a unit is hidden, or which blank base it is under. */
export function veilTag(type: Typesetter, veil: Veil): Mark[] {
  if (veil.kind !== 'hidden') return blankTag(type, veil.number);
  const eye = layer({ scale: 0.7 }, [path(SHUT_EYE, { stroke: BLACK, width: 1.6 })]);
  return [circle(0, 0, 7, { fill: WHITE, stroke: BLACK, width: 1 }), eye];
}

export function frontArrow(y: number, size: number): PathMark {
  return path(`M0 ${y - size}l${size * 1.15} ${size}h${-size * 2.3}Z`, { fill: BLACK });
}

/** A base on a map, about the centre of a square `cell` points wide. */
export function mapBase(
  base: Likeness & Pick<Base, 'side' | 'angle' | 'veil'>,
  cell: number,
): Mark {
  const scale = cell / SQUARE;
  const stand = sideFrame(base.side, boxAround(0, 4, 88, 64), 7);
  // The white edge shows the arrow on a dark photo.
  const arrow = frontArrow(-27, 19);
  const front = base.angle === null ? [] : [{ ...arrow, stroke: WHITE, width: 5 }, arrow];
  return layer({ turn: base.angle ?? 0 }, [
    layer({ scale }, [...front, ...stand]),
    layer({ y: 4 * scale }, [
      bareNumberOf(base) === undefined
        ? troops(base, base.side, scale, base.angle ?? 0)
        : mist(scale),
    ]),
  ]);
}

export const TAG_HEIGHT = 11;

/** A unit's number about its centre: white on black for the first side, the reverse for the second. */
export function numberTag(type: Typesetter, side: Side, number: number): Mark[] {
  const style = { ...SMALL_BOLD, fill: side === 0 ? WHITE : BLACK };
  const width = Math.max(TAG_HEIGHT + 0.5, type.width(`${number}`, style) + 4);
  const box = boxAround(0, 0, width, TAG_HEIGHT);
  const plate = side === 0 ? frame(box, 0.6, TAG_HEIGHT / 2, BLACK) : frame(box, 0.9, 0, WHITE);
  return [...ofSide(side, [plate], 'plate'), type.label(`${number}`, 0, 0, style)];
}

/** An objective's points or a command's mark on a pennant, about the pennant's centre. */
export function flag(type: Typesetter, sign: number | string): Mark[] {
  const half = type.width(`${sign}`, SMALL_BOLD) / 2 + 3;
  const cloth = `M${-half} -5.5H${half + 4}l-3 5.5l3 5.5H${-half}Z`;
  return [
    path(`M${-half} -6V12`, { stroke: WHITE, width: 3.4 }),
    path(cloth, { fill: WHITE, stroke: BLACK, width: 1 }),
    rule(`M${-half} -6V12`, 1.5),
    type.label(`${sign}`, 0, 0, SMALL_BOLD),
  ];
}

/** Cross-hairs, for fire that is planned on a square. */
export function crossHairs(radius: number): Mark[] {
  const [out, inner] = [radius * 1.25, radius * 0.65];
  const ticks = `M0 ${-out}V${-inner}M0 ${out}V${inner}M${-out} 0H${-inner}M${out} 0H${inner}`;
  return [circle(0, 0, radius, { fill: WHITE, stroke: BLACK, width: 1.2 }), rule(ticks, 1.2)];
}
