import { execFileSync } from 'node:child_process';
import type { Figures } from '#shared/playtest/figures';
import { CLI } from '../../scripts/paths.js';

/** Runs the built `playtest` command, which uses every core. */
export function playtest(id: string, games: number, players = 'veteran,veteran'): Figures {
  const words = `playtest ${id} --games ${games} --seed 1 --players ${players} --json`;
  const json = execFileSync(process.execPath, [CLI, ...words.split(' ')], { encoding: 'utf8' });
  return JSON.parse(json) as Figures;
}
