import { startBattle } from '#shared/battle/history/history';
import type { GridName } from '#shared/grid/square';
import type { Page } from '@playwright/test';
import { saveBattle } from '../support/documents';
import { framesDrawn, median, timeClick, untilStill, withApp } from './browser';
import { announce, hold, show } from './targets';
import { twoHosts } from './twoHosts';

/** Runs in the page: presses each button as it appears, and notes when the board is painted. */
function hurryToBattle(): void {
  const timed = window as any;
  const labels = ['River crossing', 'Start the battle'];
  timed.playableAt = new Promise((resolve) => {
    const look = (): void => {
      const next = [...document.querySelectorAll('button')].find((button) =>
        button.textContent?.includes(labels[0]),
      );
      if (next && labels.shift()) next.click();
      const canvas = document.querySelector('main:has([role=log]) canvas');
      // The canvas is given its size by its first drawing.
      if (!(canvas as HTMLElement | null)?.style.width) timed.nextFrame(look);
      else setTimeout(() => resolve(performance.now()));
    };
    timed.nextFrame(look);
  });
}

async function load(page: Page, address: string): Promise<number> {
  await page.addInitScript(hurryToBattle);
  await page.goto(address);
  return page.evaluate<number>('playableAt');
}

/** The lesson's opening: selecting, moving, attacking, rallying and ending turns. */
async function clicks(page: Page, address: string) {
  await page.goto(address);
  await page.getByRole('button', { name: /First clash/ }).click();
  const times = [];
  for (const name of 'D6 D4 D3 End D3 Rally F2 E3 D5 End G4 F3 E3'.split(' ')) {
    const isSquare = /\d/.test(name);
    const button = `button:text-matches("^\\\\s*${name}"):visible`;
    times.push(await timeClick(page, isSquare ? `[data-square="${name}"]` : button));
  }
  await page.getByText('Over to you').waitFor();
  await untilStill(page);
  const before = await framesDrawn(page);
  await page.waitForTimeout(3000);
  const animations = await page.evaluate(
    () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
  );
  return { times, idleFrames: (await framesDrawn(page)) - before + animations };
}

/** Drags the zoomed board round in circles, one step a frame, for five seconds. */
async function pan(page: Page, address: string): Promise<number> {
  await page.goto(address);
  await untilStill(page);
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await page.locator('[data-square="L12"]').hover();
  await untilStill(page);
  await page.mouse.down();
  const before = await framesDrawn(page);
  const seconds = await page.locator('[data-square="L12"]').evaluate(async (square) => {
    const { x, y } = square.getBoundingClientRect();
    const began = performance.now();
    for (let step = 0; performance.now() - began < 5000; step++) {
      const at = { clientX: x + 50 * Math.cos(step / 9), clientY: y + 50 * Math.sin(step / 9) };
      const held = { pointerId: 1, buttons: 1, bubbles: true };
      square.dispatchEvent(new PointerEvent('pointermove', { ...at, ...held }));
      // Real input comes between frames.
      await new Promise((resolve) => (window as any).nextFrame(() => setTimeout(resolve)));
    }
    return (performance.now() - began) / 1000;
  });
  return ((await framesDrawn(page)) - before) / seconds;
}

announce('The browser version at 1280 × 720 in Chromium with no GPU');

const loads = [];
for (let run = 0; run < 5; run++) loads.push(await withApp(null, load));
const seconds = median(loads) / 1000;
hold('Page load to a playable board', `${seconds.toFixed(2)} s`, 'under 1.5 s', seconds < 1.5);

const runs = [];
for (let run = 0; run < 3; run++) runs.push(await withApp(null, clicks));
const each = runs[0].times.map((_, click) => median(runs.map(({ times }) => times[click])));
const slowest = Math.max(...each);
show('Each click, in ms', each.map((time) => time.toFixed(0)).join(' '));
hold('The slowest click', `${slowest.toFixed(0)} ms`, 'under 50 ms', slowest < 50);
const idle = Math.max(...runs.map(({ idleFrames }) => idleFrames));
hold('Frames in three idle seconds', String(idle), 'none', idle === 0);

const panning = (grid?: GridName) => withApp(saveBattle(startBattle(twoHosts(grid), 1)), pan);
const rate = await panning();
hold('Panning 160 units on 24 × 24', `${rate.toFixed(0)} frames/s`, '30 or more', rate >= 30);
for (const grid of ['hexColumns', 'hexRows'] as const) {
  // A screen's 60 frames a second measure a little either side of 60.
  const frames = Math.round(await panning(grid));
  hold(`The same on ${grid}`, `${frames} frames/s`, '60', frames >= 60);
}
