import { resumeChance } from '../../dice/generator';
import type { RollRequest, Rolling } from '../../dice/roll';
import type { LogEntry } from '../state/entry';
import type { Roll, Task } from '../state/state';
import { Transaction } from '../state/transaction';
import { perform } from './tasks';

/** Where an action's dice come from. */
export interface DiceSupply {
  /** Faces for the next rolls, in order. `null` has the app make that one roll. */
  given?: readonly (readonly number[] | null)[];
  /** Rolls that are made already. Each is used when the rules ask for it, whatever the order. */
  settled?: readonly Roll[];
  /** After those: the app rolls, or play stops with a roll owed from the table. */
  then: 'app' | 'table';
}

type Answer = (request: RollRequest) => Roll | null;

/** A game saved before rolls named their blows has none to compare. */
function answers(roll: Roll, { who, purpose, faces, count, blow }: RollRequest): boolean {
  const fits =
    roll.who === who && roll.purpose === purpose && (count === 0 || roll.faces === faces);
  return fits && (roll.blow ?? blow) === blow;
}

/**
 * A generator cannot be saved, so a task that stops for dice is run again from its start, and is
 * fed the rolls that it had already. `rolled` is what must be kept for the next attempt or task.
 */
function attempt<T>(
  rolling: Rolling<T>,
  earlier: readonly Roll[],
  answer: Answer,
): ({ value: T } | { owed: RollRequest }) & { rolled: Roll[] } {
  const unused = [...earlier];
  const used: Roll[] = [];
  let next = rolling.next();
  while (!next.done) {
    const request = next.value;
    const at = unused.findIndex((roll) => answers(roll, request));
    const [kept] = at < 0 ? [] : unused.splice(at, 1);
    const roll = kept ?? (request.count === 0 ? undefined : answer(request));
    if (roll === null) return { owed: request, rolled: [...used, ...unused] };
    if (roll) used.push(roll);
    next = rolling.next(roll?.dice ?? []);
  }
  return { value: next.value, rolled: unused };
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
  const answer: Answer = (request) => {
    if (request.choices) return null;
    const faces = request.byLot ? null : given.shift();
    if (faces === undefined && supply.then === 'table') return null;
    const roll: Roll = faces
      ? { ...request, dice: [...faces], by: 'table' }
      : { ...request, dice: chance.dice(request.count, request.faces), by: 'app' };
    rolls.push(roll);
    return roll;
  };

  const agenda = [...tasks];
  let rolled = [...run.state.rolled, ...rolls];
  let owed: RollRequest | null = null;
  let isSameWork = tasks === run.state.agenda;
  for (let task = agenda[0]; task && !owed && !run.state.verdict; task = agenda[0]) {
    const trial = new Transaction(run.state);
    const outcome = attempt(perform(trial, task), rolled, answer);
    ({ rolled } = outcome);
    if ('owed' in outcome) {
      ({ owed } = outcome);
    } else {
      run.adopt(trial);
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
