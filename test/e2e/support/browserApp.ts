import { join } from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import { withExtension } from '../../../src-shared/hostRules';
import { App } from './app';

export async function crashPage(page: Page) {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => undefined);
  await crashed;
  await page.close();
}

/** The browser version, through the built `serve`. */
export class BrowserApp extends App {
  constructor(
    context: BrowserContext,
    folder: string,
    private readonly address: string,
  ) {
    super(context, folder);
  }

  async launch() {
    this.page = await this.blankPage();
    await this.page.goto(this.address);
  }

  async saveAs(name: string, trigger = this.pressSaveAs) {
    const path = join(this.folder, withExtension(name));
    const [download] = await Promise.all([this.page.waitForEvent('download'), trigger()]);
    await download.saveAs(path);
    return path;
  }

  async openFile(path: string, trigger = this.pressOpen) {
    const chosen = this.page.waitForEvent('filechooser').then((chooser) => chooser.setFiles(path));
    // A round trip, so that the chooser is being intercepted before it opens.
    await this.page.evaluate('0');
    await Promise.all([chosen, trigger()]);
  }

  async restart() {
    await this.#finishWrites();
    this.page.on('dialog', (dialog) => void dialog.accept());
    await this.page.goto('about:blank');
    await this.page.close();
    await this.launch();
  }

  async crash() {
    await this.#finishWrites();
    await crashPage(this.page);
    await this.launch();
  }

  dispose() {
    return Promise.resolve();
  }

  /** A test acts far sooner after its last click than a person, or a crash, would. */
  #finishWrites() {
    return this.page.waitForTimeout(500);
  }
}
