import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Page, chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/browser.js';
import { runServer } from '../e2e/support/server';

/** Runs in the page before the app, and counts the frames that the app asks for. */
function countFrames(): void {
  const request = requestAnimationFrame.bind(window);
  Object.assign(window, { framesDrawn: 0, nextFrame: request });
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      (window as any).framesDrawn++;
      draw(time);
    });
}

export const framesDrawn = (page: Page) => page.evaluate<number>('framesDrawn');

/** Opens the built app, on a file if one is given, in a new Chromium with no GPU and no cache. */
export async function withApp<T>(
  file: string | null,
  work: (page: Page, address: string) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  const path = join(folder, 'bench.sandtable');
  if (file !== null) writeFileSync(path, file);
  const server = await runServer(['serve', '--port', '0', ...(file === null ? [] : [path])]);
  const args = ['--disable-gpu', '--disable-quic'];
  const browser = await chromium.launch({ executablePath: findBrowser(), args });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(countFrames);
    return await work(page, server.address);
  } finally {
    await browser.close();
    server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function untilStill(page: Page): Promise<void> {
  await page.locator('canvas[data-renderer]').waitFor();
  for (let before = -1, now = 0; now !== before; now = await framesDrawn(page)) {
    before = now;
    await page.waitForTimeout(200);
  }
}

/** Milliseconds from the release of the mouse to the end of the next frame that is painted. */
export async function timeClick(page: Page, selector: string): Promise<number> {
  await page.locator(selector).hover();
  await untilStill(page);
  await page.evaluate(() => {
    const timed = window as any;
    timed.clickTime = new Promise((resolve) => {
      const watch = ({ timeStamp }: Event) =>
        timed.nextFrame(() => {
          // A message is delivered after the frame's layout and paint.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      addEventListener('pointerup', watch, { once: true, capture: true });
    });
  });
  await page.mouse.down();
  await page.mouse.up();
  return page.evaluate<number>('clickTime');
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
