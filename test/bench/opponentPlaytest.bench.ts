import { spawnSync } from 'node:child_process';
import type { Figures } from '#shared/playtest/figures';
import { CLI } from '../../scripts/paths.js';
import { announce, hold, percent, show } from './targets';

const GAMES = 1000;

/** Loaded before the command, to report what its whole process used. */
const METER = `data:text/javascript,${encodeURIComponent(`
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));
`)}`;

interface Measured {
  json: string;
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

function playtest(games: number, workers: number): Measured {
  const words = `playtest river-crossing --games ${games} --seed 1 --workers ${workers} --json`;
  const start = performance.now();
  const run = spawnSync(process.execPath, ['--import', METER, CLI, ...words.split(' ')], {
    encoding: 'utf8',
  });
  const seconds = (performance.now() - start) / 1000;
  if (run.status !== 0) throw new Error(run.stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.stderr) as NodeJS.ResourceUsage;
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
  return { json: run.stdout, seconds, cpuSeconds, megabytes: maxRSS / 1024 };
}

const timeOf = ({ seconds, cpuSeconds }: Measured): string =>
  `${seconds.toFixed(1)} s, with ${cpuSeconds.toFixed(1)} s of processor time`;

announce(`${GAMES} veteran battles of river-crossing from the command line`);

const two = playtest(GAMES, 2);
hold('Two workers', timeOf(two), 'under 120 s', two.seconds < 120);

const one = playtest(GAMES, 1);
const ratio = one.seconds / two.seconds;
show('One worker', timeOf(one));
hold('Two against one', `${ratio.toFixed(2)} times as fast`, 'at least 1.5', ratio >= 1.5);
hold('Their figures', one.json === two.json ? 'same' : 'differ', 'same', one.json === two.json);

const short = playtest(GAMES / 4, 2);
hold(
  `Peak memory, ${GAMES / 4} and ${GAMES} battles`,
  `${short.megabytes.toFixed(0)} and ${two.megabytes.toFixed(0)} MB`,
  'at most a fifth more',
  two.megabytes <= 1.2 * short.megabytes,
);

const { decided, attacks } = JSON.parse(two.json) as Figures;
const fair = Math.abs(decided.share - 0.5) <= 0.1;
hold('Decided battles won by Blue', percent(decided.share), '40 to 60%', fair);
for (const { kind, spLost } of attacks) show(`SP lost to ${kind} in a battle`, spLost.toFixed(1));
