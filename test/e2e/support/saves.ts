import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Battle, startBattle, startUmpiring } from '#shared/battle/history/history';
import { parseDocument } from '#shared/files/document';
import { playBattle } from '#shared/playtest/playBattle';
import { matchOf } from '#shared/playtest/playtest';
import type { Scenario } from '#shared/rules/schema/scenario';
import { unwrap } from '#shared/util/result';
import { openBattle, saveBattle } from '../../support/documents';

/** Saves what `fight` makes of a scenario's file beside it, and gives the new path. */
export function saveBeside(path: string, fight: (scenario: Scenario) => Battle): string {
  const { document } = unwrap(parseDocument(readFileSync(path)));
  if (document.kind !== 'scenario') throw new Error(`Expected a scenario, not a ${document.kind}`);
  const saved = join(dirname(path), 'prepared.sandtable');
  writeFileSync(saved, saveBattle(fight(document.scenario)));
  return saved;
}

/** A battle between two people, before its first order. */
export function saveOpening(scenarioPath: string): string {
  return saveBeside(scenarioPath, (scenario) => startBattle(scenario, 2));
}

/** An umpired game, before its first fight. */
export function saveUmpired(scenarioPath: string): string {
  return saveBeside(scenarioPath, (scenario) => startUmpiring(scenario, 2));
}

/** A battle that random players have fought to its end. */
export function saveFinished(scenarioPath: string): string {
  const player = { player: 'random', temperament: 'balanced' } as const;
  return saveBeside(scenarioPath, (scenario) => {
    const match = matchOf({ scenario }, [player, player], 1);
    return playBattle({ ...match, keepLog: true }).battle!;
  });
}

export function readBattle(path: string): Battle {
  return openBattle(readFileSync(path, 'utf8'));
}
