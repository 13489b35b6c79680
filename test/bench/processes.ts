import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/paths.js';

/** Loaded before a command, to report what its whole process used. */
const METER = `data:text/javascript,${encodeURIComponent(`
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));
`)}`;

export interface Measured {
  output: string;
  seconds: number;
  /** Of all its threads. Other work on the machine changes this less than it does `seconds`. */
  cpuSeconds: number;
  megabytes: number;
}

/** Runs a build's command line as a process of its own. */
export function measure(cli: string, words: string[]): Measured {
  const start = performance.now();
  const run = spawnSync(process.execPath, ['--import', METER, cli, ...words], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - start) / 1000;
  if (run.status !== 0) throw new Error(run.stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.stderr) as NodeJS.ResourceUsage;
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
  return { output: run.stdout, seconds, cpuSeconds, megabytes: maxRSS / 1024 };
}

export function timeOf(
  { seconds, cpuSeconds }: Pick<Measured, 'seconds' | 'cpuSeconds'>,
  digits = 2,
): string {
  return `${seconds.toFixed(digits)} s, with ${cpuSeconds.toFixed(digits)} s of processor time`;
}

/** It is deleted when the benchmark ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Builds a commit of this repository with its own dependencies, and gives its command line. */
export function buildCommit(commit: string): string {
  const cwd = temporaryFolder();
  const env = { ...process.env, SANDTABLE_OUT: 'out' };
  execFileSync('git', ['clone', '--quiet', '--shared', '--no-checkout', ROOT, cwd]);
  execFileSync('git', ['checkout', '--quiet', commit], { cwd });
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', { cwd });
  execFileSync(process.execPath, ['scripts/build.js'], { cwd, env });
  return join(cwd, 'out', 'main', 'cli.js');
}
