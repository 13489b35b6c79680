import { resumeChance } from '../dice/generator';
import type { RollRequest, Rolling } from '../dice/roll';
import type { Proceedings } from './proceedings';
import type { Roll, Task } from './state';
import { perform } from './tasks';

/** Where an action's dice come from. */
export interface DiceSupply {
  /** Faces for the next rolls, in order. `null` has the app make that one roll. */
  given?: readonly (readonly number[] | null)[];
  /** After those: the app rolls, or play stops with a roll owed from the table. */
  then: 'app' | 'table';
}

type Answer = (request: RollRequest) => Roll | null;

/**
 * A generator cannot be saved, so a task that stops for dice is run again from its start, and is
 * fed the rolls that it had already.
 */
function attempt<T>(
  rolling: Rolling<T>,
  earlier: readonly Roll[],
  answer: Answer,
): { value: T } | { owed: RollRequest; rolled: Roll[] } {
  const rolled: Roll[] = [];
  let next = rolling.next();
  while (!next.done) {
    const request = next.value;
    if (request.count === 0) {
      next = rolling.next([]);
      continue;
    }
    const kept = earlier[rolled.length];
    const roll = kept?.faces === request.faces ? kept : answer(request);
    if (!roll) return { owed: request, rolled };
    rolled.push(roll);
    next = rolling.next(roll.dice);
  }
  return { value: next.value };
}

/** Works until a player must decide or roll, and returns the rolls made on the way. */
export function workThrough(run: Proceedings, tasks: Task[], supply: DiceSupply): Roll[] {
  const chance = resumeChance(run.state.generator);
  const given = [...(supply.given ?? [])];
  const rolls: Roll[] = [];
  const answer: Answer = (request) => {
    const faces = request.byLot ? null : given.shift();
    if (faces === undefined && supply.then === 'table') return null;
    const roll: Roll = faces
      ? { ...request, dice: [...faces], by: 'table' }
      : { ...request, dice: chance.dice(request.count, request.faces), by: 'app' };
    rolls.push(roll);
    return roll;
  };

  const agenda = [...tasks];
  let rolled = run.state.rolled;
  let owed: RollRequest | null = null;
  for (let task = agenda[0]; task && !owed && !run.state.verdict; task = agenda[0]) {
    const fork = run.fork();
    const outcome = attempt(perform(fork, task), rolled, answer);
    if ('owed' in outcome) {
      ({ owed, rolled } = outcome);
    } else {
      run.adopt(fork);
      agenda.splice(0, 1, ...outcome.value);
      rolled = [];
    }
  }

  const wasOwed = run.state.owed !== null;
  run.write((draft) => {
    if (owed || wasOwed) Object.assign(draft, { owed, rolled, agenda: owed ? agenda : [] });
    if (rolls.some(({ by }) => by === 'app')) draft.generator = chance.state();
  });
  return rolls;
}
