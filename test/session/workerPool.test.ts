import { afterEach, expect, test, vi } from 'vitest';
import type { WorkerLink } from '../../src-renderer/ui/worker';
import { WorkerPool } from '../../src-renderer/ui/workerPool';

afterEach(() => void vi.useRealTimers());

/** Each worker's API is its number, so an answer tells which of them gave it. */
function numbered() {
  const ended: number[] = [];
  let started = 0;
  const pool = new WorkerPool<any>(() => {
    const number = ++started;
    const ask = (question: (api: number) => unknown) => question(number);
    return { ask, dismiss: () => ended.push(number) } as unknown as WorkerLink<any>;
  });
  return { pool, ended, who: (cancel?: AbortSignal) => pool.ask(async (api) => api, cancel) };
}

test('a worker that has answered is asked again, but a busy one is not', async () => {
  const { who, ended } = numbered();
  expect([await who(), await who()]).toEqual([1, 1]);
  expect(await Promise.all([who(), who()])).toEqual([1, 2]);
  expect(ended).toEqual([]);
});

test('a worker that fails or is cancelled is ended, and never asked again', async () => {
  const { pool, who, ended } = numbered();
  await expect(pool.ask(() => Promise.reject(new Error('Broken')))).rejects.toThrow('Broken');
  const stop = new AbortController();
  const answered = who(stop.signal);
  stop.abort();
  await answered;
  expect(ended).toEqual([1, 2]);
  expect(await who()).toBe(3);
});

test('cancelling an answered question leaves its worker to the next', async () => {
  const { who, ended } = numbered();
  const stop = new AbortController();
  await who(stop.signal);
  stop.abort();
  expect([await who(), ended]).toEqual([1, []]);
});

test('idle workers are ended a minute after the last answer', async () => {
  vi.useFakeTimers();
  const { who, ended } = numbered();
  await Promise.all([who(), who()]);
  vi.advanceTimersByTime(59_000);
  await who();
  vi.advanceTimersByTime(59_000);
  expect(ended).toEqual([]);
  vi.advanceTimersByTime(1000);
  expect(ended.sort()).toEqual([1, 2]);
  expect(await who()).toBe(3);
});
