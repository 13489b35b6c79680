import { AxeBuilder } from '@axe-core/playwright';
import { type Page, expect } from '@playwright/test';

/** Fails on any serious or critical finding in what is on show, or `within` it, in either theme. */
export async function expectAccessible(page: Page, screen: string, within = 'html'): Promise<void> {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // Sending axe to the page again would cost more than many a check. An empty source is ignored.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
    // No page of ours has frames, which the slower mode is for.
    const axe = new AxeBuilder({ page, axeSource })
      .include(within)
      .setLegacyMode()
      .options({ resultTypes: ['violations'] });
    // The themes differ in colour alone.
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const found = (await axe.analyze()).violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}
