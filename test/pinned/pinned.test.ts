// The recordings say how the game plays. One changes only when a rule or a wording is meant to.
import { act, seek, type Battle } from '#shared/battle/history/history';
import { VERSION } from '#shared/files/migrations';
import { recover } from '#shared/files/recovery';
import { shippedScenarios } from '#shared/files/shipped';
import { playerFor } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { withSequence } from '#shared/rules/schema/sequence';
import { count } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';
import { readJournal } from '../../src-main/storage/journal';
import { frozenText, openBattle, saveBattle } from '../support/documents';
import { describeOwed, digest, observe, transcript } from './observe';
import { MECHANICS, pairing } from './pairings';
import { scripted, umpired } from './players';

const PINNED_KINDS = ['side', 'individual', 'phased', 'cards'] as const;

const recording = (name: string) => `recordings/${name.replaceAll(' ', '-')}.txt`;

describe.each(['board', 'table'])('on the %s', (where) => {
  const games = PINNED_KINDS.flatMap((kind) =>
    Object.keys(MECHANICS).map((mechanic) => [kind, mechanic] as const),
  );
  test.each(games)('%s with %s plays as recorded', async (kind, mechanic) => {
    const seed = games.findIndex((game) => game[0] === kind && game[1] === mechanic) + 1;
    const scenario = pairing(kind, mechanic);
    const script = `${kind} ${mechanic}`.replaceAll(' ', '-');
    const battle = where === 'board' ? scripted(scenario, seed, script) : umpired(scenario, seed);
    await expect(transcript(battle)).toMatchFileSnapshot(recording(`${where} ${kind} ${mechanic}`));
  });
});

/** Scenarios that were shipped later come after these. */
const RECORDED_SCENARIOS = 9;

test('the computer plays every released scenario as recorded', async () => {
  const lines = shippedScenarios()
    .slice(0, RECORDED_SCENARIOS)
    .map((shipped, seed) => {
      const kind = PINNED_KINDS[seed % PINNED_KINDS.length]!;
      const scenario = seed % 2 === 0 ? shipped : withSequence(shipped, kind);
      const players = [
        playerFor({ player: 'veteran', temperament: 'balanced' }),
        playerFor({ player: seed % 3 ? 'veteran' : 'random', temperament: 'cautious' }),
      ] as const;
      const { state, verdict, combats } = playBattle({ scenario, seed, players });
      return `${digest(observe(state))} ${scenario.id} ${JSON.stringify({ ...verdict, ...combats })}\n`;
    });
  await expect(lines.join('')).toMatchFileSnapshot(recording('computer'));
});

/** A question may have been reworded since, so only its choices are compared. */
function reached({ state }: Battle) {
  return { ...observe(state), owed: state.owed?.choices ?? describeOwed(state) };
}

function battlesIn(folder: string): string[] {
  return readdirSync(folder).flatMap((file) => /^(battle.*)\.sandtable$/.exec(file)?.[1] ?? []);
}

// A later version's files are version 1's saved again, so they share its recordings.
describe.each(count(VERSION).map((at) => at + 1))('in version %i', (version) => {
  const folder = join(ROOT, `test/frozen/v${version}`);

  test.each(battlesIn(folder))('%s has the same state at every point of its log', async (name) => {
    const battle = openBattle(frozenText(name, version));
    await expect(transcript(battle)).toMatchFileSnapshot(recording(`v1 ${name}`));
  });

  test('an autosave has the same state at every point of its log', async () => {
    const journal = await readJournal(join(folder, 'autosave-battle.jsonl'));
    const { value: battle, warnings } = unwrap(recover('battle', journal));
    expect(warnings).toEqual([]);
    await expect(transcript(battle)).toMatchFileSnapshot(recording('v1 autosave'));
  });
});

describe('once upgraded', () => {
  const battles = battlesIn(join(ROOT, 'test/frozen/v1'));

  test.each(battles)(
    '%s plays on from every roll owed as it did, and saves in half the bytes',
    (name) => {
      const battle = openBattle(frozenText(name));
      for (const [place, { action }] of battle.log.entries()) {
        const before = seek(battle, place);
        if (!before.state.owed && action.type !== 'retake') continue;
        // Version 1 lost a result that was picked while the defence dice were owed.
        if (action.type === 'pick' && before.state.owed.purpose === 'defence') continue;
        // The log does not say who was to roll the dice that came next.
        const ways = (['app', 'table'] as const).map((then) => act(before, action, { then }));
        const states = ways.map((way) => reached(unwrap(way)));
        expect(states).toContainEqual(reached(seek(battle, place + 1)));
      }
      const saved = saveBattle(battle);
      // One that has barely begun is mostly its rules, which take the same room in any version.
      expect(saved.length / frozenText(name).length).toBeLessThan(
        battle.log.length > 3 ? 0.5 : 0.6,
      );
      expect(openBattle(saved)).toEqual(battle);
    },
  );
});
