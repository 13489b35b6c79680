import type { Rolling } from '../../dice/roll';

/** Puts to the table something that only it knows. The first choice is the usual answer. */
export function* ask<T>(
  who: string,
  question: string,
  choices: readonly (readonly [label: string, value: T])[],
): Rolling<T> {
  const labels = choices.map(([label]) => label);
  const [face = 1] = yield {
    who,
    purpose: question,
    count: 1,
    faces: labels.length,
    choices: labels,
  };
  return choices[face - 1]?.[1] as T;
}

export function askWhether(who: string, question: string): Rolling<boolean> {
  return ask(who, question, [
    ['Yes', true],
    ['No', false],
  ]);
}
