import { Job } from '../../ui/job.svelte';
import { WorkerLink } from '../../ui/worker';
import type { Jobs } from './jobs';

function spawn(): WorkerLink<Jobs> {
  const worker = new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });
  return new WorkerLink(worker, 'Working out the odds');
}

/** Runs a job again whenever what `question` reads has changed. Call it as a component starts. */
export function analyse<Name extends keyof Jobs>(
  name: Name,
  question: () => Parameters<Jobs[Name]> | null,
): Job<Jobs, ReturnType<Jobs[Name]>> {
  type Call = (...given: Parameters<Jobs[Name]>) => Promise<ReturnType<Jobs[Name]>>;
  return new Job<Jobs, ReturnType<Jobs[Name]>>(spawn, () => {
    const given = question();
    return given && ((api) => (api[name] as unknown as Call)(...given));
  });
}
