import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { type RulesetDraft, copyOfRuleset } from '#shared/edit/rulesetDraft';
import type { Host } from '#shared/host';
import { KEPT_GENERATIONS } from '#shared/hostRules';
import { ROOT } from '../../scripts/paths.js';
import { Autosaves } from '../../src-main/storage/autosave';
import { Drafts } from '../../src-renderer/session/draft.svelte';
import { Screens } from '../../src-renderer/session/screens.svelte';
import { Messages } from '../../src-renderer/ui/messages.svelte';
import { temporaryFolder } from '../main/folder';
import { standardRules } from '../support/shipped';

/** A window's rulesets, autosaved to a real folder. It finds what earlier windows left there. */
async function openWindow(folder: string, { recover = true } = {}) {
  const autosaves = new Autosaves(folder);
  const host: Partial<Host> = {
    beginAutosave: (key, snapshot) => autosaves.begin(key, snapshot),
    appendAutosave: (key, record) => autosaves.append(key, record),
    lostAutosaves: (slot) => autosaves.lost(slot),
    readAutosave: (key, age) => autosaves.read(key, age),
    discardAutosave: (key) => autosaves.discard(key),
  };
  const services = { host: host as Host, messages: new Messages() };
  const shelf = new Drafts(services, new Screens(), 'ruleset');
  if (recover) await shelf.recover(Promise.resolve());
  const rename = (name: string) => shelf.open!.edit([], (rules) => (rules.name = name));
  return {
    shelf,
    rename,
    names: () => shelf.unsaved.map(({ name }) => name),
    async begin(name: string) {
      const rules: RulesetDraft = copyOfRuleset(standardRules());
      await shelf.takeUp(rules);
      rename(name);
    },
    async answer(answer: string) {
      await expect.poll(() => services.messages.asked[0]?.answers).toContain(answer);
      services.messages.asked[0].settle(answer);
    },
    /** Waits for the writes, and then for the deletions that follow them. */
    async settle() {
      await autosaves.lost('ruleset');
      await autosaves.lost('ruleset');
    },
  };
}

async function leaveUnsaved(folder: string, name: string) {
  const window = await openWindow(folder, { recover: false });
  await window.begin(name);
  await window.settle();
}

test('every lost window’s work is offered, newest first, however many there are', async () => {
  const folder = temporaryFolder();
  const names = Array.from({ length: KEPT_GENERATIONS + 2 }, (_, index) => `Rules ${index}`);
  for (const name of names) await leaveUnsaved(folder, name);
  const window = await openWindow(folder);
  expect(window.names()).toEqual(names.toReversed());
  expect(window.shelf.atRisk).toEqual([]);
});

test('carrying on with one piece sets the other aside, and neither is offered twice', async () => {
  const folder = temporaryFolder();
  for (const name of ['First', 'Second']) await leaveUnsaved(folder, name);
  const window = await openWindow(folder);
  window.shelf.resume(window.shelf.unsaved[1]);
  window.rename('First, edited');
  await window.settle();
  expect(window.shelf.atRisk.map(({ name }) => name)).toEqual(['First, edited']);
  expect((await openWindow(folder)).names()).toEqual(['First, edited', 'Second']);
});

test('two windows that carry on with the same work both keep theirs', async () => {
  const folder = temporaryFolder();
  await leaveUnsaved(folder, 'Shared');
  const windows = [await openWindow(folder), await openWindow(folder)];
  for (const [index, window] of windows.entries()) {
    window.shelf.show();
    window.rename(`Copy ${index}`);
    await window.settle();
  }
  expect((await openWindow(folder)).names()).toEqual(['Copy 1', 'Copy 0']);
});

test('work that is discarded or replaced stays gone, here and in other windows', async () => {
  const folder = temporaryFolder();
  for (const name of ['Discarded', 'Kept', 'Replaced']) await leaveUnsaved(folder, name);
  const [window, other] = [await openWindow(folder), await openWindow(folder)];
  const [, kept, discarded] = window.shelf.unsaved;
  await Promise.all([window.shelf.askToDiscard(kept), window.answer('Keep it')]);
  await Promise.all([window.shelf.askToDiscard(discarded), window.answer('Discard')]);
  await Promise.all([window.begin('New'), window.answer('Discard')]);
  await window.settle();
  await other.shelf.recover(Promise.resolve());
  expect([window.names(), other.names()]).toEqual([
    ['New', 'Kept'],
    ['New', 'Kept'],
  ]);
});

test('the first release’s autosave is offered, and an unreadable one can be discarded', async () => {
  const folder = temporaryFolder();
  const slot = join(folder, 'ruleset');
  fs.mkdirSync(slot);
  fs.copyFileSync(join(ROOT, 'test/frozen/v1/autosave-ruleset.jsonl'), join(slot, '1.jsonl'));
  fs.writeFileSync(join(slot, '2.damaged.jsonl'), '"{');
  const window = await openWindow(folder);
  expect(window.names()).toEqual(['Evening.sandtable']);
  await window.answer('Discard it');
  await expect.poll(() => fs.readdirSync(slot)).toEqual(['1.jsonl']);
});
