import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Page, expect } from '@playwright/test';
import { withExtension } from '../../../src-shared/hostRules';
import { App } from './app';
import { forkMain } from './stand-in/launch';
import { deliver, injectPreload } from './stand-in/page';

/** A path for a file dialog, a button's label for a question, or `null` to cancel. */
type DialogAnswer = string | null;

type Role = 'main' | 'player';

type FromMain =
  | { type: 'reply'; id: number; value?: unknown; error?: string }
  | { type: 'load'; role: Role; url: string; preload: string }
  | { type: 'closed'; role: Role }
  | { type: 'send'; role: Role; channel: string; payload: unknown[] }
  | { type: 'fault'; text: string };

/** The built main process and preload, with a stand-in for Electron and a real disk. */
export class DesktopApp extends App {
  readonly dataFolder = join(this.folder, 'user-data');
  /** Resolves with the main process's exit code. */
  exited!: Promise<number | null>;
  #main!: ChildProcess;
  #replies = new Map<number, (reply: { value?: unknown; error?: string }) => void>();
  #player: Page | undefined;
  #calls = 0;
  #onLoaded: (loading: Promise<void>) => void = () => undefined;

  /** `files` are passed on the command line. */
  async launch(...files: string[]) {
    this.#main = forkMain({ home: this.folder, dataFolder: this.dataFolder, words: files });
    this.exited = once(this.#main, 'exit').then(([code]) => code as number | null);
    this.#main.on('message', (message: FromMain) => {
      this.#receive(message);
    });
    if ((await Promise.race([this.#nextLoad(), this.exited])) !== undefined) {
      throw new Error('The main process ended without a window. Has the app been built?');
    }
  }

  /** Calls one of the controls in `stand-in/controls.js`. */
  control<T = unknown>(name: string, ...payload: unknown[]): Promise<T> {
    const id = this.#calls++;
    return new Promise((resolve, reject) => {
      this.#replies.set(id, ({ value, error }) => {
        if (error === undefined) resolve(value as T);
        else reject(new Error(error));
      });
      // A page may still call while its main process is going, and is never answered.
      this.#main.send({ id, name, payload }, () => undefined);
    });
  }

  /** For example `clickMenu('File', 'Save As')`. */
  async clickMenu(...labels: string[]) {
    await this.control('clickMenu', labels);
  }

  /** Answers the next dialogs, in order. A dialog with no answer waiting fails the test. */
  async answerDialogs(...answers: DialogAnswer[]) {
    await this.control('answerDialogs', answers);
  }

  /** The message of each question shown so far; `open` or `save` for a file dialog. */
  dialogsShown() {
    return this.control<string[]>('dialogsShown');
  }

  /** Presses the window's close button. Await `exited` to see it go. */
  async closeWindow() {
    await Promise.race([this.control('closeWindow'), this.exited]);
  }

  /** Kills the page but not the main process, and waits for the new page. */
  async crashPage() {
    await this.page.close();
    await Promise.all([this.#nextLoad(), this.control('crashPage')]);
  }

  async saveAs(name: string, trigger = this.pressSaveAs) {
    const path = join(this.folder, withExtension(name));
    const written = () => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    const before = written();
    await this.answerDialogs(path);
    await trigger();
    await expect.poll(written, `${path} is written`).not.toBe(before);
    await this.#finishCalls();
    return path;
  }

  async openFile(path: string, trigger = this.pressOpen) {
    await this.answerDialogs(path);
    await trigger();
    await expect.poll(() => this.control('answersLeft'), 'the Open dialog is shown').toBe(0);
    await this.#finishCalls();
  }

  async restart(...files: string[]) {
    await this.#finishCalls();
    await this.answerDialogs('Don’t Save');
    await this.closeWindow();
    await this.exited;
    await this.page.close();
    await this.launch(...files);
  }

  async crash() {
    await this.#finishCalls();
    await this.dispose();
    await this.page.close();
    await this.launch();
  }

  async dispose() {
    this.#main.kill('SIGKILL');
    await this.exited;
  }

  #finishCalls() {
    // Not `waitForFunction`, which needs the `eval` that the policy forbids.
    return expect.poll(() => this.page.evaluate('standIn.calls'), 'calls in flight').toBe(0);
  }

  #nextLoad() {
    return new Promise<void>((resolve) => (this.#onLoaded = resolve));
  }

  #receive(message: FromMain) {
    if (message.type === 'reply') this.#replies.get(message.id)?.(message);
    if (message.type === 'fault') this.errors.push(message.text);
    if ('role' in message && message.role === 'player') return this.#receiveForPlayer(message);
    if (message.type === 'send') deliver(this.page, message.channel, message.payload);
    if (message.type === 'load') this.#onLoaded(this.#load(message.url, message.preload));
  }

  #receiveForPlayer(message: FromMain) {
    const page = this.#player;
    if (message.type === 'send' && page) deliver(page, message.channel, message.payload);
    if (message.type === 'closed') void page?.close();
    if (message.type === 'load') void this.#loadPlayer(message.url, message.preload);
  }

  async #loadPlayer(url: string, preload: string) {
    const page = await this.context.newPage();
    await injectPreload(page, readFileSync(preload, 'utf8'), (channel, payload) =>
      this.control('invoke', channel, payload, { otherWindow: true }),
    );
    await page.goto(url);
    this.#player = page;
    page.on('close', () => void this.control('playerClosed'));
    await this.control('playerLoaded');
  }

  async #load(url: string, preload: string) {
    this.page = await this.blankPage();
    await injectPreload(this.page, readFileSync(preload, 'utf8'), (channel, payload) =>
      this.control('invoke', channel, payload),
    );
    await this.page.goto(url);
  }
}
