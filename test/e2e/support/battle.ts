import type { Page } from '@playwright/test';
import { expect } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './app';
import { saveOpening } from './saves';

export const readJson = (path: string | URL) => JSON.parse(readFileSync(path, 'utf8'));

export const shipped = (path: string) =>
  readJson(new URL(`../../../resources/${path}.sandtable`, import.meta.url));

/** Writes a small scenario on the standard rules, in which Blue can reach every Red unit at once. */
export function writeSkirmish(app: App, changes = {}) {
  const { version, ruleset } = shipped('scenarios/mirror');
  const unit = (name: string, type: string, side: number, at: string) => {
    const facing = side === 0 ? 'north' : 'south';
    return { id: name.toLowerCase(), name, type, side, at, facing };
  };
  const scenario = {
    kind: 'scenario',
    version,
    id: 'skirmish',
    name: 'Skirmish',
    sides: [
      { name: 'Blue', edge: 'south' },
      { name: 'Red', edge: 'north' },
    ],
    turnLimit: 6,
    firstSide: 0,
    board: { columns: 8, rows: 8, terrain: { C5: 'wood' } },
    units: [
      unit('Rifles', 'riflemen', 0, 'B6'),
      unit('Hussars', 'cavalry', 0, 'E6'),
      unit('Howitzers', 'howitzers', 0, 'H8'),
      unit('Militia', 'line-infantry', 1, 'B3'),
      unit('Grenadiers', 'line-infantry', 1, 'E3'),
      unit('Battery', 'field-guns', 1, 'H2'),
    ],
    ruleset,
    ...changes,
  };
  const path = join(app.folder, 'skirmish.sandtable');
  writeFileSync(path, JSON.stringify(scenario));
  return path;
}

/** The parts of the Battle screen, as a player finds them. */
export function battleScreen(page: Page) {
  const square = (name: string) => page.locator(`[data-square="${name}"]`);
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const tray = page.getByRole('region', { name: 'Dice tray' });
  return {
    square,
    button,
    tray,
    status: page.getByRole('status'),
    log: page.getByRole('log'),
    odds: page.getByRole('region', { name: 'Odds' }),
    async click(...squares: string[]) {
      for (const name of squares) await square(name).click();
    },
    /** Types each roll into the tray, which must already have the focus. */
    async typeDice(...rolls: string[]) {
      for (const roll of rolls) {
        await expect(tray.getByRole('textbox').first()).toBeFocused();
        await page.keyboard.type(`${roll}\n`);
      }
    },
    async start(blue = 'person', red = 'person') {
      await page.getByLabel('Who commands Blue').selectOption(blue);
      await page.getByLabel('Who commands Red').selectOption(red);
      await button('Start the battle').click();
      await page.getByRole('log').waitFor();
    },
  };
}

/** Opens a save of the skirmish between two people, which is quicker than setting it up. */
export async function openSkirmish(app: App, changes = {}) {
  await app.openFile(saveOpening(writeSkirmish(app, changes)));
  const screen = battleScreen(app.page);
  await screen.log.waitFor();
  return screen;
}

/** Sets the skirmish up as a player does, and so begins a battle that has no file yet. */
export async function startSkirmish(
  app: App,
  { changes = {}, blue = 'person', red = 'person' } = {},
) {
  await app.openFile(writeSkirmish(app, changes));
  const screen = battleScreen(app.page);
  await screen.start(blue, red);
  return screen;
}
