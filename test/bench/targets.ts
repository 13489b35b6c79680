import { availableParallelism, cpus } from 'node:os';

export function announce(title: string): void {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
  console.log(`${title}, on Node ${process.version}, ${machine}`);
}

export function show(label: string, figure: string): void {
  console.log(`${label.padEnd(38)}${figure}`);
}

/** Prints a figure beside its target, and fails the benchmark if it misses. */
export function hold(label: string, figure: string, target: string, met: boolean): void {
  show(label, `${figure} (target: ${target})${met ? '' : ' MISSED'}`);
  if (!met) process.exitCode = 1;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
