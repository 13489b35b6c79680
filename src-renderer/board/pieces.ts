import { baseDrawing, baseOutline, turnOf, type Detail } from '#shared/art/base';
import { markerArtOf, type MarkerArt } from '#shared/art/markers';
import { INK, IVORY } from '#shared/art/palette';
import type { Base, Scene } from '#shared/art/scene';
import { boxAround, rect } from '#shared/art/shapes';
import { BADGES, type Badge } from '#shared/art/signs';
import { standing, type Standing } from '#shared/art/stacks';
import { gridOf } from '#shared/grid/grid';
import { SQUARE, type Point, type Square } from '#shared/grid/square';
import type { Moment } from './cues';
import { highlights, overlays, trail, underlays } from './overlays';
import { boardPicture, type BoardPicture, type Stamp } from './stamp';
import type { Choices } from './types';

/** A base in the player's hand, at a point of the table. */
export interface Held {
  base: string;
  at: Point;
  over: Square | null;
}

function basePicture({ base, spot }: Standing<Base>, detail: Detail): BoardPicture {
  // Bases that differ only in id and square share a picture.
  const room = [spot.width, spot.height, spot.hasSlants];
  const key = JSON.stringify({ ...base, id: null, square: null, detail, room });
  return boardPicture(key, () => baseDrawing(base, detail, spot));
}

function outlineStamp({ base, spot, at }: Standing<Base>): Stamp {
  const paint = { fill: 'rgba(255,255,255,0.22)', stroke: IVORY, width: 2.2, dash: [5, 5] };
  const key = `outline ${base.side} ${base.angle} ${turnOf(base)} ${spot.width} ${spot.height}`;
  return { picture: boardPicture(key, () => baseOutline(base, paint, spot)), at };
}

/** Of several bases in a square, one that is selected or aimed at stands out: larger, and on a plate. */
function raised(placed: Standing<Base>, detail: Detail): Stamp[] {
  const { at } = placed;
  const spot = {
    ...placed.spot,
    width: Math.min(SQUARE, placed.spot.width * 1.2),
    height: placed.spot.height * 1.2,
  };
  const box = boxAround(0, 0, spot.width + 4, spot.height + 4);
  const plate = rect(box, 6, { fill: IVORY, stroke: INK, width: 2 });
  return [
    { picture: boardPicture(`plate ${box.width} ${box.height}`, () => [plate]), at },
    { picture: basePicture({ ...placed, spot }, detail), at },
  ];
}

/** At the base's top left corner. */
function badgeStamp({ spot, at, isAlone }: Standing<Base>, badge: Badge): Stamp {
  const corner = { x: at.x - 0.42 * spot.width, y: at.y - 0.38 * spot.height };
  return {
    picture: boardPicture(`badge ${badge}`, () => BADGES[badge]),
    at: corner,
    scale: isAlone ? 1 : 0.8,
  };
}

/** The move that a base is shown as making, if any. */
function previewOf({ selected, preview, followers }: Choices, id: string): Choices['preview'] {
  return id === selected ? preview : followers?.find(({ base }) => base === id);
}

/** The bases where they are drawn, which for a previewed one is where it is about to stand. */
export function shownBases({ ground, bases }: Scene, choices: Choices): Base[] {
  const { preview } = choices;
  return bases.map((base) => {
    if (preview?.carries?.includes(base.id)) return { ...base, square: preview.square };
    const move = previewOf(choices, base.id);
    if (!move) return base;
    const angle = base.angle === null ? null : gridOf(ground).angleOf(move.facing);
    return { ...base, square: move.square, angle };
  });
}

/** Everything above the ground, from the bottom up. */
export function pieces(
  scene: Scene,
  choices: Choices,
  detail: Detail,
  held: Held | null,
  moment: Moment | null,
): Stamp[] {
  const grid = gridOf(scene.ground);
  const markerStamp = ({ square, key, drawing }: MarkerArt): Stamp => ({
    picture: boardPicture(key, () => drawing),
    at: grid.centreOf(square),
  });
  const beneath = underlays(grid, choices, scene.colours);
  const still: Stamp[] = [];
  const uppermost: Stamp[] = [];
  const moving: Stamp[] = [];
  const badges: Stamp[] = [];
  const bases = shownBases(scene, choices);
  const { selected, preview } = choices;
  for (const left of held || preview ? standing(scene.ground, scene.bases) : []) {
    const { id, square } = left.base;
    const route = previewOf(choices, id);
    if (held?.base === id || (route && route.square !== square)) beneath.push(outlineStamp(left));
    if (route) beneath.push(...trail(grid, [square, ...route.path]));
  }
  for (const placed of standing(scene.ground, bases)) {
    const { base, spot } = placed;
    const inHand = held?.base === base.id;
    const march = moment?.marching.get(base.id);
    const away = inHand ? held.at : march && { x: march.x + spot.x, y: march.y + spot.y };
    if (base.id === selected && !away) {
      beneath.push(...highlights(grid, 'selected', [base.square]));
      if (!placed.isAlone) uppermost.push(...raised(placed, detail));
    }
    if (base.id === choices.aimedAt && !placed.isAlone) uppermost.push(...raised(placed, detail));
    const stamp: Stamp = { picture: basePicture(placed, detail), at: away ?? placed.at };
    if (choices.faint?.includes(base.id)) stamp.alpha = 0.62;
    const badge = choices.badges?.find((one) => one.base === base.id)?.badge;
    if (badge && !away) badges.push(badgeStamp(placed, badge));
    (away ? moving : still).push(inHand ? { ...stamp, scale: 1.08, alpha: 0.92 } : stamp);
  }
  if (held?.over) beneath.push(...highlights(grid, 'landing', [held.over]));
  const { under, over } = markerArtOf({ ...scene, bases });
  return [
    ...beneath,
    ...under.map(markerStamp),
    ...still,
    ...uppermost,
    ...over.map(markerStamp),
    ...overlays(grid, choices, scene.colours),
    ...badges,
    ...moving,
    ...(moment?.effects ?? []),
  ];
}
