import type { Page } from '@playwright/test';
import { type Battle, act, startBattle } from '#shared/battle/history/history';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { makeBattleRecord } from '#shared/files/journals';
import { makeSnapshot } from '#shared/files/recovery';
import { random } from '#shared/opponent/players';
import { assertDefined, ok, unwrap } from '#shared/util/result';
import { Autosave } from '../../src-renderer/session/autosave';
import type { Services } from '../../src-renderer/session/files';
import { saveBattle } from '../support/documents';
import { median, timeClick, untilStill, withApp } from './browser';
import { announce, hold, show } from './targets';
import { twoHosts } from './twoHosts';

const [SHORT, LONG] = [200, 2000];
const META = { fileName: null, unsaved: true };

const chance = seededChance(1);
const stages: Battle[] = [startBattle(twoHosts(), 1)];
while (stages.length < LONG) {
  const battle = stages[stages.length - 1];
  const view = viewFor(assertDefined(battle.state.acting, 'a side'), battle.state);
  stages.push(unwrap(act(battle, random(view, chance))));
}

function someMove({ state }: Battle) {
  const view = viewFor(assertDefined(state.acting, 'a side'), state);
  for (;;) {
    const action = random(view, chance);
    const { unit, to } = action.type === 'order' ? action.order : {};
    if (unit && to) return { from: view.units[unit].at, to };
  }
}

/** Moves a unit and takes that back, 15 times. */
async function actAndUndo(page: Page, address: string, battle: Battle) {
  const { from, to } = someMove(battle);
  await page.goto(address);
  await untilStill(page);
  const [acts, undos] = [[], []] as number[][];
  for (let round = 0; round < 15; round++) {
    for (const name of [from, to]) await page.locator(`[data-square="${name}"]`).click();
    acts.push(await timeClick(page, 'button:text-matches("^\\\\s*Done")'));
    await page.getByText('· unsaved').waitFor();
    undos.push(await timeClick(page, 'button:has-text("Undo")'));
  }
  return { action: median(acts), undo: median(undos) };
}

/** The page's work for each change, with its share of the snapshots, over 20,000 changes. */
function autosaving(length: number) {
  const [before, after] = stages.slice(length - 2, length);
  let longest = 0;
  const written = () => Promise.resolve(ok(null));
  const host = { beginAutosave: written, appendAutosave: written };
  const autosave = new Autosave({ host } as unknown as Services, 'battle');
  const began = performance.now();
  for (let change = 0; change < 20_000; change++) {
    const at = performance.now();
    autosave.note(() => makeSnapshot('battle', before), makeBattleRecord(before, after, META));
    longest = Math.max(longest, performance.now() - at);
  }
  return { mean: (performance.now() - began) / 20_000, longest };
}

function compare(label: string, short: number, long: number, digits = 1): void {
  const figures = `${short.toFixed(digits)} ms, then ${long.toFixed(digits)} ms`;
  hold(label, `${figures}: × ${(long / short).toFixed(2)}`, '× 2 at most', long <= 2 * short);
}

announce(`160 units with ${SHORT} entries in the log, then ${LONG}`);
const play = (battle: Battle) =>
  withApp(saveBattle(battle), (page, address) => actAndUndo(page, address, battle));
const [short, long] = [await play(stages[SHORT - 1]), await play(stages[LONG - 1])];
compare('An action, click to paint', short.action, long.action);
compare('An undo, click to paint', short.undo, long.undo);
const [few, many] = [autosaving(SHORT), autosaving(LONG)];
compare('An autosave, on average', few.mean, many.mean, 3);
show('The longest, a snapshot', `${few.longest.toFixed(0)} ms, then ${many.longest.toFixed(0)} ms`);
