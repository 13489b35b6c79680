import type { Page } from '@playwright/test';

export async function chooseInGameMenu(page: Page, item: string) {
  await page.getByRole('button', { name: 'Game', exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function openPlayerScreen(page: Page, layout = 'board') {
  const opened = page.context().waitForEvent('page');
  await chooseInGameMenu(page, `Player screen: ${layout}`);
  return opened;
}

/** Gathers every message that reaches any player screen, by either host's channel. */
export async function tapPlayerScreens(page: Page) {
  const heard: string[] = [];
  await page.context().exposeFunction('overhear', (text: string) => heard.push(text));
  await page.evaluate(`{
    const { postMessage } = BroadcastChannel.prototype;
    BroadcastChannel.prototype.postMessage = function (message) {
      overhear(JSON.stringify(message));
      postMessage.call(this, message);
    };
  }`);
  await page.context().addInitScript(`
    addEventListener('DOMContentLoaded', () => {
      if (!window.sandtablePlayerFeed) return;
      const { deliver } = standIn;
      standIn.deliver = (...message) => {
        overhear(JSON.stringify(message));
        deliver(...message);
      };
    });`);
  return heard;
}
