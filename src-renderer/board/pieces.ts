import { type Detail, baseDrawing, baseOutline } from '#shared/art/base';
import { type MarkerArt, markerArtOf } from '#shared/art/markers';
import { IVORY } from '#shared/art/palette';
import type { Base, Scene } from '#shared/art/scene';
import { centreOf } from '#shared/art/shapes';
import type { Point, Square } from '#shared/grid/square';
import type { Moment } from './cues';
import { overlays, sign, trail, underlays } from './overlays';
import { type BoardPicture, type Stamp, boardPicture, stampOn } from './stamp';
import type { Choices } from './types';
import { faultStamps, zoneStamps } from './zones';

/** A base in the player's hand, at a point of the table. */
export interface Held {
  base: string;
  at: Point;
  over: Square | null;
}

function basePicture(base: Base, detail: Detail): BoardPicture {
  // Bases that differ only in which they are and where they stand share a picture.
  const key = JSON.stringify({ ...base, id: null, square: null, detail });
  return boardPicture(key, () => baseDrawing(base, detail));
}

function outlineStamp(base: Base): Stamp {
  const paint = { fill: 'rgba(255,255,255,0.22)', stroke: IVORY, width: 2.2, dash: [5, 5] };
  const key = `outline ${base.side} ${base.facing} ${base.markers.length}`;
  return stampOn(
    base.square,
    boardPicture(key, () => baseOutline(base, paint)),
  );
}

function markerStamp({ square, key, drawing }: MarkerArt): Stamp {
  return stampOn(
    square,
    boardPicture(key, () => drawing),
  );
}

/** Everything above the ground, from the bottom up. */
export function pieces(
  scene: Scene,
  choices: Choices,
  detail: Detail,
  held: Held | null,
  moment: Moment | null,
): Stamp[] {
  const beneath = [...zoneStamps(scene.ground, choices), ...underlays(scene.ground, choices)];
  const standing: Stamp[] = [];
  const moving: Stamp[] = [];
  const bases = scene.bases.map((base) => {
    const selected = base.id === choices.selected;
    const preview = selected ? choices.preview : undefined;
    const shown = preview ? { ...base, square: preview.square, facing: preview.facing } : base;
    const inHand = held?.base === base.id;
    const away = inHand ? held.at : moment?.marching.get(base.id);
    if (inHand || shown.square !== base.square) beneath.push(outlineStamp(base));
    if (preview) beneath.push(...trail([base.square, ...preview.path]));
    if (selected && !away) beneath.push(stampOn(shown.square, sign('selected')));
    const stamp: Stamp = {
      picture: basePicture(shown, detail),
      at: away ?? centreOf(shown.square),
    };
    if (choices.faint?.includes(base.id)) stamp.alpha = 0.62;
    (away ? moving : standing).push(inHand ? { ...stamp, scale: 1.08, alpha: 0.92 } : stamp);
    return shown;
  });
  if (held?.over) beneath.push(stampOn(held.over, sign('landing')));
  const { under, over } = markerArtOf({ ...scene, bases });
  return [
    ...beneath,
    ...under.map(markerStamp),
    ...standing,
    ...over.map(markerStamp),
    ...overlays(choices),
    ...faultStamps(choices),
    ...moving,
    ...(moment?.effects ?? []),
  ];
}
