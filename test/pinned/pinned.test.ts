// The recordings say how the game plays. One changes only when a rule or a wording is meant to.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { recover } from '#shared/files/recovery';
import { shippedScenarios } from '#shared/files/shipped';
import { playerFor } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import { unwrap } from '#shared/util/result';
import { ROOT } from '../../scripts/paths.js';
import { readJournal } from '../../src-main/storage/journal';
import { frozenText, openBattle } from '../support/documents';
import { digest, observe, transcript } from './observe';
import { MECHANICS, pairing } from './pairings';
import { play } from './players';

const recording = (name: string) => `recordings/${name.replaceAll(' ', '-')}.txt`;

describe.each(['board', 'table'])('on the %s', (where) => {
  const games = SEQUENCE_KINDS.flatMap((kind) =>
    Object.keys(MECHANICS).map((mechanic) => [kind, mechanic] as const),
  );
  test.each(games)('%s with %s plays as recorded', async (kind, mechanic) => {
    const seed = games.findIndex((game) => game[0] === kind && game[1] === mechanic) + 1;
    const battle = play(pairing(kind, mechanic), where, seed);
    await expect(transcript(battle)).toMatchFileSnapshot(recording(`${where} ${kind} ${mechanic}`));
  });
});

test('the computer plays every shipped scenario as recorded', async () => {
  const lines = shippedScenarios().map((shipped, seed) => {
    const kind = SEQUENCE_KINDS[seed % SEQUENCE_KINDS.length]!;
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

describe('version 1', () => {
  const folder = join(ROOT, 'test/frozen/v1');
  const battles = readdirSync(folder).flatMap(
    (file) => /^(battle.*)\.sandtable$/.exec(file)?.[1] ?? [],
  );

  test.each(battles)('%s has the same state at every point of its log', async (name) => {
    const battle = openBattle(frozenText(name));
    await expect(transcript(battle)).toMatchFileSnapshot(recording(`v1 ${name}`));
  });

  test('an autosave has the same state at every point of its log', async () => {
    const journal = await readJournal(join(folder, 'autosave-battle.jsonl'));
    const { value: battle, warnings } = unwrap(recover('battle', journal));
    expect(warnings).toEqual([]);
    await expect(transcript(battle)).toMatchFileSnapshot(recording('v1 autosave'));
  });
});
