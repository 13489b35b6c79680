import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';
import { toolPath } from '../../scripts/setUp.js';
import { temporaryFolder } from './folder';

const eslint = new ESLint({ cwd: ROOT });

async function rulesBroken(filePath: string, code: string) {
  // The rule against cycles remembers each file’s imports until the file is linted again.
  onTestFinished(async () => void (await eslint.lintText('', { filePath })));
  const [result] = await eslint.lintText(code, { filePath });
  return result?.messages.map((message) => message.ruleId ?? message.message);
}

test.each([
  ['src-shared/dice/a.ts', "import '../grid/square';"],
  ['src-shared/combat/groups/a.ts', "export * from '../../grid/grid';"],
  ['src-shared/combat/a.ts', "import '../rules/schema/ruleset';"],
  ['src-shared/rules/schema/effect.ts', "import '../../combat/a';"],
  ['src-shared/rules/a.ts', "export type { A } from '../battle/a';"],
  ['src-shared/battle/a.ts', "void import('#shared/files/a');"],
  ['src-shared/rules/schema/a.ts', "import '../validate/a';"],
  ['src-shared/battle/state/a.ts', "import '../fighting/a';"],
  ['src-shared/battle/battlefield/table/a.ts', "export type { A } from '../../engine/a';"],
  ['src-shared/battle/history/a.ts', "import '../view';"],
  ['src-shared/battle/unlisted/a.ts', "import '../state/a';"],
  ['src-shared/battle/engine/a.ts', "import '../unlisted/a';"],
  ['src-shared/battle/engine/a.ts', "import '../../present/a';"],
  ['src-shared/import/a.ts', "import '../files/a';"],
  ['src-renderer/ui/a.ts', "import '../play/a';"],
  ['src-renderer/replay/a.ts', "import '../battle/a';"],
  ['src-shared/files/a.ts', "import 'node:fs';"],
  ['src-shared/art/a.ts', "import 'pixi.js';"],
  ['src-shared/host.ts', "import './util/result';"],
  ['src-main/cli/a.ts', "import 'electron';"],
  ['src-main/cli/a.ts', "import '../desktop/menu';"],
  ['src-main/a.ts', "import '../src-renderer/host';"],
  ['src-renderer/board/a.ts', "import '#shared/battle/a';"],
  ['src-renderer/host/a.ts', "import '../ui/a';"],
  ['src-renderer/home/A.svelte', '<script lang="ts">import "../battle/a";</script>'],
])('%s may not say %s', async (file, code) => {
  expect(await rulesBroken(file, code)).toEqual(['local/import-direction']);
});

test.each([
  ['src-shared/dice/a.ts', "import '../util/a'; import 'pure-rand';"],
  ['src-shared/files/a.ts', "import '../battle/a'; export const a = new TextDecoder();"],
  ['src-renderer/board/a.ts', "export type { A } from '#shared/battle/a';"],
  ['src-renderer/home/a.ts', "import '../ui/a'; import '#shared/files/a';"],
  ['src-shared/battle/engine/a.ts', "import './b'; import '../state/a'; import '../../combat/a';"],
  ['src-renderer/replay/a.ts', "import '../play/a'; import '../charts/a';"],
  ['src-main/desktop/a.ts', "import 'electron'; import 'node:fs';"],
  ['test/a.test.ts', 'export function a(b: any) { return b; }'],
])('%s may say %s', async (file, code) => {
  expect(await rulesBroken(file, code)).toEqual([]);
});

test.each([
  ['document.title', 'no-restricted-globals'],
  ['process.pid', 'no-restricted-globals'],
  ['Date.now()', 'no-restricted-globals'],
  ['performance.now()', 'no-restricted-globals'],
  ['globalThis.crypto', 'no-restricted-globals'],
  ['Math.random()', 'no-restricted-properties'],
  ['1 as any', '@typescript-eslint/no-explicit-any'],
  ['() => 1', '@typescript-eslint/explicit-module-boundary-types'],
])('the rules may not use %s', async (code, rule) => {
  expect(await rulesBroken('src-shared/battle/a.ts', `export const a = ${code};`)).toContain(rule);
});

test.each([
  ['src-shared/battle/movement/a.ts', "import '../../grid/kinds/squares';"],
  ['src-shared/opponent/a.ts', "export { addressOf as at } from '../grid/square';"],
  ['src-shared/art/a.ts', "import { squareAt } from '../grid/square'; export const a = squareAt;"],
  ['src-shared/art/a.ts', "import * as all from '../grid/square'; export const a = all;"],
  ['src-shared/art/a.ts', "void import('../grid/square');"],
  ['src-shared/print/a.ts', "import '../art/tilings/squares';"],
  ['src-renderer/board/a.ts', "export { FACINGS } from '#shared/grid/facing';"],
  ['src-renderer/board/a.ts', "export const a = ['north', 'east', 'south', 'west'];"],
  ['src-renderer/board/a.ts', 'export const a = { north: 0, east: 90, south: 180 };'],
  ['src-renderer/board/a.ts', "export const a = { w: 'north', d: 'east', s: 'south' };"],
  ['src-renderer/board/a.ts', "export type A = 'north' | 'northEast' | 'southEast';"],
  ['src-main/a.ts', "switch (name) { case 'north': case 'east': case 'west': }"],
  ['src-renderer/play/A.svelte', "{#each ['north', 'east', 'south'] as a (a)}{a}{/each}"],
  ['src-shared/print/a.ts', 'export const a = SQUARE * board.columns;'],
])('%s may not know the grid’s kind by saying %s', async (file, code) => {
  expect(await rulesBroken(file, code)).toEqual(['local/grid-geometry']);
});

test.each([
  ['src-shared/grid/kinds/a.ts', "export const a = ['north', 'east', 'south', 'west'];"],
  ['src-shared/art/tilings/a.ts', 'export const a = { north: 0, east: 90, south: 180 };'],
  ['src-shared/art/a.ts', "export { type Square, SQUARE } from '../grid/square';"],
  ['src-shared/generate/a.ts', "export const a = ['north', 'south'];"],
])('%s keeps to the grid’s bounds in saying %s', async (file, code) => {
  expect(await rulesBroken(file, code)).toEqual([]);
});

test('Svelte’s rules reach the classes that hold state', async () => {
  const code = 'export const seen = new Set<string>(); seen.add("a");';
  expect(await rulesBroken('src-renderer/ui/a.svelte.ts', code)).toContain(
    'svelte/prefer-svelte-reactivity',
  );
});

test.each([
  ['src-shared/dice/one.ts', "import './two';", 'two.ts', "export * from '#shared/dice/one';"],
  ['src-shared/files/index.ts', "void import('./a/b');", 'a/b.ts', "import '..';"],
  ['src-renderer/one.svelte.ts', "import './two';", 'two.ts', "import './one.svelte';"],
  ['src-renderer/a.ts', "import './B.svelte';", 'B.svelte', '<script>import "./a";</script>'],
])('%s and a file that it imports may not import each other', async (file, code, other, back) => {
  expect(await rulesBroken(file, code)).toEqual([]);
  expect(await rulesBroken(join(dirname(file), other), back)).toEqual(['local/no-cycle']);
});

test('a cycle may be long, and an import of types alone is no part of one', async () => {
  await rulesBroken('src-main/first.ts', "import './second';");
  await rulesBroken('src-main/second.ts', "import './third';");
  expect(await rulesBroken('src-main/third.ts', "import './first';")).toEqual(['local/no-cycle']);
  expect(await rulesBroken('src-main/third.ts', "export type { A } from './first';")).toEqual([]);
});

test('the rules that need types find an unseen `any` and a forgotten promise', () => {
  const file = join(temporaryFolder(), 'a.ts');
  writeFileSync(file, "export const a: number = JSON.parse('1'); Promise.resolve(a);");
  const words = [toolPath('oxlint'), '--config=.oxlintrc.json', '--format=unix', file];
  const { status, stdout } = spawnSync(process.execPath, words, { cwd: ROOT, encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stdout).toMatch(/no-unsafe-assignment/);
  expect(stdout).toMatch(/no-floating-promises/);
});
