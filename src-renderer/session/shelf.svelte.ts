import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import type { AutosavedKind, WorkOf } from '#shared/files/kinds';
import type { AutosaveKey } from '#shared/host';
import { makeQueue } from '#shared/hostRules';
import type { Problem } from '#shared/util/result';
import { recoverNewest } from './autosave';
import type { Services } from './files';
import { NO_FILE, type OpenDocument, type WorkFile } from './openDocument.svelte';
import type { Screen, Screens } from './screens.svelte';

/** How many lost autosaves are kept although all that they hold is already in a file. */
const KEPT_WHEN_SAVED = 5;

/** The work of one kind in this window: the piece that is open, and unsaved pieces set aside. */
export abstract class Shelf<K extends AutosavedKind, T extends OpenDocument> {
  open = $state.raw<T | null>(null);
  #aside = $state.raw<T[]>([]);
  /** Work that came from an autosave and has not been looked at, so closing would lose nothing. */
  readonly #dormant = new SvelteMap<T, { name: string; writtenAt: number }>();
  readonly #alreadyRead = new SvelteSet<string>();
  readonly #inTurn = makeQueue();
  #failed = false;

  constructor(
    protected readonly services: Services,
    protected readonly screens: Screens,
    readonly kind: K,
  ) {
    screens.onShow(() => this.#wake());
  }

  /** Where the open work is shown. */
  abstract get screen(): Screen;
  protected abstract make(work: WorkOf<K>, file: WorkFile): T;

  get isOnShow(): boolean {
    return this.screens.current === this.screen;
  }

  show(): void {
    this.screens.show(this.screen);
  }

  get unsaved(): T[] {
    return [this.open, ...this.#aside].filter((work): work is T => work?.unsaved === true);
  }

  isDormant(work: T | null): boolean {
    return work !== null && this.#dormant.has(work);
  }

  /** What closing the window would leave out of a file, though the user has seen it. */
  get atRisk(): T[] {
    return this.unsaved.filter((work) => !this.isDormant(work));
  }

  /** When dormant work was last autosaved. */
  writtenAt(work: T): number | undefined {
    return this.#dormant.get(work)?.writtenAt;
  }

  /**
   * Takes in the work of every lost page, once the host has `started`. With nothing open, the first
   * piece is opened.
   */
  recover(started: Promise<unknown>): Promise<void> {
    return this.#inTurn(async () => {
      await started;
      const { host, messages } = this.services;
      const lost = await host.lostAutosaves(this.kind);
      if (!lost.ok) {
        if (!this.#failed) messages.report('Autosaves could not be read', lost.problems);
        this.#failed = true;
        return;
      }
      // Another tab has carried on with these, or discarded them.
      for (const [work, { name }] of this.#dormant) {
        if (!lost.value.includes(name) && !work.journal.hasBegun) this.#remove(work);
      }
      for (const [place, name] of lost.value.entries()) {
        if (!this.#alreadyRead.has(name)) await this.#takeIn(name, place);
      }
      // The user may have gone to its screen meanwhile.
      this.#wake();
    });
  }

  /** Shows new work in place of what is open. Whether it did: the user may object. */
  async takeUp(work: WorkOf<K>, file = NO_FILE): Promise<boolean> {
    // An autosave that is still being read must be offered before anything takes its place.
    await this.#inTurn(() => Promise.resolve());
    const old = this.open;
    if (old?.unsaved && !(await this.#askToSave(old))) return false;
    if (old) this.#discard(old);
    this.resume(this.make(work, file));
    return true;
  }

  /** Shows work that holds all that the open piece does, so there is nothing to ask. */
  protected succeed(old: T, work: WorkOf<K>): void {
    this.resume(this.make(work, old.successorsFile));
    this.#discard(old);
  }

  /** Shows this work, and sets what was open aside if that is unsaved. */
  resume(work: T): void {
    this.#adopt(work);
    this.show();
  }

  #adopt(work: T): void {
    const old = this.open === work ? null : this.open;
    if (old && !old.unsaved) this.#discard(old);
    this.#aside = [...(old?.unsaved ? [old] : []), ...this.#aside.filter((one) => one !== work)];
    this.open = work;
    this.#dormant.delete(work);
    work.journal.renew();
    work.autosave();
  }

  /** Once dormant work is on show, it is this window's to autosave and to ask about on closing. */
  #wake(): void {
    if (this.isOnShow && this.open && this.isDormant(this.open)) this.#adopt(this.open);
  }

  /** Whether the work may now be replaced. */
  async #askToSave(work: T): Promise<boolean> {
    const answer = await this.services.messages.ask({
      title: `Save “${work.name}” first?`,
      text: 'It has changes that are not in a file.',
      answers: ['Cancel', 'Discard', 'Save'],
    });
    return answer === 'Save' ? work.save() : answer === 'Discard';
  }

  async askToDiscard(work: T): Promise<void> {
    const answer = await this.services.messages.ask({
      title: `Discard “${work.name}”?`,
      text: 'Changes that are not in a file will be lost for good.',
      answers: ['Discard', 'Keep it'],
    });
    if (answer === 'Discard') this.#discard(work);
  }

  /** After a crash, offers to go on with work that would have been lost. */
  async offerRecovery(): Promise<void> {
    if (!this.isDormant(this.open) || !this.open?.unsaved) return;
    const answer = await this.services.messages.ask({
      title: 'Sandtable did not close properly',
      text: `Your unsaved changes to ${this.open.name} were recovered from the autosave.`,
      answers: ['Later', 'Carry on with them'],
    });
    if (answer === 'Carry on with them') this.show();
  }

  #discard(work: T): void {
    work.journal.discard();
    this.#remove(work);
  }

  #remove(work: T): void {
    if (this.open === work) this.open = null;
    this.#aside = this.#aside.filter((one) => one !== work);
    this.#dormant.delete(work);
  }

  async #takeIn(name: string, place: number): Promise<void> {
    const key = { slot: this.kind, work: name };
    this.#alreadyRead.add(name);
    const { found, problems } = await recoverNewest<K>(this.services.host, key);
    if (problems.length > 0) void this.#tellOfDamage(key, problems, found !== null);
    if (!found) return;
    const { value, meta, writtenAt } = found;
    const work = this.make(value, { handle: null, ...meta });
    work.journal.takeOver(key);
    if (place === 0 && !this.open) this.open = work;
    else if (work.unsaved) this.#aside = [...this.#aside, work];
    else {
      if (place >= KEPT_WHEN_SAVED) work.journal.discard();
      return;
    }
    this.#dormant.set(work, { name, writtenAt });
  }

  async #tellOfDamage(key: AutosaveKey, problems: Problem[], recovered: boolean): Promise<void> {
    const { host, messages } = this.services;
    const title = `A ${this.kind} autosave could not be read in full`;
    if (recovered) return messages.report(title, problems, 'The newest good copy was recovered.');
    const text = 'Your own files are untouched. It will be tried again unless you discard it.';
    const answer = await messages.ask({ title, problems, text, answers: ['Discard it', 'OK'] });
    if (answer === 'Discard it') await host.discardAutosave(key);
  }
}
