import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Page, expect } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The themes differ in colour alone, so the second needs only these. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/**
 * Runs in the page. Measuring contrast is most of axe's work, so of the texts that are set alike on
 * the same backgrounds, such as the cells of a table, it measures the first.
 */
async function findSerious({ within, runOnly }: { within: string; runOnly?: string[] }) {
  const looks = new Map<Element, string>();
  function lookOf(element: Element | null): string {
    if (!element) return '';
    if (!looks.has(element)) {
      const { color, font, backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
      const own = [element.classList, color, font, backgroundColor, backgroundImage, opacity];
      looks.set(element, `${lookOf(element.parentElement)} > ${own.join()}`);
    }
    return looks.get(element)!;
  }
  const contrast = axe.utils.getRule('color-contrast') as any;
  const { matches } = contrast;
  const measured = new Set<string>();
  contrast.matches = (element: Element, ...rest: unknown[]) =>
    !measured.has(lookOf(element)) && matches(element, ...rest) && measured.add(lookOf(element));
  const { violations } = await axe.run(within, { runOnly, resultTypes: ['violations'] });
  contrast.matches = matches;
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Fails on any serious or critical finding in what is on show, or `within` it, in either theme. */
export async function expectAccessible(page: Page, screen: string, within = 'html'): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${SOURCE}; 0`);
  // A change of theme paints the whole page again, so the one on show goes first.
  const isDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const themes = isDark ? (['dark', 'light'] as const) : (['light', 'dark'] as const);
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const runOnly = colorScheme === themes[0] ? undefined : COLOUR_RULES;
    const found = await page.evaluate(findSerious, { within, runOnly });
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}
