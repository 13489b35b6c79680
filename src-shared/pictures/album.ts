// Documents name their images by id, and the pixels are kept here, once. So a copy of a document,
// for undo, an autosave or a worker, costs nothing more for having pictures. An id is made from the
// pixels, so it means the same in every document and process, and an entry never changes.
import { z } from 'zod';
import { type Result, fail, ok } from '../util/result';
import { readJpeg } from './jpeg';

/** An image as it is written, in a file or in a message to another process. */
export interface StoredImage {
  /** Of the file that it came from. */
  name: string;
  /** A JPEG, in base64. */
  jpeg: string;
}

export type StoredImages = Record<string, StoredImage>;

export interface AlbumImage extends StoredImage {
  width: number;
  height: number;
}

/** Nothing is let go while the process lives, since undo may bring back any picture. */
const album = new Map<string, AlbumImage>();

const QUOTED_ID = /"(image-[\da-f]{16})"/g;

/** Two 32-bit hashes side by side. */
function idOf(bytes: Uint8Array): string {
  let [first, second] = [0x811c9dc5, bytes.length];
  for (let at = 0; at < bytes.length; at++) {
    first = Math.imul(first ^ (bytes[at] ?? 0), 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ first, 0x5bd1e995);
  }
  const digits = [first, second].map((half) => (half >>> 0).toString(16).padStart(8, '0'));
  return `image-${digits.join('')}`;
}

/** Gives the image's id. A refusal's message goes on from the image's name: `is not a JPEG`. */
export function keepJpeg(name: string, given: Uint8Array): Result<string> {
  const read = readJpeg(given);
  if (!read.ok) return read;
  const { bytes, width, height } = read.value;
  const id = idOf(bytes);
  if (!album.has(id))
    album.set(id, { name, jpeg: z.util.uint8ArrayToBase64(bytes), width, height });
  return ok(id);
}

export function bytesOf({ jpeg }: StoredImage): Uint8Array {
  return z.util.base64ToUint8Array(jpeg);
}

/** As `keepJpeg`, for an image that was written under `key`. */
export function keepStored(key: string, image: StoredImage): Result<string> {
  if (album.get(key)?.jpeg === image.jpeg) return ok(key);
  let bytes: Uint8Array;
  try {
    bytes = bytesOf(image);
  } catch {
    // The decoder throws on any other text, such as a web address.
    return fail('damaged', 'is not written in base64');
  }
  return keepJpeg(image.name, bytes);
}

/** Takes in what another of our own processes has sent. */
export function keepImages(images: StoredImages): void {
  for (const [key, image] of Object.entries(images)) keepStored(key, image);
}

export function imageWithId(id: string): AlbumImage | undefined {
  return album.get(id);
}

export function dataAddress({ jpeg }: StoredImage): string {
  return `data:image/jpeg;base64,${jpeg}`;
}

/** The ids of the images that some JSON names, wherever in it they are. */
export function idsInText(json: string): string[] {
  if (album.size === 0) return [];
  const ids = Array.from(json.matchAll(QUOTED_ID), ([, id = '']) => id);
  return [...new Set(ids)].filter((id) => album.has(id));
}

export function storedImages(ids: readonly string[]): StoredImages {
  const found = ids.flatMap((id) => {
    const image = album.get(id);
    return image ? [[id, { name: image.name, jpeg: image.jpeg }] as const] : [];
  });
  return Object.fromEntries(found);
}

/** The images that must go with a value, for it to stand alone. */
export function imagesIn(value: object): StoredImages {
  return album.size === 0 ? {} : storedImages(idsInText(JSON.stringify(value)));
}
