// From a user's file to an image in the album. The browser does all the decoding and encoding.
import { keepJpeg } from '#shared/pictures/album';
import { SIGNATURE_BYTES, refuseFormat } from '#shared/pictures/formats';
import { LIMITS, inMegabytes } from '#shared/util/limits';
import { assertDefined, fail, type Failure, type Result } from '#shared/util/result';
import type { Messages } from '../ui/messages.svelte';

/** The longer side that a picture is scaled down to. Only a backdrop is ever seen large. */
export const LONGEST_SIDE = { backdrop: LIMITS.storedPixels, piece: 1000 } as const;

const QUALITY = 0.85;
const SHRINK = 'Save a smaller copy from a picture editor.';
const DAMAGED = fail('damaged', 'It is damaged or cut short. Copy or export it again.');

/** From its header alone, so that a vast picture is refused before it can fill the memory. */
function refusePixels(file: File): Promise<Failure | null> {
  const image = new Image();
  return new Promise<Failure | null>((resolve) => {
    image.onerror = () => resolve(DAMAGED);
    image.onload = () => {
      const { naturalWidth: width, naturalHeight: height } = image;
      const limit = LIMITS.pictureMegapixels;
      const message = `It is ${width} × ${height} pixels, over the limit of ${limit} megapixels. ${SHRINK}`;
      resolve(width * height > limit * 1e6 ? fail('too-large', message) : null);
    };
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

async function refuse(file: File): Promise<Failure | null> {
  const start = await file
    .slice(0, SIGNATURE_BYTES)
    .arrayBuffer()
    .catch(() => null);
  if (!start)
    return fail('unreadable', 'It could not be read. It may be a folder, or have been moved.');
  const [size, limit] = [inMegabytes(file.size), inMegabytes(LIMITS.pictureBytes)];
  const tooLarge = fail('too-large', `It is ${size}, over the limit of ${limit}. ${SHRINK}`);
  return (
    refuseFormat(new Uint8Array(start)) ??
    (file.size > LIMITS.pictureBytes ? tooLarge : refusePixels(file))
  );
}

/** Encoding afresh also drops the camera's tags, such as where the photo was taken. */
function scaledDown(bitmap: ImageBitmap, longest: number): Promise<Blob> {
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
  const canvas = new OffscreenCanvas(scaled(bitmap.width), scaled(bitmap.height));
  const context = assertDefined(canvas.getContext('2d'), 'a 2D canvas');
  // JPEG has no transparency, and would turn it black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  // For a slight shrinking, the best smoothing takes far longer and looks no better.
  context.imageSmoothingQuality = scale < 0.5 ? 'high' : 'low';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
}

async function read(file: File, longest: number): Promise<Result<string>> {
  const refusal = await refuse(file);
  if (refusal) return refusal;
  const bitmap = await createImageBitmap(file, { imageOrientation: 'from-image' }).catch(
    () => null,
  );
  if (!bitmap) return DAMAGED;
  const jpeg = await scaledDown(bitmap, longest);
  const kept = keepJpeg(file.name.slice(0, 200), new Uint8Array(await jpeg.arrayBuffer()));
  return kept.ok ? kept : fail('unsupported', 'This browser could not convert it. Try another.');
}

/** The image's id, or `null` when the user has been told why it was refused. */
export async function takeIn(
  messages: Messages,
  file: File,
  longest: number,
): Promise<string | null> {
  const id = await read(file, longest);
  if (id.ok) return id.value;
  messages.report(`Could not use ${file.name}`, id.problems, 'Your work is unchanged.');
  return null;
}
