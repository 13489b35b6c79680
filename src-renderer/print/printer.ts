import type { Remote } from 'comlink';
import { WorkerLink } from '../ui/worker';
import type { Printer } from './print.worker';

export function spawnPrinter(): WorkerLink<Printer> {
  const worker = new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' });
  return new WorkerLink(worker, 'Laying out the pages');
}

/** For a job that is asked for once, such as an export. */
export async function withPrinter<T>(work: (printer: Remote<Printer>) => Promise<T>): Promise<T> {
  const printer = spawnPrinter();
  try {
    return await printer.ask(work);
  } finally {
    printer.dismiss();
  }
}
