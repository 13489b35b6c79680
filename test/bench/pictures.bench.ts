import { act, startBattle } from '#shared/battle/history/history';
import { makeDocument } from '#shared/files/document';
import { makeBattleRecord } from '#shared/files/journals';
import { WrittenPictures } from '#shared/files/pictures';
import { makeSnapshot } from '#shared/files/recovery';
import { keepJpeg } from '#shared/pictures/album';
import type { Scenario } from '#shared/rules/schema/scenario';
import { unwrap } from '#shared/util/result';
import type { Page } from '@playwright/test';
import { serialize } from 'node:v8';
import { SentPictures } from '../../src-renderer/player/sentPictures';
import { showOf } from '../../src-renderer/player/show';
import { QUARTERS, colourOn, phonePhoto, transferOf } from '../e2e/support/photos';
import { median, timeClick, untilStill, withApp } from './browser';
import { announce, hold, show } from './targets';
import { twoHosts } from './twoHosts';

const save = (scenario: Scenario) => unwrap(makeDocument({ kind: 'scenario', scenario }));
const megabytes = (bytes: number) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function edit(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await button(page, 'Edit').click();
  await untilStill(page);
}

/** Seconds from the drop until the photo is painted, ready to be lined up. */
async function takeIn(page: Page, address: string) {
  await edit(page, address);
  const photo = await phonePhoto(page, 'phone.jpg', { width: 3024, height: 4032, grainy: true });
  const seconds = await page.evaluate(
    async (dataTransfer) => {
      const frame = () =>
        new Promise((resolve) => (window as any).nextFrame(() => setTimeout(resolve)));
      const began = performance.now();
      document.body.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
      while (!document.querySelector('dialog image')) await frame();
      await document.querySelector<any>('dialog image').decode();
      await frame();
      return (performance.now() - began) / 1000;
    },
    await transferOf(page, photo),
  );
  await button(page, 'Use it').click();
  await page.getByLabel('Hide the painted terrain').check();
  await button(page, 'Units').click();
  await untilStill(page);
  const corners = [];
  for (const square of ['B2', 'W2', 'B23', 'W23'])
    corners.push(await colourOn(page, square, QUARTERS));
  return { seconds, bytes: photo.buffer.length, isUpright: corners.join() === QUARTERS.join() };
}

/** The two hosts on a photo, with a picture for every unit type, all at the sizes that the app stores. */
async function pictured(page: Page): Promise<Scenario> {
  const image = async (width: number, height: number): Promise<string> => {
    const { name, buffer } = await phonePhoto(page, 'photo.jpg', { width, height, grainy: true });
    return unwrap(keepJpeg(name, buffer));
  };
  const scenario = twoHosts();
  const laid = { x: 12, y: 12, width: 32, height: 24, turn: 1, hidesTerrain: false };
  scenario.board.picture = { image: await image(2250, 3000), ...laid };
  for (const [at, type] of scenario.ruleset.unitTypes.entries()) {
    type.picture = { image: await image(700 + at, 1000) };
  }
  return scenario;
}

/** Milliseconds from a key to the end of the next frame that is painted. */
async function timeKey(page: Page, key: string): Promise<number> {
  await page.evaluate(() => {
    const timed = window as any;
    timed.keyTime = new Promise((resolve) => {
      const watch = ({ timeStamp }: Event) =>
        timed.nextFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      addEventListener('input', watch, { once: true, capture: true });
    });
  });
  await page.keyboard.press(key);
  return page.evaluate<number>('keyTime');
}

/** The two pages take turns, so that a busy machine slows both alike. */
async function race(label: string, pages: Page[], step: (page: Page) => Promise<number>) {
  const times: number[][] = [[], []];
  for (let turn = 0; turn < 15; turn++) {
    for (const [at, page] of pages.entries()) times[at].push(await step(page));
  }
  compare(label, median(times[0]), median(times[1]), 'ms');
}

/** Each of these changes is autosaved within the time that is measured. */
async function editing(pages: Page[]): Promise<void> {
  const undoClickOn = (square: string) => async (page: Page) => {
    await page.locator(`[data-square="${square}"]`).click();
    return timeClick(page, 'button:has-text("Undo"):enabled');
  };
  await race('Undoing a stroke of paint', pages, undoClickOn('B2'));
  for (const page of pages) {
    await button(page, 'Units').click();
    await page.locator('[data-square="C15"]').click();
  }
  await race('Undoing a unit’s move', pages, undoClickOn('K22'));
  for (const page of pages) await page.getByLabel('Name', { exact: true }).focus();
  await race('Typing a letter', pages, (page) => timeKey(page, 'a'));
}

/** The bytes that leave the page for one action, once the first snapshot and show have gone. */
function traffic(scenario: Scenario) {
  const before = startBattle(scenario, 1);
  const after = unwrap(act(before, { type: 'pass' }));
  const record = makeBattleRecord(before, after, { fileName: null, unsaved: true });
  const sent = new SentPictures();
  const [, update] = [before, after].map((battle) => {
    const text = JSON.stringify(showOf(battle, [], 'board'));
    return text + (sent.messageFor(text) ?? '');
  });
  return {
    'Autosaving an action': new WrittenPictures(makeSnapshot('battle', before)).complete(record)
      .length,
    'Updating the player screen': update.length,
    'Briefing a playtest worker': serialize(scenario).length,
  };
}

function compare(label: string, without: number, own: number, unit: string): void {
  const figure = `${without.toFixed(0)} ${unit} without pictures, ${own.toFixed(0)} with`;
  hold(label, figure, 'at most 1.5 times', own <= 1.5 * without);
}

announce('Pictures in the browser version at 1280 × 720, in Chromium with no GPU');

const plain = twoHosts();
const runs = [];
for (let run = 0; run < 3; run++) runs.push(await withApp(save(plain), takeIn));
const seconds = median(runs.map((run) => run.seconds));
const isUpright = runs.every((run) => run.isUpright);
const taken = `${seconds.toFixed(2)} s for ${megabytes(runs[0].bytes)}, ${isUpright ? 'upright' : 'on its side'}`;
hold('A 12-megapixel photo comes in', taken, 'upright in under 2 s', isUpright && seconds < 2);

const own = await withApp(null, pictured);
show('The scenario with pictures', megabytes(save(own).length));
await withApp(save(plain), (first, firstAddress) =>
  withApp(save(own), async (second, secondAddress) => {
    await edit(first, firstAddress);
    await edit(second, secondAddress);
    await editing([first, second]);
  }),
);
const sent: Record<string, number> = traffic(own);
for (const [label, without] of Object.entries(traffic(plain)))
  compare(label, without, sent[label], 'bytes');

const began = performance.now();
new WrittenPictures(makeSnapshot('scenario', own));
show('Making an autosave’s first snapshot', `${(performance.now() - began).toFixed(0)} ms`);
