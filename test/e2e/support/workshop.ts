import type { Page } from '@playwright/test';

/** The parts of the Workshop, as an author finds them. */
export function workshopScreen(page: Page) {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const grid = page.getByRole('grid', { name: 'Table' });
  const cell = (row: number, column: number) =>
    grid.getByRole('row').nth(row).getByRole('gridcell').nth(column);
  return {
    button,
    grid,
    cell,
    dialog: page.getByRole('dialog'),
    odds: page.getByRole('complementary', { name: 'Odds' }),
    step: (number: number) => page.getByRole('listitem', { name: `Step ${number}`, exact: true }),
    /** Every cell below the headings, row by row. */
    cells: grid.getByRole('gridcell'),
    async start(from = /^Copy Standard rules/) {
      await button('Workshop').click();
      await button(from).click();
      await grid.waitFor();
    },
    /** Rows count from 1, and columns from 0. A tab in the text presses Tab. */
    async type(row: number, column: number, text: string) {
      await cell(row, column).click();
      for (const [at, entry] of text.split('\t').entries()) {
        if (at > 0) await page.keyboard.press('Tab');
        await page.keyboard.type(entry);
      }
    },
    async choose(menu: string, item: string) {
      await button(menu).click();
      await page.getByRole('menuitem', { name: item, exact: true }).click();
    },
    /** Fires the event itself, since tests that run side by side would share a real clipboard. */
    async paste(text: string, html = '') {
      await page.evaluate(
        ([plain, marked]) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', plain);
          clipboardData.setData('text/html', marked);
          const event = { clipboardData, bubbles: true, cancelable: true };
          document.activeElement?.dispatchEvent(new ClipboardEvent('paste', event));
        },
        [text, html],
      );
    },
    async drop(name: string, text: string) {
      const dataTransfer = await page.evaluateHandle(
        ([fileName, content]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([content], fileName));
          return transfer;
        },
        [name, text],
      );
      await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
    },
  };
}

export const MELEE_CELLS = ['24', '2 SP', '18', '1 SP + Retire', '12', '1 SP', '6', 'Disordered'];
