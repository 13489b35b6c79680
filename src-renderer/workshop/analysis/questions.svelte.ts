import type { Method, Table } from '#shared/combat/mechanics';
import type { Duel } from '#shared/playtest/duel';
import { Job } from '../../ui/job.svelte';
import { WorkerLink } from '../../ui/worker';
import { WorkerPool } from '../../ui/workerPool';
import type { Workshop } from '../workshop.svelte';
import type { Jobs } from './jobs.worker';
import type { Study } from './study';
import type { SetValues } from './values';

/** What every panel of odds is given. `study` is `null` while what it is about has a problem. */
export interface PanelProps<M extends Method = Table> {
  workshop: Workshop;
  study: Study<M> | null;
}

export function obstacleTo(study: Study<Method> | null): string | undefined {
  return study
    ? undefined
    : 'The odds will follow once this and all that it uses have no problems.';
}

/** The last value that there was, so that controls stay put while a slip is being typed. */
export function latest<T>(read: () => T | undefined): { readonly value: T | undefined } {
  let last: T | undefined;
  const value = $derived((last = read() ?? last));
  return {
    get value(): T | undefined {
      return value;
    },
  };
}

const values: SetValues = {};

type DuelQuestion = Omit<Duel, 'types'> & { first: string; second: string };
const duel: DuelQuestion = { first: '', second: '', attack: 'melee', moved: false, terrain: '' };

/** What the author is asking about. It stays the same from one table and tab to the next. */
export const asked = $state({
  tab: 'Chances',
  values,
  /** The keys of the inputs down and across the heat map. */
  axes: ['', ''] as [string, string],
  modifier: 0,
  measure: 'loss',
  momentMeasure: 'effect',
  change: false,
  inSp: false,
  duel,
  /** A unit type's id, or empty for a band of like fighters. */
  attackers: '',
  band: { count: 4, attackBonus: 1, damage: '1d6' },
  /** The name of an armour or of a party. */
  target: '',
  casts: false,
  rounds: 1,
  rivals: ['', ''] as [string, string],
  fights: 2000,
  expressions: ['30d6', '3d6×10'],
});

const workers = new WorkerPool<Jobs>(() => {
  const worker = new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' });
  return new WorkerLink(worker, 'Working out the odds');
});

/** Runs a job again whenever what `question` reads has changed. Call it as a component starts. */
export function analyse<Name extends keyof Jobs>(
  name: Name,
  question: () => Parameters<Jobs[Name]> | null,
): Job<Jobs, ReturnType<Jobs[Name]>> {
  type Call = (...given: Parameters<Jobs[Name]>) => Promise<ReturnType<Jobs[Name]>>;
  return new Job<Jobs, ReturnType<Jobs[Name]>>(workers, () => {
    const given = question();
    return given && ((api) => (api[name] as unknown as Call)(...given));
  });
}
