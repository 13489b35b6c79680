import { z } from 'zod';

export const MOST_ZOOM = 8;

/** A key of the file's `pictures`. It is only ever looked up there, and is never an address. */
const image = z.string().max(200);
const share = z.number().min(0).max(1);

/** The middle of the part that shows, as shares of the image, and how far that part is enlarged. */
const cropSchema = z.strictObject({ x: share, y: share, zoom: z.number().min(1).max(MOST_ZOOM) });
export type Crop = z.infer<typeof cropSchema>;

/** The user's own picture, in place of a drawing of troops or terrain. */
export const pictureSchema = z.strictObject({ image, crop: cropSchema.optional() });
export type Picture = z.infer<typeof pictureSchema>;

/** The least and the greatest length in a backdrop, in widths of a square. */
export const BACKDROP_LENGTHS = { least: 0.5, most: 500 } as const;

const offset = z.number().min(-BACKDROP_LENGTHS.most).max(BACKDROP_LENGTHS.most);
const length = z.number().min(BACKDROP_LENGTHS.least).max(BACKDROP_LENGTHS.most);

/** A photo or scan under the grid, measured in widths of a square. */
export const backdropSchema = z.strictObject({
  image,
  /** Its middle, from the board's top left corner. */
  x: offset,
  y: offset,
  width: length,
  height: length,
  /** Degrees clockwise, about its middle. */
  turn: z.number().min(-180).max(180).default(0),
  /** Painted terrain is not drawn over it, but still rules play. */
  hidesTerrain: z.boolean().default(false),
});
export type Backdrop = z.infer<typeof backdropSchema>;

export const colour = z.string().regex(/^#[\da-f]{6}$/i, 'A colour is written like #2559b8');
