import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Page, expect } from '@playwright/test';
import type { App } from './app';

/** A page is laid out in a worker that has first to load its fonts. */
export const PATIENT = { timeout: 60_000 };

export function printScreen(page: Page) {
  const button = (name: string) =>
    page.getByRole('main').getByRole('button', { name, exact: true });
  return {
    button,
    show: () =>
      page
        .getByRole('navigation', { name: 'Screens' })
        .getByRole('button', { name: 'Print' })
        .click(),
    source: page.getByLabel('Print from'),
    choose: (name: string) => page.getByRole('radio', { name }).check(),
    ready: () => expect(button('Export PDF')).toBeEnabled(PATIENT),
    sheets: page.getByRole('region', { name: 'Preview' }).getByRole('img'),
  };
}

export async function exported(app: App, name: string, button: string): Promise<Buffer> {
  const screen = printScreen(app.page);
  await screen.ready();
  const path = join(app.folder, name);
  const written = app.page
    .waitForEvent('download', PATIENT)
    .then((download) => download.saveAs(path));
  await Promise.all([written, screen.button(button).click()]);
  return readFileSync(path);
}
