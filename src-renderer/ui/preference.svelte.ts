/** A choice that outlasts the window. Where storage is refused, it lasts as long as the window. */
export class Preference<T extends string> {
  #value: T;
  readonly #key: string;

  constructor(key: string, choices: readonly [T, ...T[]]) {
    this.#key = `sandtable.${key}`;
    const stored = quietly(() => localStorage.getItem(this.#key));
    this.#value = $state(choices.find((choice) => choice === stored) ?? choices[0]);
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    quietly(() => localStorage.setItem(this.#key, value));
  }
}

function quietly<T>(attempt: () => T): T | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}
