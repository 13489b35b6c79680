import type { Chance } from './generator';
import type { DiceRoll, Request, Roll } from './requests';

/** A rule that can pause: it yields each request, and never learns who answered it. */
export type Rolling<T> = Generator<Request, T, number[]>;

export function isDice(roll: Roll): roll is DiceRoll {
  return roll.kind === 'dice';
}

/** The blow that a request or its answer belongs to, if any. */
export function blowFor(request: Request): string | undefined {
  return 'blow' in request ? request.blow : undefined;
}

/** What the app answers: dice and lots by chance, a question with its usual answer, and no pick. */
export function answerByChance(request: Request, chance: Chance): number[] {
  switch (request.kind) {
    case 'dice':
      return chance.dice(request.count, request.faces);
    case 'lot':
      return chance.dice(1, request.faces);
    case 'question':
      return [1];
    case 'pick':
      return [];
  }
}

/** Runs a rule to its end on seeded dice. */
export function rollOut<T>(rolling: Rolling<T>, chance: Chance): T {
  let next = rolling.next();
  while (!next.done) next = rolling.next(answerByChance(next.value, chance));
  return next.value;
}

/** Plays a rule out with the usual answer to each question, which for a fall-back is that the way is clear. */
export function withUsualAnswers<T>(rolling: Rolling<T>): T {
  let next = rolling.next();
  while (!next.done) next = rolling.next([1]);
  return next.value;
}

/** Runs a rule that does not know whom or what it serves, and adds that to each of its requests. */
export function* withRequests<T>(
  rolling: Rolling<T>,
  complete: (request: Request) => Request,
): Rolling<T> {
  let next = rolling.next();
  while (!next.done) next = rolling.next(yield complete(next.value));
  return next.value;
}

/** An answer that is known already, where a rule that might have to ask is expected. */
export function* withoutAsking<T>(answer: T): Rolling<T> {
  yield* [];
  return answer;
}

export function* drawLot<T>(items: readonly T[], id: string): Rolling<T> {
  if (items.length === 1) return items[0] as T;
  const [face = 1] = yield { kind: 'lot', id, faces: items.length };
  return items[face - 1] as T;
}

/** Asks a person to choose. Where the choices are units, `sides` says whose each is. */
export function* ask<T>(
  id: string,
  text: string,
  options: readonly (readonly [label: string, value: T])[],
  sides?: (0 | 1 | null)[],
): Rolling<T> {
  const choices = options.map(([label]) => label);
  const [place = 1] = yield { kind: 'question', id, text, choices, ...(sides && { sides }) };
  return options[place - 1]?.[1] as T;
}

export function askWhether(id: string, text: string): Rolling<boolean> {
  return ask(id, text, [
    ['Yes', true],
    ['No', false],
  ]);
}
