import { type App, test } from '../e2e/support';
import { battleScreen } from '../e2e/support/battle';
import { chooseInGameMenu, openPlayerScreen } from '../e2e/support/convention';
import { openPlayed, shoot } from './shoot';

/** Replays a battle as far as its second turning point, and gives the player screen. */
async function replay(app: App, scenario: string, layout: string) {
  const { page } = app;
  await openPlayed(app, scenario, '--seed', '4');
  await chooseInGameMenu(page, 'Replay');
  const room = await openPlayerScreen(page, layout);
  await room.setViewportSize({ width: 1440, height: 810 });
  await page.getByRole('region', { name: 'Turning points' }).getByRole('button').nth(1).click();
  return room;
}

test('player screen, replay and report', async ({ app }) => {
  const { page } = app;
  const room = await replay(app, 'river-crossing', 'board');
  await shoot(page, 'replay');
  await shoot(room, 'player-screen');
  await battleScreen(page).button('Battle report').click();
  await page
    .getByRole('heading', { name: /^Turn 2/ })
    .evaluate((heading) => heading.scrollIntoView());
  await shoot(page, 'report');
});

test('player rosters', async ({ app }) => {
  const room = await replay(app, 'two-crowns', 'rosters');
  // The hint about full screen stays for six seconds.
  await room.waitForTimeout(2000);
  await shoot(room, 'player-rosters');
});
