import { type Detail, baseDrawing, baseOutline } from '#shared/art/base';
import { type MarkerArt, markerArtOf } from '#shared/art/markers';
import { IVORY } from '#shared/art/palette';
import type { Base, Scene } from '#shared/art/scene';
import { gridOf } from '#shared/grid/grid';
import type { Point, Square } from '#shared/grid/square';
import type { Moment } from './cues';
import { highlights, overlays, trail, underlays } from './overlays';
import { type BoardPicture, type Stamp, boardPicture, stampOn } from './stamp';
import type { Choices } from './types';

/** A base in the player's hand, at a point of the table. */
export interface Held {
  base: string;
  at: Point;
  over: Square | null;
}

function basePicture(base: Base, detail: Detail): BoardPicture {
  // Bases that differ only in id and square share a picture.
  const key = JSON.stringify({ ...base, id: null, square: null, detail });
  return boardPicture(key, () => baseDrawing(base, detail));
}

function outlinePicture(base: Base): BoardPicture {
  const paint = { fill: 'rgba(255,255,255,0.22)', stroke: IVORY, width: 2.2, dash: [5, 5] };
  const key = `outline ${base.side} ${base.angle} ${base.markers.length}`;
  return boardPicture(key, () => baseOutline(base, paint));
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
  const beneath = underlays(grid, choices);
  const standing: Stamp[] = [];
  const moving: Stamp[] = [];
  const bases = scene.bases.map((base) => {
    const selected = base.id === choices.selected;
    const preview = selected ? choices.preview : undefined;
    const shown = preview
      ? { ...base, square: preview.square, angle: grid.angleOf(preview.facing) }
      : base;
    const inHand = held?.base === base.id;
    const away = inHand ? held.at : moment?.marching.get(base.id);
    if (inHand || shown.square !== base.square)
      beneath.push(stampOn(grid, base.square, outlinePicture(base)));
    if (preview) beneath.push(...trail(grid, [base.square, ...preview.path]));
    if (selected && !away) beneath.push(...highlights(grid, 'selected', [shown.square]));
    const stamp: Stamp = {
      picture: basePicture(shown, detail),
      at: away ?? grid.centreOf(shown.square),
    };
    if (choices.faint?.includes(base.id)) stamp.alpha = 0.62;
    (away ? moving : standing).push(inHand ? { ...stamp, scale: 1.08, alpha: 0.92 } : stamp);
    return shown;
  });
  if (held?.over) beneath.push(...highlights(grid, 'landing', [held.over]));
  const { under, over } = markerArtOf({ ...scene, bases });
  return [
    ...beneath,
    ...under.map(markerStamp),
    ...standing,
    ...over.map(markerStamp),
    ...overlays(grid, choices),
    ...moving,
    ...(moment?.effects ?? []),
  ];
}
