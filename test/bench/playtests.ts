import { execFileSync } from 'node:child_process';
import { shippedScenarios } from '#shared/files/shipped';
import type { Figures } from '#shared/playtest/figures';
import { CLI } from '../../scripts/paths.js';
import { SHELF } from '../support/shipped';

/** Runs the built `playtest` command, which uses every core. */
export function playtest(id: string, games: number, players = 'veteran,veteran'): Figures {
  const words = `--games ${games} --seed 1 --players ${players} --json`;
  const json = execFileSync(process.execPath, [CLI, 'playtest', id, ...words.split(' ')], {
    encoding: 'utf8',
  });
  return JSON.parse(json) as Figures;
}

/** Every other shipped scenario is billed as even, so a new one is held to it unless listed. */
export const NOT_EVEN = ['first-clash', 'barrow'];

/** The `shelf` benchmark holds the scenarios of the shelf's games. */
export const SCENARIO_IDS = shippedScenarios()
  .filter(({ ruleset }) => !SHELF.includes(ruleset.id))
  .map(({ id }) => id);

export const EVEN = SCENARIO_IDS.filter((id) => !NOT_EVEN.includes(id));
