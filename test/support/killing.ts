import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Battle } from '#shared/battle/history/history';
import { seededChance } from '#shared/dice/generator';
import { makeBattleRecord } from '#shared/files/journals';
import { makeSnapshot } from '#shared/files/recovery';
import type { Host } from '#shared/host';
import { unwrap } from '#shared/util/result';
import { channelFor } from '../../src-main/channels';
import { Autosave, recoverNewest } from '../../src-renderer/session/autosave';
import type { Services } from '../../src-renderer/session/files';
import { forkMain } from '../e2e/support/stand-in/launch';
import { stagesOf } from './battles';
import { saveBattle } from './documents';

const FILE_NAME = 'battle.sandtable';
const ACTIONS = 12;

/** The built main process under the stand-in for Electron, with this process as its page. */
async function launch(folder: string) {
  const main = forkMain({ home: folder, dataFolder: join(folder, 'data') });
  const dead = once(main, 'exit');
  const replies: ((value: unknown) => void)[] = [];
  const control = (name: string, ...payload: unknown[]) =>
    new Promise((resolve) => {
      main.send({ id: replies.push(resolve) - 1, name, payload }, () => undefined);
    });
  main.on('message', ({ type, id, value, error, text }: any) => {
    assert.equal(error ?? text, undefined);
    if (type === 'reply') replies[id](value);
  });
  await once(main, 'message');

  const call =
    (operation: keyof Host) =>
    (...payload: unknown[]) =>
      control('invoke', channelFor(operation), payload);
  const host = new Proxy({}, { get: (_host, name) => call(name as keyof Host) }) as Host;
  const report = (title: string) => assert.fail(title);
  const services = { host, messages: { report } } as unknown as Services;
  return { host, services, control, dead, kill: () => main.kill('SIGKILL') };
}

interface Stage {
  battle: Battle;
  text: string;
}

type Running = Awaited<ReturnType<typeof launch>>;

/** Acts, autosaves and saves, over and over, until killed. Gives the stage that it had reached. */
async function playUntilKilled(app: Running, path: string, stages: Stage[], share: number) {
  await app.control('answerDialogs', [path]);
  const { handle } = unwrap(await app.host.open())!;
  const autosave = new Autosave(app.services, 'battle');
  let killed = false;
  const dead = app.dead.then(() => (killed = true));

  for (let at = 1; at < stages.length; at++) {
    const began = performance.now();
    const [before, { battle, text }] = [stages[at - 1].battle, stages[at]];
    const record = makeBattleRecord(before, battle, { fileName: FILE_NAME, unsaved: true });
    autosave.note(() => makeSnapshot('battle', before), record);
    const saving = app.host.save({ handle, suggestedName: FILE_NAME, text });
    // Autosave calls are answered in order, so this one waits for those just made.
    await Promise.race([Promise.all([saving, app.host.lostAutosaves('ruleset')]), dead]);
    if (killed) return at;
    // The kill is aimed within the next save, taking it to last as long as this one.
    if (at === 2) setTimeout(app.kill, share * (performance.now() - began));
  }
  await dead;
  return stages.length - 1;
}

/** Kills the app in the middle of saving, again and again, and throws if anything is harmed. */
export async function killWhileSaving(folder: string, kills: number) {
  const stages = stagesOf('river-crossing', 1, ACTIONS).map((battle) => ({
    battle,
    text: saveBattle(battle),
  }));
  const path = join(folder, FILE_NAME);
  const chance = seededChance(1);
  const seen = { oldFile: 0, newFile: 0, halfWritten: 0, actionLost: 0 };

  let app = await launch(folder);
  try {
    for (let kill = 0; kill < kills; kill++) {
      writeFileSync(path, stages[0].text);
      const reached = await playUntilKilled(app, path, stages, chance.die(100) / 100);
      const allowed = [reached - 1, reached];

      const onDisk = readFileSync(path, 'utf8');
      const saved = stages.findIndex(({ text }) => text === onDisk);
      assert.ok(allowed.includes(saved), `Saving stage ${reached} left stage ${saved} on disk.`);
      seen[saved === reached ? 'newFile' : 'oldFile']++;
      if (readdirSync(folder).some((name) => name.includes('.tmp-'))) seen.halfWritten++;

      app = await launch(folder);
      assert.deepEqual(await app.control('invoke', channelFor('start'), []), { crashed: true });
      const key = {
        slot: 'battle',
        work: unwrap(await app.host.lostAutosaves('battle'))[0],
      } as const;
      const { found, problems } = await recoverNewest(app.host, key);
      assert.deepEqual(problems, []);
      const { value: battle } = found!;
      await app.host.discardAutosave(key);
      const recovered = battle.cursor - 1;
      assert.ok(allowed.includes(recovered), `At stage ${reached}, ${recovered} was recovered.`);
      assert.deepEqual(battle, stages[recovered].battle);
      if (recovered < reached) seen.actionLost++;
    }
  } finally {
    app.kill();
  }
  return seen;
}
