import { SQUARE } from '../grid/square';
import type { Side } from '../rules/schema/side';
import { fitName, squeezed, textWidth } from './lettering';
import { GOLD, INK, IVORY, SHADOW, paletteOf } from './palette';
import { BASE_WINDOW, framed } from './pictures';
import { bareNumberOf, type Base, type MarkerToken } from './scene';
import {
  boxAround,
  circle,
  group,
  line,
  path,
  rect,
  star,
  text,
  type Drawing,
  type Paint,
  type TextShape,
} from './shapes';
import type { Spot } from './stacks';
import { TROOPS } from './troops/figures';
import { MIST, mistyTop, roundel, veilSign } from './veils';

/** From `far` off, a base drops its name and shows a stronger colour and only the SP left. */
export type Detail = 'near' | 'far';

// Blue is rounded and Red is angular, in bases, counters and flags alike.
const EDGES: Record<Side, string> = {
  0: 'M-29 -26H-15L0 -39L15 -26H29Q39 -26 39 -16V18Q39 28 29 28H-29Q-39 28 -39 18V-16Q-39 -26 -29 -26Z',
  1: 'M-39 -26H-15L0 -39L15 -26H39V28H-39Z',
};

const EDGES_WITH_NO_FRONT: Record<Side, string> = {
  0: 'M-29 -26H29Q39 -26 39 -16V18Q39 28 29 28H-29Q-39 28 -39 18V-16Q-39 -26 -29 -26Z',
  1: 'M-39 -26H39V28H-39Z',
};

/** A base stands a little high in its square, to leave room for its name. */
const RAISED = -7;

/** A base with a marker of its own stands a little askew. */
export function turnOf({ angle, markers }: Base): number {
  return (angle ?? 0) - (markers.some(({ isOnAll }) => !isOnAll) ? 5 : 0);
}

function edgeOf(base: Base, paint: Paint): Drawing {
  const edges = base.angle === null ? EDGES_WITH_NO_FRONT : EDGES;
  return [group({ y: RAISED, turn: turnOf(base) }, [path(edges[base.side], paint)])];
}

/** A picture may be of any colour, so it leaves a wide rim of its side's, and a wider one from far off. */
const PICTURE_WINDOWS = { near: { width: 64, height: 40 }, far: { width: 56, height: 34 } };

function stand(base: Base, detail: Detail): Drawing {
  const { side, figure, acted, idle, veil } = base;
  const colours = paletteOf(side, base.colour);
  const rear = {
    stroke: colours.lettering,
    width: 2.4,
    butt: true,
    dash: side === 1 ? [6.6, 4.4] : undefined,
  };
  const top = boxAround(0, -0.5, BASE_WINDOW.width, BASE_WINDOW.height);
  const radius = side === 0 ? 6 : 0;
  const picture = framed(base.picture, PICTURE_WINDOWS[detail], radius, turnOf(base));
  const ground = picture ? colours.main : colours.flock[detail];
  const troops =
    veil && bareNumberOf(base) !== undefined
      ? mistyTop(veil, colours)
      : [...(picture ?? TROOPS[figure](colours)), ...(veil ? MIST : [])];
  // A broken edge says that the enemy sees no base there at all.
  const broken = { stroke: IVORY, width: 2.6, dash: [6, 5], butt: true };
  return [
    group({ x: 2, y: 3.5 }, edgeOf(base, { fill: SHADOW, stroke: SHADOW, width: 2 })),
    ...edgeOf(base, { fill: colours.main, stroke: colours.dark, width: 1.6 }),
    group({ y: RAISED, turn: turnOf(base) }, [
      rect(top, radius, { fill: veil?.kind === 'unknown' ? colours.dark : ground }),
      ...(base.angle === null
        ? []
        : [path('M0 -34.5L8.5 -26.5H-8.5Z', { fill: colours.lettering })]),
      path('M-31 24.6H31', rear),
      group({ y: -0.5 }, troops),
    ]),
    ...(veil?.kind === 'hidden' ? edgeOf(base, broken) : []),
    ...(acted || idle ? edgeOf(base, { fill: 'rgba(84,88,86,0.44)' }) : []),
  ];
}

function boldPoint(base: Base): Drawing {
  const paint = { fill: IVORY, stroke: paletteOf(base.side, base.colour).dark, width: 2.4 };
  return [group({ y: RAISED, turn: turnOf(base) }, [path('M0 -44L16 -23L0 -27L-16 -23Z', paint)])];
}

function namePlate(lines: TextShape[], { side, colour }: Base, foot: number): Drawing {
  const width = Math.max(...lines.map((row) => row.width ?? 0)) + 8;
  const height = lines.reduce((sum, row) => sum + row.size, 2.5);
  const plate = boxAround(0, height / 2 - 1.25, Math.max(width, 18), height);
  return [
    group({ y: foot + 0.25 - height }, [
      rect(plate, side === 0 ? 7 : 0, { fill: paletteOf(side, colour).dark }),
      ...lines,
    ]),
  ];
}

/** Ends at x = 0 on its `hand`, 1 for the right, and grows away from there for larger numbers. */
function counter({ sp, startSp, side, colour }: Base, inFull: boolean, hand: number): Drawing {
  const [left, start] = [String(sp), inFull ? `/${startSp}` : ''];
  const [leftWidth, startWidth] = [textWidth(left, 19), textWidth(start, 12.5)];
  const width = Math.max(22, leftWidth + startWidth + 9);
  const from = -(hand * width + leftWidth + startWidth) / 2;
  const paint = { fill: IVORY, stroke: paletteOf(side, colour).dark, width: 1.8 };
  return [
    rect(boxAround((-hand * width) / 2, 0, width, 21), side === 0 ? 10.5 : 0, paint),
    text(left, from + leftWidth / 2, 0, 19, sp < startSp ? '#a81d17' : INK),
    ...(start ? [text(start, from + leftWidth + startWidth / 2, 2, 12.5, '#544d42')] : []),
  ];
}

function tokens(markers: MarkerToken[], room: number): Drawing {
  const pitch = Math.min(21, room / markers.length);
  return markers.map(({ symbol }, i) =>
    group({ y: i * pitch }, [
      star(2, 13.5, 13.5, { fill: GOLD, stroke: INK, width: 1.6 }),
      squeezed(text(symbol, 0, 0, 14.5, INK), 15),
    ]),
  );
}

function pennant(mark: string): Drawing {
  return [
    path('M-48 -48H-22L-27 -38.5L-22 -29H-48Z', { fill: IVORY, stroke: INK, width: 1.6 }),
    line('M-48 -48V-23', INK, 2.6),
    squeezed(text(mark, -37.5, -38.5, 15.5, INK), 16),
  ];
}

const TICK: Drawing = [
  circle(0, 0, 9, { fill: '#33373a', stroke: IVORY, width: 1.4 }),
  line('M-4.2 0.4L-1.2 3.4L4.4 -3.2', IVORY, 2.4),
];

const WHOLE_SQUARE: Spot = { x: 0, y: 0, width: SQUARE, height: SQUARE, hasSlants: false };

/** A base is laid out in a box, which reaches `right` and down to `foot`, and is then shrunk by `zoom`. */
function fitting({ width, height }: Spot): Record<'zoom' | 'right' | 'foot' | 'size', number> {
  // Lettering shrinks less than its room does, so that it can still be read.
  const zoom = ((width * height) / SQUARE ** 2) ** 0.42;
  const [right, foot] = [width / zoom / 2, height / zoom / 2];
  return { zoom, right, foot, size: Math.min(1, right / 46, foot / 46) };
}

/** The edge of a base, as it stands in its spot. */
export function baseOutline(base: Base, paint: Paint, spot: Spot = WHOLE_SQUARE): Drawing {
  const { zoom, size } = fitting(spot);
  return [group({ scale: zoom * size }, edgeOf(base, paint))];
}

/** A base about the middle of its spot. Only the stand turns, so all lettering stays upright. */
export function baseDrawing(
  base: Base,
  detail: Detail = 'near',
  spot: Spot = WHOLE_SQUARE,
): Drawing {
  const { zoom, right, foot, size } = fitting(spot);
  const near = detail === 'near';
  const scale = near ? 1 : 1.8;
  const angle = base.angle ?? 0;
  const isShort = foot < 42;
  const name = fitName(base.name, 18.5, 2 * right - 10, IVORY, !isShort);
  // The name would hide the point of a base that faces it.
  const facesName = Math.abs(angle - 180) < 60;
  const clearance = (name.length > 1 ? 11 : 3) + (spot.hasSlants ? 3 : 0);
  // In a short spot, any more would hide the name of the base above.
  const lift = isShort ? 1.5 : facesName ? clearance : 0;
  // A base on the slant needs more room.
  const standSize = size * (angle % 90 === 0 ? 1 : 0.92);
  // The counter is at the top right and the rest at the top left, but for a base that points at
  // one of those corners. Then all hang in the other.
  const isCramped = right < 1.4 * foot;
  const counterHand = isCramped && angle > 0 && angle < 90 ? -1 : 1;
  const tokenHand = isCramped && angle > 270 ? 1 : -1;
  const top = 1 - foot + (counterHand === tokenHand ? 22 * scale : 0);
  const flag = near && base.command ? pennant(base.command) : [];
  const belowFlag = flag.length > 0 ? 21 : 0;
  const tokensAt = { x: tokenHand * (right - 1 - 13 * scale), y: top + 13 * scale + belowFlag };
  const tickAt = { x: -tokenHand * (right - 2 - 9 * scale), y: foot - (near ? 31 : 18) };
  const stance = near ? { y: -lift, scale: standSize } : { y: 9, scale: 1.1 * standSize };
  const colours = paletteOf(base.side, base.colour);
  const number = bareNumberOf(base);
  const signAt = { x: tokenHand * (right - 2 - 11 * scale), y: foot - (near ? 32 : 22), scale };
  const strength = group(
    { x: counterHand * (right - 1), y: 1 - foot + 10.5 * scale, scale },
    counter(base, near && zoom > 0.6, counterHand),
  );
  const shapes = [
    group(stance, stand(base, detail)),
    ...(near ? namePlate(name, base, foot) : []),
    ...(spot.hasSlants && base.angle !== null ? [group(stance, boldPoint(base))] : []),
    number === undefined
      ? strength
      : group(stance, [group({ y: RAISED }, roundel(number, near ? 16 : 21, colours))]),
    ...(base.veil && number === undefined ? [group(signAt, veilSign(base.veil, colours))] : []),
    ...(flag.length > 0 ? [group({ x: 35 + tokenHand * (right - 15), y: top + 49 }, flag)] : []),
    group({ ...tokensAt, scale }, tokens(base.markers, Math.max(20, foot - 51 - top))),
    ...(base.acted ? [group({ ...tickAt, scale }, TICK)] : []),
  ];
  return zoom === 1 ? shapes : [group({ scale: zoom }, shapes)];
}

function initialOf({ name }: { name: string }): string {
  return /[\p{L}\p{N}]/u.exec(name.toUpperCase())?.[0] ?? '';
}

/** A command's initial or, if initials would not tell a side's commands apart, its number. */
export function commandMark(
  commands: readonly { id: string; name: string }[],
  id: string | null,
): string | undefined {
  const index = commands.findIndex((command) => command.id === id);
  if (index < 0) return undefined;
  const initials = commands.map(initialOf);
  const distinct = !initials.includes('') && new Set(initials).size === initials.length;
  return distinct ? initials[index] : String(index + 1);
}
