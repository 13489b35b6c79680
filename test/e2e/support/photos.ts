import type { Locator, Page } from '@playwright/test';

export interface Photo {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

/** A photo's quarters as they look when it is upright: top left, top right, then the bottom two. */
export const QUARTERS = ['#d02020', '#20a040', '#2040d0', '#e0c020'];

/** An Exif segment with one tag: orientation 6, for a picture stored a quarter turn anticlockwise. */
const ON_ITS_SIDE = Buffer.from(
  'ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000',
  'hex',
);

interface Shot {
  /** When upright. */
  width: number;
  height: number;
  quarters?: string[];
  /** Adds a sensor's noise, which makes the file as large and as slow as a real photo. */
  grainy?: boolean;
}

/** A JPEG as a phone writes it: stored on its side, with a tag that says so. */
export async function phonePhoto(page: Page, name: string, shot: Shot): Promise<Photo> {
  const address = await page.evaluate(
    ({ width, height, quarters, grainy }) => {
      const canvas = Object.assign(document.createElement('canvas'), {
        width: height,
        height: width,
      });
      const context = canvas.getContext('2d')!;
      context.setTransform(0, -1, 1, 0, 0, width);
      quarters.forEach((colour, at) => {
        context.fillStyle = colour;
        context.fillRect(((at % 2) * width) / 2, ((at >> 1) * height) / 2, width / 2, height / 2);
      });
      if (grainy) {
        const pixels = context.getImageData(0, 0, height, width);
        for (let at = 0, seed = 1; at < pixels.data.length; at += 4) {
          seed = Math.imul(seed, 1664525) + 1013904223;
          for (let part = 0; part < 3; part++) pixels.data[at + part]! += seed >> 27;
        }
        context.putImageData(pixels, 0, 0);
      }
      return canvas.toDataURL('image/jpeg', 0.92);
    },
    { quarters: QUARTERS, ...shot },
  );
  const plain = Buffer.from(address.split(',')[1]!, 'base64');
  const buffer = Buffer.concat([plain.subarray(0, 2), ON_ITS_SIDE, plain.subarray(2)]);
  return { name, mimeType: 'image/jpeg', buffer };
}

/** What a drag from the desktop carries. */
export function transferOf(page: Page, { name, mimeType, buffer }: Photo) {
  return page.evaluateHandle(
    ([name, type, base64]) => {
      const transfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      transfer.items.add(new File([bytes], name, { type }));
      return transfer;
    },
    [name, mimeType, buffer.toString('base64')] as const,
  );
}

export async function dropOn(target: Locator, photo: Photo): Promise<void> {
  await target.dispatchEvent('drop', { dataTransfer: await transferOf(target.page(), photo) });
}

/** Which of these colours the board shows in a square, a little above its middle. Otherwise, what it does show. */
export function colourOn(page: Page, square: string, colours: string[]): Promise<string> {
  return page.locator(`[data-square="${square}"]`).evaluate((cell, colours) => {
    const canvas = document.querySelector<HTMLCanvasElement>('canvas[data-renderer]');
    if (!canvas) return 'no board';
    const [box, board] = [cell.getBoundingClientRect(), canvas.getBoundingClientRect()];
    const [x, y] = [box.x + box.width / 2 - board.x, box.y + box.height * 0.42 - board.y];
    const seen = canvas.getContext('2d')!.getImageData(x, y, 1, 1).data;
    const isSeen = (colour: string) =>
      [0, 1, 2].every(
        (at) => Math.abs(parseInt(colour.substr(1 + 2 * at, 2), 16) - seen[at]!) < 16,
      );
    return colours.find(isSeen) ?? seen.join();
  }, colours);
}
