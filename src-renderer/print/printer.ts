import { type Remote, wrap } from 'comlink';
import type { Printer } from './print.worker';

export function spawnPrinter(): Worker {
  return new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' });
}

/** For a job that is asked for once, such as an export. */
export async function withPrinter<T>(work: (printer: Remote<Printer>) => Promise<T>): Promise<T> {
  const worker = spawnPrinter();
  try {
    return await new Promise<T>((resolve, reject) => {
      worker.onerror = () => reject(new Error('The printing worker could not run'));
      work(wrap<Printer>(worker)).then(resolve, reject);
    });
  } finally {
    worker.terminate();
  }
}
