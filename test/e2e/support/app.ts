import type { BrowserContext, Page } from '@playwright/test';
import { serveBareHost } from './bare';

/** What starts a save or an open. Without one, the helper presses the usual keys. */
export type Trigger = () => Promise<unknown>;

/** The map on a card is painted once it is seen, so this keeps the page from seeing any. */
const HIDE_CARD_MAPS = `{
  const { observe } = IntersectionObserver.prototype;
  IntersectionObserver.prototype.observe = function (target) {
    if (!target.matches('.card canvas')) observe.call(this, target);
  };
}`;

/** What a test can do to the app, whichever host it is in. */
export abstract class App {
  /** A new page after `restart` and `crash`, so do not keep the old one. */
  page!: Page;
  /** Anything left here fails the test. */
  readonly errors: string[] = [];

  constructor(
    protected readonly context: BrowserContext,
    /** Where saves go. */
    readonly folder: string,
  ) {}

  abstract launch(): Promise<void>;
  /** Saves under this name in `folder`, and gives the path once the file is there. */
  abstract saveAs(name: string, trigger?: Trigger): Promise<string>;
  abstract openFile(path: string, trigger?: Trigger): Promise<void>;
  /** Closes properly, leaving any unsaved work unsaved, and starts again. */
  abstract restart(): Promise<void>;
  /** Dies without warning, and starts again. */
  abstract crash(): Promise<void>;
  abstract dispose(): Promise<void>;

  async prepare(bare: boolean, cardMaps: boolean): Promise<void> {
    if (bare) await serveBareHost(this.context);
    if (!cardMaps) await this.context.addInitScript(HIDE_CARD_MAPS);
    this.context.on('weberror', (thrown) => {
      this.errors.push(thrown.error().stack ?? thrown.error().message);
    });
    // The app draws each battle's seed from here, and a test must meet the same dice every run.
    await this.context.addInitScript(`{
      const random = crypto.getRandomValues.bind(crypto);
      let seed = 0;
      crypto.getRandomValues = (array) =>
        array instanceof Uint32Array && array.length === 1 ? array.fill(++seed) : random(array);
    }`);
    await this.context.exposeFunction('reportViolation', (text: string) => this.errors.push(text));
    await this.context.addInitScript(`
      addEventListener('securitypolicyviolation', (event) => reportViolation(
        'Policy violation: ' + [event.violatedDirective, event.blockedURI, event.sourceFile].join(' '),
      ));`);
  }

  /** At first the page that the last test left, which starts the app sooner. After that, a new one. */
  protected async blankPage(): Promise<Page> {
    const [left] = this.context.pages();
    return left && !this.page ? left : this.context.newPage();
  }

  protected pressSaveAs: Trigger = () => this.page.keyboard.press('ControlOrMeta+Shift+S');
  protected pressOpen: Trigger = () => this.page.keyboard.press('ControlOrMeta+o');
}
