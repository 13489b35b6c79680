import type { WorkingStep } from '../../combat/views';
import { resumeChance } from '../../dice/generator';
import type { Owed, Request, Roll } from '../../dice/requests';
import { answerByChance, blowFor, type Rolling } from '../../dice/roll';
import { shallowCopy } from '../../util/copy';
import { battlefieldOf } from '../battlefield/battlefields';
import type { LogEntry } from '../state/entry';
import type { BattleEvent } from '../state/events';
import { revealEvents } from '../state/fog';
import type { BattleState, Task } from '../state/state';
import { Transaction } from '../state/transaction';
import { perform } from './perform';

/** Where an action's dice come from. */
export interface DiceSupply {
  /** Faces for the next rolls, in order. `null` has the app make that one roll. */
  given?: readonly (readonly number[] | null)[];
  /** Rolls that are made already. Each is used when the rules ask for it, whatever the order. */
  settled?: readonly Roll[];
  /** After those: the app rolls, or play stops with a roll owed from the table. */
  then: 'app' | 'table';
}

/** The answer to a request; `undefined` if it needs none, and `null` if play must wait for it. */
type Answering = (request: Request) => Roll | undefined | null;

/**
 * Version 1 kept no ids, so the upgrade gives each of its answers its wording as one. Rewording one
 * of that version's requests therefore needs a line in `files/battle/version1Shapes.ts`.
 */
function wordingOf(request: Request): string | null {
  if (request.kind === 'dice') return `${request.who}: ${request.purpose}`;
  return request.kind === 'question' ? request.text : null;
}

function answers(roll: Roll, request: Request): boolean {
  if (roll.kind !== request.kind) return false;
  if (roll.id !== request.id && roll.id !== wordingOf(request)) return false;
  // A changed result may leave fewer things to choose from. The oldest saves name no blow.
  return (
    sizeOf(roll) === sizeOf(request) && (blowFor(roll) ?? blowFor(request)) === blowFor(request)
  );
}

function sizeOf(request: Request): number {
  if (request.kind === 'pick') return 0;
  return request.kind === 'question' ? request.choices.length : request.faces;
}

/**
 * A generator cannot be saved, so a task that stops for dice is run again from its start, and is
 * fed the rolls that it had already. `rolled` is what must be kept for the next attempt or task.
 */
function attempt<T>(
  rolling: Rolling<T>,
  earlier: readonly Roll[],
  answer: Answering,
): ({ value: T } | { owed: Owed }) & { rolled: Roll[] } {
  const unused = [...earlier];
  const used: Roll[] = [];
  let next = rolling.next();
  while (!next.done) {
    const request = next.value;
    const at = unused.findIndex((roll) => answers(roll, request));
    const roll = at < 0 ? answer(request) : unused.splice(at, 1)[0];
    if (roll === null) return { owed: request as Owed, rolled: [...used, ...unused] };
    if (roll) used.push(roll);
    next = rolling.next(roll?.dice ?? []);
  }
  return { value: next.value, rolled: unused };
}

function needsNoAnswer(request: Request): boolean {
  return request.kind === 'pick' || (request.kind === 'dice' && request.count === 0);
}

/** What the task that is waiting for dice has come to. None of it is in the battle yet. */
export interface UnfinishedWork {
  events: BattleEvent[];
  /** The working of the blow whose dice are owed. */
  steps: WorkingStep[];
}

export function unfinishedWork(state: BattleState): UnfinishedWork {
  const [task] = state.agenda;
  let readSteps = (): WorkingStep[] => [];
  const trial: Transaction = new Transaction(state, (soFar) => {
    // A blow ends with its event, so any event since means that this one is over.
    const { length } = trial.events;
    readSteps = () => (trial.events.length === length ? soFar(state.ruleset) : []);
  });
  if (task) {
    attempt(perform(trial, task), state.rolled, (one) => (needsNoAnswer(one) ? undefined : null));
  }
  return { events: trial.events, steps: readSteps() };
}

/** Works until a player must decide or roll. The events are left in `run`. */
export function workThrough(
  run: Transaction,
  tasks: Task[],
  supply: DiceSupply,
): Omit<LogEntry, 'action' | 'events'> {
  const chance = resumeChance(run.state.generator);
  const given = [...(supply.given ?? [])];
  const rolls = [...(supply.settled ?? [])];
  const answer: Answering = (request) => {
    if (needsNoAnswer(request)) return undefined;
    if (request.kind === 'question') return null;
    const faces = request.kind === 'lot' ? null : given.shift();
    if (faces === undefined && supply.then === 'table') return null;
    const dice = faces ? [...faces] : answerByChance(request, chance);
    const roll: Roll = shallowCopy(request, { dice, by: faces ? 'table' : 'app' } as const);
    rolls.push(roll);
    return roll;
  };

  const agenda = [...tasks];
  let rolled = [...run.state.rolled, ...rolls];
  let owed: Owed | null = null;
  // A reply goes on with the state's own agenda, which need not be logged again until it changes.
  let isSameWork = tasks === run.state.agenda;
  for (let task = agenda[0]; task && !owed && !run.state.verdict; task = agenda[0]) {
    const trial = new Transaction(run.state);
    const outcome = attempt(perform(trial, task), rolled, answer);
    ({ rolled } = outcome);
    if ('owed' in outcome) {
      ({ owed } = outcome);
    } else {
      run.adopt(trial);
      // Whatever the task was, it may have brought someone into view.
      if (run.state.sight !== undefined)
        run.emit(...revealEvents(battlefieldOf(run.state).spotted(run.state)));
      isSameWork = false;
      agenda.splice(0, 1, ...outcome.value);
    }
  }

  return {
    rolls,
    ...(rolls.some(({ by }) => by === 'app') && { generator: chance.state() }),
    ...(owed && { pending: isSameWork ? { owed } : { owed, work: { agenda, rolled } } }),
  };
}
