import type { Rolling } from '../../../dice/roll';
import type { Side } from '../../../rules/schema/side';

/**
 * Puts to the table something that only it knows. The first choice is the usual answer.
 * Where the choices are units, `sides` says whose each is.
 */
export function* ask<T>(
  who: string,
  question: string,
  choices: readonly (readonly [label: string, value: T])[],
  sides?: (Side | null)[],
): Rolling<T> {
  const labels = choices.map(([label]) => label);
  const [face = 1] = yield {
    who,
    purpose: question,
    count: 1,
    faces: labels.length,
    choices: labels,
    ...(sides && { sides }),
  };
  return choices[face - 1]?.[1] as T;
}

export function askWhether(who: string, question: string): Rolling<boolean> {
  return ask(who, question, [
    ['Yes', true],
    ['No', false],
  ]);
}
